"""Dealing a class into pairs, and calling it back."""

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from clew.club.tables.pairs import call_back, deal_pairs
from clew.server.web import as_json, club_of, json_body, require_player, spend, table_of


class ToPlay(Struct, frozen=True):
    """The game that the pairs are to play."""

    game: str


async def deal(request: Request) -> Response:
    teacher, live, wanted = require_player(request), await table_of(request), await json_body(request, ToPlay)
    spend(request, "new tables", 1 + len(live.table.people) // 2)
    await deal_pairs(club_of(request), live, teacher, wanted.game)
    return as_json({})


async def end(request: Request) -> Response:
    await call_back(club_of(request), await table_of(request), require_player(request))
    return as_json({})


routes = [
    Route("/api/tables/{code}/pairs", deal, methods=["POST"]),
    Route("/api/tables/{code}/pairs/end", end, methods=["POST"]),
]
