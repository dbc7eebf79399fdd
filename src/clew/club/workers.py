"""Costly work, done in other processes so that no table waits for it."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar, TypeVarTuple

from clew.club.errors import BusyError
from clew.club.fair_queue import FairQueue
from clew.interrupts import ctrl_c_deferred

logger = logging.getLogger("clew")

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_PROCESSES = max(2, min(4, os.cpu_count() or 1))
_NICENESS = 5


def processes() -> Executor:
    """A few worker processes, each started when it is first needed."""
    return ProcessPoolExecutor(_PROCESSES, multiprocessing.get_context("spawn"), _start_worker)


@dataclass(eq=False)
class _Job:
    work: Callable[[], Any]
    answer: asyncio.Future[Any]


class Workers:
    """A pool that runs quick jobs first, and mends itself if a worker dies.

    Slow jobs may use every worker but one. One of them may always run, so that quick ones cannot starve them.
    Each kind has its own queue of at most `most_waiting`, in which the jobs' owners take turns.
    """

    def __init__(
        self, most_waiting: int, make_pool: Callable[[], Executor] = processes, size: int = _PROCESSES
    ) -> None:
        self._make_pool = make_pool
        self._size = size
        self._pool: Executor | None = None
        self._quick: FairQueue[_Job] = FairQueue(most_waiting)
        self._slow: FairQueue[_Job] = FairQueue(most_waiting)
        #: Each job that a worker has, and the queue that it came from.
        self._running: dict[asyncio.Task[None], FairQueue[_Job]] = {}

    @property
    def slow_jobs_waiting(self) -> int:
        """How many slow jobs have not begun."""
        return len(self._slow)

    async def run(
        self, work: Callable[[*Arguments], T], *arguments: *Arguments, owner: str = "", quick: bool = False
    ) -> T:
        """Runs a picklable function in a worker process. Raises `BusyError` if too many are waiting.

        The `owner` is an address or a table. A `quick` job is one that a person waits for, and that seldom
        takes more than a tenth of a second.
        """
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        job, queue = _Job(partial(work, *arguments), answer), self._quick if quick else self._slow
        if (dropped := queue.add(owner, job)) and not dropped.answer.done():
            dropped.answer.set_exception(BusyError("server.busy"))
        self._start_jobs()
        try:
            return await answer
        finally:
            queue.discard(owner, job)

    def close(self) -> None:
        """Cancels every job. A worker still finishes the one that it has begun."""
        for queue in self._quick, self._slow:
            while queue:
                queue.pop().answer.cancel()
        for task in self._running:
            task.cancel()
        self._drop_pool()

    def _start_jobs(self) -> None:
        """Gives each free worker a job. The pool gets no more, since its own queue keeps to their order."""
        while queue := self._next_queue():
            job = queue.pop()
            task = asyncio.create_task(self._answer(job))
            self._running[task] = queue
            task.add_done_callback(partial(self._on_job_ended, job))

    def _next_queue(self) -> FairQueue[_Job] | None:
        """The queue whose job may begin now, if any."""
        if len(self._running) >= self._size:
            return None
        slow_running = list(self._running.values()).count(self._slow)
        if self._slow and not slow_running:
            return self._slow
        return self._quick or (self._slow if slow_running < self._size - 1 else None)

    def _on_job_ended(self, job: _Job, task: asyncio.Task[None]) -> None:
        job.answer.cancel()  # If it has no answer by now, the pool was closed.
        del self._running[task]
        self._start_jobs()

    async def _answer(self, job: _Job) -> None:
        """Runs a job to its end even if its caller stops waiting, since a worker cannot be interrupted."""
        try:
            result = await self._run_in_pool(job.work)
        except Exception as error:
            if not job.answer.done():
                job.answer.set_exception(error)
        else:
            if not job.answer.done():
                job.answer.set_result(result)

    async def _run_in_pool(self, work: Callable[[], T]) -> T:
        pool = self._pool
        try:
            pool = self._pool = pool or self._make_pool()
            with ctrl_c_deferred():  # The pool may start a worker.
                result = asyncio.get_running_loop().run_in_executor(pool, work)
            return await result
        except (BrokenExecutor, OSError) as error:  # A worker died, or there is no room to start one.
            logger.warning("A worker failed: %s", error)
            if self._pool is pool:
                self._drop_pool()
            raise BusyError("server.interrupted") from None

    def _drop_pool(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None


@dataclass(frozen=True)
class OwnedWorkers:
    """A pool, for jobs that have the same owner and are all quick or all slow."""

    workers: Workers
    owner: str
    quick: bool

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """See `Workers.run`."""
        return await self.workers.run(work, *arguments, owner=self.owner, quick=self.quick)


def _start_worker() -> None:
    """Has a worker ignore Ctrl+C, give way to the server, and end when that does, even by ``kill -9``."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(_NICENESS)
    parent = multiprocessing.parent_process()

    def wait_for_parent() -> None:
        assert parent is not None
        parent.join()
        os._exit(0)

    threading.Thread(target=wait_for_parent, daemon=True).start()
