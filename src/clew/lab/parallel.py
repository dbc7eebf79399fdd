"""Runs numbered jobs in worker processes, and yields their results in order.

The standard pools do not suit jobs that run a user's bot. `multiprocessing.Pool` hangs if a worker dies.
`ProcessPoolExecutor` cannot stop a worker that loops, and leaves its workers behind if it is killed.
"""

import multiprocessing
import os
import signal
from collections import deque
from collections.abc import Callable, Generator
from contextlib import ExitStack, suppress
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

from clew.errors import ClewError
from clew.interrupts import ctrl_c_deferred

T = TypeVar("T")


def usable_cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 60)  # Windows cannot wait for more pipes at once.


def map_in_order(work: Callable[[int], T], count: int, workers: int) -> Generator[T, None, None]:
    """Yields ``work(0)`` to ``work(count - 1)``, computed by up to `workers` processes.

    A job's `ClewError` is raised when its result is due. Closing the generator ends the workers.
    """
    workers = min(workers, count)
    if workers <= 1:
        yield from map(work, range(count))
        return
    context = multiprocessing.get_context("spawn")
    received: dict[Any, deque[T | ClewError]] = {}
    with ExitStack() as cleanup:
        for worker in range(workers):
            reader, writer = context.Pipe(duplex=False)
            process = context.Process(target=_run_worker, args=(work, range(worker, count, workers), writer))
            with writer, ctrl_c_deferred():
                process.start()
                for step in reader.close, process.join, process.kill:
                    cleanup.callback(step)
            received[reader] = deque()
        queues = list(received.values())
        for number in range(count):
            while not queues[number % workers]:
                _receive(received)
            result = queues[number % workers].popleft()
            if isinstance(result, ClewError):
                raise result
            yield result


def _receive(received: dict[Any, deque[Any]]) -> None:
    """Waits for results from any worker and queues them, so that a slow worker blocks no other."""
    ready: list[Any] = wait(list(received))
    for pipe in ready:
        try:
            received[pipe].append(pipe.recv())
        except (EOFError, OSError):
            # A worker that finished its jobs closes its pipe too, but then this error is never reached.
            received.pop(pipe).append(ClewError("A worker process died: a bot ended it, or memory ran out."))


def _run_worker(work: Callable[[int], object], numbers: range, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent, which then ends its workers.
    with suppress(BrokenPipeError):
        try:
            for number in numbers:
                pipe.send(work(number))
        except ClewError as error:
            pipe.send(error)
