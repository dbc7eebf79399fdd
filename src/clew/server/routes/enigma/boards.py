"""What only Enigma's screens ask for: other boards, and hints."""

from random import Random
from typing import Any

import msgspec
from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from clew.enigma.boards.board import STANDARD_ROWS, BoardSet
from clew.enigma.boards.sets import LARGEST_SET, read_playable_set
from clew.enigma.classic.view import View
from clew.errors import IllegalError
from clew.server.web import as_json, json_body, require_player, table_of, upload, workers_for


class Size(Struct, frozen=True):
    """The size of a set."""

    rows: int = STANDARD_ROWS


async def new_set(request: Request) -> Response:
    size = await json_body(request, Size)
    return as_json(await workers_for(request, cost=40).run(_fresh, size.rows))


async def own_set(request: Request) -> Response:
    return as_json(await workers_for(request).run(read_playable_set, await upload(request, LARGEST_SET)))


async def hint(request: Request) -> Response:
    view = (await table_of(request)).view(require_player(request)).play
    if not isinstance(view, View) or not view.hints:
        raise IllegalError("hint.not-allowed")
    if not view.actions or view.riddle:
        raise IllegalError("hint.no-choice")
    return as_json(await workers_for(request, quick=True).run(_hint, view))


# These run in workers, so that the server itself never imports NumPy.


def _fresh(rows: int) -> BoardSet:
    from clew.enigma.boards.generator import new_boards

    return new_boards(Random(), rows)


def _hint(view: View) -> Any:
    from clew.enigma.analysis.hints import hint
    from clew.enigma.analysis.review import USUAL_WITH_CLUE

    return msgspec.to_builtins(hint(view, with_clue=USUAL_WITH_CLUE))  # So that a review agrees with it.


routes = [
    Route("/api/enigma/boards/new", new_set, methods=["POST"]),
    Route("/api/enigma/boards/read", own_set, methods=["POST"]),
    Route("/api/tables/{code}/hint", hint),
]
