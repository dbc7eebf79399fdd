"""A host's own riddle packs: a preview of a file, and the packs that they keep."""

from collections.abc import Sequence

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from clew.club.documents import EVERYONE
from clew.club.packs.kept import keep_pack, own_pack, packs_of, remove_pack, restore_pack, update_pack
from clew.enigma.cards import OwnPack
from clew.errors import IllegalError, MalformedError
from clew.i18n import Message
from clew.riddles.card import Card, write_cards
from clew.riddles.packs import LARGEST_PACK, Columns, Doubt, read_pack
from clew.riddles.packs.edited import check_cards
from clew.riddles.packs.result import TablePreview
from clew.server.web import (
    Key,
    as_json,
    club_of,
    json_body,
    parsed,
    require_player,
    upload,
    workers_for,
)
from clew.text import one_line

_CARDS_SHOWN = 5
_SKIPS_SHOWN = 50
_LARGEST_EDITED = 2 * LARGEST_PACK  # The cards of the largest file take more room as JSON.


class SkippedLine(Struct, frozen=True):
    """A line that made no card, and why: in English, and as a message."""

    line: int
    reason: str
    reason_message: Message
    question: str  #: This and the answer are what could be read of it, for a host to finish.
    answer: str


class PackPreview(Struct, frozen=True):
    """What a file holds, for its host to check before keeping it."""

    cards: int
    first_cards: tuple[Card, ...]
    skipped: int
    first_skipped: list[SkippedLine]
    notes: list[str]
    note_messages: tuple[Message, ...]
    table: TablePreview | None
    doubts: tuple[Doubt, ...]


class EditedPack(Struct, frozen=True):
    """The cards that a host has written or edited, and the key of any pack of theirs that they replace."""

    cards: list[Card]
    name: str = ""
    replaces: str | None = None


class NewName(Key, frozen=True):
    """Another name for a kept pack."""

    name: str


async def preview(request: Request) -> Response:
    """The first of a file's cards and skipped lines, or with `?all` every one."""
    whole = "all" in request.query_params
    return as_json(msgspec.Raw(await workers_for(request).run(_preview, *await _upload(request), whole)))


async def kept(request: Request) -> Response:
    """Lists a player's packs, latest first. A POST keeps one more, and answers with that one."""
    club, player = club_of(request), require_player(request)
    if request.method == "GET":
        return as_json(await packs_of(club.store, player))
    pack, documents = await workers_for(request).run(_packed, *await _upload(request))
    dated = await keep_pack(club.store, player, pack)
    await club.store.put_all(EVERYONE, documents)
    return as_json(dated, 201)


async def save(request: Request) -> Response:
    """Keeps edited cards as a new pack. Tables that play the one that it replaces go on with that."""
    store, player = club_of(request).store, require_player(request)
    pack, documents, replaces = await workers_for(request).run(
        _edited, await upload(request, _LARGEST_EDITED)
    )
    # The cards go first, so that a failure never leaves the host with neither pack.
    await store.put_all(EVERYONE, documents)
    return as_json(await keep_pack(store, player, pack, replaces), 201)


async def rename(request: Request) -> Response:
    store, player, new = club_of(request).store, require_player(request), await json_body(request, NewName)
    pack = await own_pack(store, player, new.key)
    return as_json(await update_pack(store, player, replace(pack, name=_name(new.name))))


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
    return await upload(request, LARGEST_PACK), _name(query.get("name", "")), columns


def _name(typed: str) -> str:
    return one_line(typed)[-100:]


def _preview(data: bytes, name: str, columns: Columns | None, whole: bool) -> bytes:
    reading = read_pack(data, name, columns)
    cards, skips = (None, None) if whole else (_CARDS_SHOWN, _SKIPS_SHOWN)
    found = PackPreview(
        cards=len(reading.cards),
        first_cards=reading.cards[:cards],
        skipped=len(reading.skipped),
        first_skipped=[
            SkippedLine(skip.line, str(skip.reason), skip.reason, skip.question, skip.answer)
            for skip in reading.skipped[:skips]
        ],
        notes=[str(note) for note in reading.notes],
        note_messages=reading.notes,
        table=reading.table,
        doubts=reading.doubts[:skips],
    )
    return msgspec.json.encode(found)


def _packed(data: bytes, name: str, columns: Columns | None) -> tuple[OwnPack, dict[str, bytes]]:
    reading = read_pack(data, name, columns)
    if columns is None and reading.table and reading.table.ambiguous:
        raise IllegalError("saved.choose-columns")
    return _with_documents(reading.cards, name)


def _edited(body: bytes) -> tuple[OwnPack, dict[str, bytes], str | None]:
    edited = parsed(body, msgspec.json.Decoder(EditedPack))
    return *_with_documents(check_cards(edited.cards), _name(edited.name)), edited.replaces


def _with_documents(cards: Sequence[Card], name: str) -> tuple[OwnPack, dict[str, bytes]]:
    data = write_cards(cards)
    pack = OwnPack.of(data, name, len(cards))
    return pack, pack.documents(data)


routes = [
    Route("/api/packs", kept, methods=["GET", "POST"]),
    Route("/api/packs/preview", preview, methods=["POST"]),
    Route("/api/packs/save", save, methods=["POST"]),
    Route("/api/packs/rename", rename, methods=["POST"]),
    Route("/api/packs/forget", forget, methods=["POST"]),
    Route("/api/packs/restore", restore, methods=["POST"]),
]
