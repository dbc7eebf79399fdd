"""The sets of boards that a player keeps, finished or not."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from clew.club.saved_items import SavedItems
from clew.enigma.boards.board import BoardSet
from clew.enigma.classic.dealing import player_counts
from clew.enigma.editor.drafts import as_draft
from clew.server.web import Key, as_json, club_of, json_body, require_player, spend, workers_for
from clew.text import one_line


class ToKeep(Key, frozen=True):
    """A set to keep. The editor makes up its key, so that keeping it again replaces it."""

    set: BoardSet
    name: Annotated[str, Meta(max_length=60)] = ""


class Kept(Struct, frozen=True):
    """A player's set, as it is stored."""

    key: str
    name: str
    set: BoardSet
    format: Literal[1] = 1


class KeptSet(Struct, frozen=True):
    """A player's set, as it is listed."""

    key: str
    name: str
    set: BoardSet
    players: list[int]  #: The numbers of players who can have a classic game on it. None while it is a draft.


KEPT_SETS = SavedItems("boards", Kept, most=30)
#: So many sets are quick to list.
_FEW = 8


async def kept(request: Request) -> Response:
    """Lists a player's sets. A POST first keeps one."""
    store, player = club_of(request).store, require_player(request)
    if request.method == "POST":
        sent = await json_body(request, ToKeep)
        spend(request, "uploads")
        await KEPT_SETS.save(store, player, sent.key, Kept(sent.key, one_line(sent.name), as_draft(sent.set)))
    sets = await KEPT_SETS.all(store, player)
    return as_json(await workers_for(request, quick=len(sets) <= _FEW).run(_listed, sets) if sets else [])


async def forget(request: Request) -> Response:
    await KEPT_SETS.remove(
        club_of(request).store, require_player(request), (await json_body(request, Key)).key
    )
    return as_json({})


def _listed(sets: list[Kept]) -> list[KeptSet]:
    return [KeptSet(each.key, each.name, each.set, player_counts(each.set)) for each in sets]


routes = [
    Route("/api/enigma/boards/kept", kept, methods=["GET", "POST"]),
    Route("/api/enigma/boards/forget", forget, methods=["POST"]),
]
