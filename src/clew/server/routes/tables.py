"""Opening a table, finding one by its code, deleting one, and listing your own tables and results."""

from typing import Annotated

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute

from clew.club.errors import MissingError
from clew.club.packs.kept import require_own_packs
from clew.club.results import latest_games
from clew.club.tables.deleting import delete_own
from clew.club.tables.lessons import open_lesson
from clew.server.sockets.screen import table_socket
from clew.server.web import (
    Named,
    as_json,
    club_of,
    json_body,
    require_identity,
    require_player,
    spend,
    table_of,
)
from clew.table.codes import read_code
from clew.table.requests import Request as TableRequest
from clew.table.views.results import result_view

_MOST_TABLES = 200
_MOST_RESULTS = 50


class NewTable(Struct, frozen=True):
    """A table to open, and what its host asks of it first."""

    game: str
    requests: Annotated[list[TableRequest], Meta(max_length=20)] = []


class OwnTable(Struct, frozen=True):
    """A line of "Your games"."""

    code: str
    game: str
    stage: str
    names: list[str]
    your_turn: bool
    applications: int


async def open_table(request: Request) -> Response:
    wanted = await json_body(request, NewTable)
    spend(request, "new tables")
    await require_own_packs(club_of(request).store, require_player(request), wanted.requests)
    live = await club_of(request).open_table(require_player(request), wanted.game, wanted.requests)
    return as_json({"code": live.table.code}, 201)


async def lesson(request: Request) -> Response:
    learner = await json_body(request, Named)
    spend(request, "new tables")
    code = await open_lesson(
        club_of(request), request.path_params["game"], require_player(request), learner.name
    )
    return as_json({"code": code}, 201)


async def own_tables(request: Request) -> Response:
    """A player's open tables, and whether each waits for their move or their answer to an application."""
    who, lines = require_identity(request), []
    for table in await club_of(request).summaries(who.player, _MOST_TABLES, only_open=True):
        to_answer = max(
            (count for player, count in table.applications.items() if player in who.ids), default=0
        )
        if table.stage != "over" or to_answer:
            your_turn = not who.ids.isdisjoint(table.waiting_for)
            lines.append(OwnTable(table.code, table.game, table.stage, table.names, your_turn, to_answer))
    return as_json(lines)


async def own_results(request: Request) -> Response:
    """A player's latest finished games, without lessons and trial runs."""
    player = require_player(request)
    results = await latest_games(club_of(request).store, player, _MOST_RESULTS)
    return as_json([result_view(result, player) for result in results])


async def find_table(request: Request) -> Response:
    player = require_player(request)
    live = await table_of(request)
    return as_json(live.view(player))


async def delete_table(request: Request) -> Response:
    player = require_player(request)
    try:
        table = (await table_of(request)).table
    except MissingError:
        table = None
    await delete_own(club_of(request), player, read_code(request.path_params["code"]) or "", table)
    return as_json({})


routes = [
    Route("/api/tables", open_table, methods=["POST"]),
    Route("/api/tables", own_tables),
    Route("/api/results", own_results),
    Route("/api/tables/{code}", find_table),
    Route("/api/tables/{code}/delete", delete_table, methods=["POST"]),
    Route("/api/lessons/{game}", lesson, methods=["POST"]),
    WebSocketRoute("/api/tables/{code}/socket", table_socket),
]
