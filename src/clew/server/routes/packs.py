"""A host's own riddle packs: a preview of a file, and the packs that they keep."""

from typing import Any

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from clew.club.saved_items import SavedItems
from clew.club.table_documents import EVERYONE
from clew.enigma.cards import OwnPack
from clew.errors import IllegalError, MalformedError
from clew.riddles.card import write_cards
from clew.riddles.packs import LARGEST_PACK, Columns, read_pack
from clew.server.web import (
    Key,
    as_json,
    club_of,
    json_body,
    require_player,
    upload,
    workers_for,
)
from clew.text import one_line

PACKS = SavedItems("packs", OwnPack, most=50)
_CARDS_SHOWN = 5
_SKIPS_SHOWN = 50


async def preview(request: Request) -> Response:
    return as_json(await workers_for(request).run(_preview, *await _upload(request)))


async def kept(request: Request) -> Response:
    """Lists a player's packs, latest first. A POST keeps one more, and answers with that one."""
    club, player = club_of(request), require_player(request)
    if request.method == "GET":
        return as_json(await PACKS.all(club.store, player))
    pack, documents = await workers_for(request).run(_packed, *await _upload(request))
    await PACKS.save(club.store, player, pack.key, pack)
    await club.store.put_all(EVERYONE, documents)
    return as_json(pack, 201)


async def forget(request: Request) -> Response:
    await PACKS.remove(club_of(request).store, require_player(request), (await json_body(request, Key)).key)
    return as_json({})


async def _upload(request: Request) -> tuple[bytes, str, Columns | None]:
    query = dict(request.query_params)
    try:
        columns = msgspec.convert(query, Columns, strict=False) if "question" in query else None
    except msgspec.ValidationError as error:
        raise MalformedError("unreadable.columns", cause=str(error)) from None
    return await upload(request, LARGEST_PACK), one_line(query.get("name", ""))[-100:], columns


def _preview(data: bytes, name: str, columns: Columns | None) -> dict[str, Any]:
    reading = read_pack(data, name, columns)
    return {
        "cards": len(reading.cards),
        "first_cards": reading.cards[:_CARDS_SHOWN],
        "skipped": len(reading.skipped),
        "first_skipped": [skip.as_json() for skip in reading.skipped[:_SKIPS_SHOWN]],
        "notes": [str(note) for note in reading.notes],
        "table": reading.table,
    }


def _packed(data: bytes, name: str, columns: Columns | None) -> tuple[OwnPack, dict[str, bytes]]:
    reading = read_pack(data, name, columns)
    if columns is None and reading.table and reading.table.ambiguous:
        raise IllegalError("saved.choose-columns")
    cards = write_cards(reading.cards)
    pack = OwnPack.of(cards, name, len(reading.cards))
    return pack, pack.documents(cards)


routes = [
    Route("/api/packs", kept, methods=["GET", "POST"]),
    Route("/api/packs/preview", preview, methods=["POST"]),
    Route("/api/packs/forget", forget, methods=["POST"]),
]
