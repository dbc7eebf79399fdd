"""A host's own riddle packs: a preview of a file, and the packs that they keep."""

import msgspec
from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from clew.club.packs import keep_pack, packs_of, remove_pack, restore_pack
from clew.club.table_documents import EVERYONE
from clew.enigma.cards import OwnPack
from clew.errors import IllegalError, MalformedError
from clew.i18n import Message
from clew.riddles.card import Card, write_cards
from clew.riddles.packs import LARGEST_PACK, Columns, read_pack
from clew.riddles.packs.result import TablePreview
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

_CARDS_SHOWN = 5
_SKIPS_SHOWN = 50


class SkippedLine(Struct, frozen=True):
    """A line that made no card, and why: in English, and as a message."""

    line: int
    reason: str
    reason_message: Message


class PackPreview(Struct, frozen=True):
    """What a file holds, for its host to check before keeping it."""

    cards: int
    first_cards: tuple[Card, ...]
    skipped: int
    first_skipped: list[SkippedLine]
    notes: list[str]
    note_messages: tuple[Message, ...]
    table: TablePreview | None


async def preview(request: Request) -> Response:
    return as_json(await workers_for(request).run(_preview, *await _upload(request)))


async def kept(request: Request) -> Response:
    """Lists a player's packs, latest first. A POST keeps one more, and answers with that one."""
    club, player = club_of(request), require_player(request)
    if request.method == "GET":
        return as_json(await packs_of(club.store, player))
    pack, documents = await workers_for(request).run(_packed, *await _upload(request))
    dated = await keep_pack(club.store, player, pack)
    await club.store.put_all(EVERYONE, documents)
    return as_json(dated, 201)


async def forget(request: Request) -> Response:
    await remove_pack(club_of(request).store, require_player(request), (await json_body(request, Key)).key)
    return as_json({})


async def restore(request: Request) -> Response:
    key = (await json_body(request, Key)).key
    return as_json(await restore_pack(club_of(request).store, require_player(request), key))


async def _upload(request: Request) -> tuple[bytes, str, Columns | None]:
    query = dict(request.query_params)
    try:
        columns = msgspec.convert(query, Columns, strict=False) if "question" in query else None
    except msgspec.ValidationError as error:
        raise MalformedError("unreadable.columns", cause=str(error)) from None
    return await upload(request, LARGEST_PACK), one_line(query.get("name", ""))[-100:], columns


def _preview(data: bytes, name: str, columns: Columns | None) -> PackPreview:
    reading = read_pack(data, name, columns)
    return PackPreview(
        cards=len(reading.cards),
        first_cards=reading.cards[:_CARDS_SHOWN],
        skipped=len(reading.skipped),
        first_skipped=[
            SkippedLine(skip.line, str(skip.reason), skip.reason) for skip in reading.skipped[:_SKIPS_SHOWN]
        ],
        notes=[str(note) for note in reading.notes],
        note_messages=reading.notes,
        table=reading.table,
    )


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
    Route("/api/packs/restore", restore, methods=["POST"]),
]
