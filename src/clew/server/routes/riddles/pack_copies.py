"""A kept pack's cards, with their answers: for its owner to edit or export, or for whoever has its link."""

import re
from collections.abc import Callable, Sequence

import msgspec
from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from clew.club.errors import MissingError
from clew.club.packs.kept import KeptPack, StoredCards, own_pack, stored_cards
from clew.club.packs.links import share_pack, shared_pack, unshare_pack
from clew.riddles.card import Card
from clew.riddles.packs import export
from clew.server.web import Key, as_file, as_json, club_of, json_body, require_player, workers_for
from clew.spreadsheets import XLSX_TYPE
from clew.table.entries import Player

_Writer = Callable[[Sequence[Card]], bytes]
_FORMATS: dict[str, tuple[_Writer, str]] = {
    "xlsx": (export.as_workbook, XLSX_TYPE),
    "json": (export.as_json, "application/json"),
}
_FILE_ENDING = re.compile(r"\.[a-z]{2,4}$", re.IGNORECASE)
_CARDS_A_JOB = 250  # Exporting so many counts as one costly job.


class WholePack(Struct, frozen=True):
    """A pack with all its cards."""

    name: str
    cards: list[Card]


async def cards(request: Request) -> Response:
    player = require_player(request)
    pack = await own_pack(club_of(request).store, player, request.path_params["key"])
    return await _whole(request, player, pack)


async def exported(request: Request) -> Response:
    store, player, suffix = club_of(request).store, require_player(request), request.path_params["format"]
    pack = await own_pack(store, player, request.path_params["key"])
    if suffix not in _FORMATS:
        raise MissingError("request.not-found")
    write, media_type = _FORMATS[suffix]
    workers = workers_for(request, cost=1 + pack.cards / _CARDS_A_JOB)
    file = await workers.run(_written, write, await stored_cards(store, player, pack))
    name = _FILE_ENDING.sub("", pack.name) or "riddles"
    return as_file(file, f"{name}.{suffix}", media_type)


async def share(request: Request) -> Response:
    key = (await json_body(request, Key)).key
    return as_json(await share_pack(club_of(request).store, require_player(request), key))


async def unshare(request: Request) -> Response:
    key = (await json_body(request, Key)).key
    return as_json(await unshare_pack(club_of(request).store, require_player(request), key))


async def shared(request: Request) -> Response:
    token = request.path_params["token"]
    if not token.isalnum():
        raise MissingError("saved.no-such-link")
    return await _whole(request, *await shared_pack(club_of(request).store, token))


async def _whole(request: Request, owner: Player, pack: KeptPack) -> Response:
    stored = await stored_cards(club_of(request).store, owner, pack)
    return as_json(msgspec.Raw(await workers_for(request).run(_encoded, pack.name, stored)))


def _encoded(name: str, stored: StoredCards) -> bytes:
    return msgspec.json.encode(WholePack(name, stored.read()))


def _written(write: _Writer, stored: StoredCards) -> bytes:
    return write(stored.read())


routes = [
    Route("/api/packs/{key}/cards", cards),
    Route("/api/packs/{key}/export/{format}", exported),
    Route("/api/packs/share", share, methods=["POST"]),
    Route("/api/packs/unshare", unshare, methods=["POST"]),
    Route("/api/shared-packs/{token}", shared),
]
