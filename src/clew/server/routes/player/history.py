"""Your page: what your results add up to."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from clew.club.daily.dates import LocalTime
from clew.club.history.page import history_of
from clew.server.web import as_json, club_of, number_in_query, require_player, workers_for


async def history(request: Request) -> Response:
    player, workers = require_player(request), workers_for(request, cost=5)
    zone = LocalTime.now(request.query_params.get("zone", "UTC")).zone
    skip = number_in_query(request, "skip", range(1_000_000))
    return as_json(await history_of(club_of(request).store, workers, player, zone, skip))


routes = [Route("/api/history", history)]
