"""Work on a finished game's log that every screen at its table asks for at once, and so is done once."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from starlette.requests import Request

from clew.club.live.live_table import LiveTable
from clew.errors import ClewError
from clew.server.web import club_of, workers_for

T = TypeVar("T")

#: By table and kind of work, the last game asked about and its job. They leave memory with the table.
_JOBS: WeakKeyDictionary[LiveTable, dict[object, tuple[int, asyncio.Task[Any]]]] = WeakKeyDictionary()


async def shared_job(request: Request, live: LiveTable, work: Callable[[list[bytes], int], T]) -> T:
    """What `work` makes, in a worker, of the table's log and the game that the path names."""
    began, jobs = request.path_params["began"], _JOBS.setdefault(live, {})

    async def work_out() -> T:
        log = await club_of(request).store.read(live.table.code)
        return await workers_for(request).run(work, log, began)

    if work not in jobs or jobs[work][0] != began:
        jobs[work] = began, asyncio.create_task(work_out())
    job: asyncio.Task[T] = jobs[work][1]
    try:
        return await asyncio.shield(job)
    except ClewError:
        if jobs.get(work) == (began, job):
            del jobs[work]
        raise
