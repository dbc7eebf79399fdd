"""Costly work, done in other processes so that no table waits for it."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from typing import TypeVar, TypeVarTuple

from clew.club.errors import BusyError

logger = logging.getLogger("clew")

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_PROCESSES = max(2, min(4, os.cpu_count() or 1))


def processes() -> Executor:
    """A few worker processes, each started when it is first needed."""
    return ProcessPoolExecutor(_PROCESSES, multiprocessing.get_context("spawn"), _exit_with_parent)


class Workers:
    """A pool with a bounded queue, which mends itself if a worker dies."""

    def __init__(self, most_waiting: int, make_pool: Callable[[], Executor] = processes) -> None:
        self.waiting = 0
        self._most_waiting = most_waiting
        self._make_pool = make_pool
        self._pool: Executor | None = None

    async def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Runs a picklable function in a worker process. Raises `BusyError` if too many are waiting."""
        if self.waiting >= self._most_waiting:
            raise BusyError("server.busy")
        self.waiting += 1
        pool = self._pool
        try:
            pool = self._pool = pool or self._make_pool()
            return await asyncio.get_running_loop().run_in_executor(pool, work, *arguments)
        except (BrokenExecutor, OSError) as error:  # A worker died, or there is no room to start one.
            logger.warning("A worker failed: %s", error)
            if self._pool is pool:
                self.close()
            raise BusyError("server.interrupted") from None
        finally:
            self.waiting -= 1

    def close(self) -> None:
        """Drops the work that has not begun."""
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None


def _exit_with_parent() -> None:
    """Leaves Ctrl+C to the server, and ends this worker when the server ends, even by ``kill -9``."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()

    def wait_for_parent() -> None:
        assert parent is not None
        parent.join()
        os._exit(0)

    threading.Thread(target=wait_for_parent, daemon=True).start()
