"""What Enigma's board editor asks for: a set to start from, and filling, checking and measuring a draft."""

from random import Random

from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from clew.club.errors import BusyError
from clew.enigma.boards.board import BoardSet
from clew.enigma.boards.sets import LARGEST_SET, shipped_set
from clew.enigma.editor.drafts import as_draft, read_draft
from clew.enigma.editor.figures import figures
from clew.enigma.editor.filling import fill
from clew.enigma.editor.findings import examine
from clew.server.routes.enigma.boards import Size
from clew.server.web import as_json, json_body, upload, workers_are_behind, workers_for


class ToFill(Struct, frozen=True):
    """A draft, and the indexes of the boards to fill."""

    set: BoardSet
    boards: frozenset[int]


async def shipped(request: Request) -> Response:
    return as_json(shipped_set((await json_body(request, Size)).rows))


async def read(request: Request) -> Response:
    draft, mended = await workers_for(request, quick=True).run(read_draft, await upload(request, LARGEST_SET))
    return as_json({"set": draft, "mended": mended})


async def fill_in(request: Request) -> Response:
    order = await json_body(request, ToFill)
    return as_json(await workers_for(request, cost=30).run(fill, Random(), as_draft(order.set), order.boards))


async def check(request: Request) -> Response:
    draft = as_draft(await json_body(request, BoardSet))
    return as_json(await workers_for(request, quick=True).run(examine, draft))


async def measure(request: Request) -> Response:
    draft = as_draft(await json_body(request, BoardSet))
    workers = workers_for(request, cost=5)
    if workers_are_behind(request):
        raise BusyError("server.busy")
    return as_json(await workers.run(figures, draft))


routes = [
    Route("/api/enigma/boards/shipped", shipped, methods=["POST"]),
    Route("/api/enigma/boards/draft", read, methods=["POST"]),
    Route("/api/enigma/boards/fill", fill_in, methods=["POST"]),
    Route("/api/enigma/boards/check", check, methods=["POST"]),
    Route("/api/enigma/boards/measure", measure, methods=["POST"]),
]
