"""Opening a table, finding one by its code, and listing your own."""

from typing import Annotated

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute

from clew.club.lessons import open_lesson
from clew.server.sockets import table_socket
from clew.server.web import Named, as_json, club_of, json_body, require_player, spend, table_of
from clew.table.requests import Request as TableRequest

_TABLES_LOOKED_AT = 200


class NewTable(Struct, frozen=True):
    """A table to open, and what its host asks of it first."""

    game: str
    requests: Annotated[list[TableRequest], Meta(max_length=20)] = []


async def open_table(request: Request) -> Response:
    wanted = await json_body(request, NewTable)
    spend(request, "new tables")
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
    """A player's open games, and whether each waits for them."""
    player = require_player(request)
    return as_json(
        [
            {
                "code": t.code,
                "game": t.game,
                "stage": t.stage,
                "names": t.names,
                "your_turn": player in t.waiting_for,
            }
            for t in await club_of(request).summaries(player, _TABLES_LOOKED_AT)
            if t.stage != "over"
        ]
    )


async def find_table(request: Request) -> Response:
    player = require_player(request)
    live = await table_of(request)
    return as_json(live.view(player))


routes = [
    Route("/api/tables", open_table, methods=["POST"]),
    Route("/api/tables", own_tables),
    Route("/api/tables/{code}", find_table),
    Route("/api/lessons/{game}", lesson, methods=["POST"]),
    WebSocketRoute("/api/tables/{code}/socket", table_socket),
]
