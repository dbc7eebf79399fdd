"""A finished game's record and highlights, and opening a record again."""

import asyncio
from weakref import WeakKeyDictionary

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from clew.club.live_table import LiveTable
from clew.errors import ClewError
from clew.game import Highlights
from clew.games import LARGEST_RECORD
from clew.server.review import review
from clew.server.web import as_json, club_of, table_of, upload, workers_for
from clew.table.views.records import finished_game, highlights_of

#: By table and game. They leave memory with their table.
_HIGHLIGHTS: WeakKeyDictionary[LiveTable, dict[int, asyncio.Task[Highlights]]] = WeakKeyDictionary()

_SHORT_LOG = 1_000  # Entries.


async def record(request: Request) -> Response:
    began = request.path_params["began"]
    log = await club_of(request).store.read((await table_of(request)).table.code)
    found = await workers_for(request, quick=len(log) <= _SHORT_LOG).run(finished_game, log, began)
    headers = {"content-disposition": f'attachment; filename="clew-{found.game}-{began}.json"'}
    return Response(found.to_json(), 200, headers, "application/json")


async def highlights(request: Request) -> Response:
    """A finished game's awards. Every screen at the table asks at once, so they share one job."""
    live, began = await table_of(request), request.path_params["began"]

    async def work_out() -> Highlights:
        log = await club_of(request).store.read(live.table.code)
        return await workers_for(request).run(highlights_of, log, began)

    jobs = _HIGHLIGHTS.setdefault(live, {})
    if began not in jobs:
        jobs.clear()
        jobs[began] = asyncio.create_task(work_out())
    try:
        return as_json(await asyncio.shield(jobs[began]))
    except ClewError:
        jobs.pop(began, None)
        raise


async def open_record(request: Request) -> Response:
    reviewed = await workers_for(request, cost=10).run(review, await upload(request, LARGEST_RECORD))
    return Response(reviewed, media_type="application/json")


routes = [
    Route("/api/tables/{code}/records/{began:int}", record),
    Route("/api/tables/{code}/highlights/{began:int}", highlights),
    Route("/api/review", open_record, methods=["POST"]),
]
