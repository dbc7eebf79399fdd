"""The ladder of Enigma puzzles."""

from typing import Annotated

from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from clew.club.ladder import Ladder
from clew.enigma.puzzles.puzzle import PuzzleSwap
from clew.server.web import as_json, club_of, json_body, require_player, workers_for


class Attempt(Struct, frozen=True):
    """A player's swaps so far, and how many hints their browser has shown."""

    swaps: tuple[PuzzleSwap, ...]
    hints: Annotated[int, Meta(ge=0, le=1000)] = 0


async def rung(request: Request) -> Response:
    return as_json(await _ladder(request).rung(request.path_params.get("rung")))


async def hint(request: Request) -> Response:
    attempt = await json_body(request, Attempt)
    return as_json(await _ladder(request).hint(request.path_params["rung"], attempt.swaps))


async def solve(request: Request) -> Response:
    attempt = await json_body(request, Attempt)
    return as_json(await _ladder(request).solve(request.path_params["rung"], attempt.swaps, attempt.hints))


def _ladder(request: Request) -> Ladder:
    return Ladder(club_of(request).store, workers_for(request, quick=True), require_player(request))


routes = [
    Route("/api/puzzles", rung),
    Route("/api/puzzles/{rung:int}", rung),
    Route("/api/puzzles/{rung:int}/hint", hint, methods=["POST"]),
    Route("/api/puzzles/{rung:int}/solve", solve, methods=["POST"]),
]
