"""Opening a table, and finding one by its code."""

from typing import Annotated

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute

from clew.server.sockets import table_socket
from clew.server.web import as_json, club_of, json_body, who
from clew.table.requests import Request as TableRequest


class NewTable(Struct, frozen=True):
    """A table to open, and what its host asks of it first."""

    game: str
    requests: Annotated[list[TableRequest], Meta(max_length=20)] = []


async def open_table(request: Request) -> Response:
    wanted = await json_body(request, NewTable)
    live = await club_of(request).open_table(who(request), wanted.game, wanted.requests)
    return as_json({"code": live.table.code}, 201)


async def find_table(request: Request) -> Response:
    player = who(request)
    live = await club_of(request).table(request.path_params["code"])
    return as_json(live.view(player))


routes = [
    Route("/api/tables", open_table, methods=["POST"]),
    Route("/api/tables/{code}", find_table),
    WebSocketRoute("/api/tables/{code}/socket", table_socket),
]
