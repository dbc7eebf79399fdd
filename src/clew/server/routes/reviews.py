"""A finished game's record and highlights, and opening a record again."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from clew.games import LARGEST_RECORD
from clew.server.shared_jobs import shared_job
from clew.server.web import as_file, as_json, club_of, table_of, upload, workers_for
from clew.table.views.records import finished_game, highlights_of
from clew.table.views.review import review

_SHORT_LOG = 1_000  # Entries.


async def record(request: Request) -> Response:
    began = request.path_params["began"]
    log = await club_of(request).store.read((await table_of(request)).table.code)
    found = await workers_for(request, quick=len(log) <= _SHORT_LOG).run(finished_game, log, began)
    return as_file(found.to_json(), f"clew-{found.game}-{began}.json", "application/json")


async def highlights(request: Request) -> Response:
    """A finished game's awards. Every screen at the table asks at once, so they share one job."""
    return as_json(await shared_job(request, await table_of(request), highlights_of))


async def open_record(request: Request) -> Response:
    reviewed = await workers_for(request, cost=10).run(review, await upload(request, LARGEST_RECORD))
    return Response(reviewed, media_type="application/json")


routes = [
    Route("/api/tables/{code}/records/{began:int}", record),
    Route("/api/tables/{code}/highlights/{began:int}", highlights),
    Route("/api/review", open_record, methods=["POST"]),
]
