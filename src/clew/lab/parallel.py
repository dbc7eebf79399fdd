"""Numbered pieces of work, shared among processes.

The standard pools will not do where the work is someone's bot: one hangs if a worker dies, and the other
cannot stop a worker that loops, and leaves its workers behind if it is killed.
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

T = TypeVar("T")


def cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 60)  # Windows cannot wait for more pipes at once.


def in_order(work: Callable[[int], T], count: int, workers: int) -> Generator[T, None, None]:
    """``work(0)`` to ``work(count - 1)``. A `ClewError` is raised in its place in that order, too.

    Closing the generator ends the workers.
    """
    workers = min(workers, count)
    if workers <= 1:
        yield from map(work, range(count))
        return
    context = multiprocessing.get_context("spawn")
    arrived: dict[Any, deque[T | ClewError]] = {}
    with ExitStack() as at_the_end:
        for worker in range(workers):
            ours, theirs = context.Pipe(duplex=False)
            process = context.Process(target=_serve, args=(work, range(worker, count, workers), theirs))
            with theirs:
                process.start()
            for step in ours.close, process.join, process.kill:
                at_the_end.callback(step)
            arrived[ours] = deque()
        queues = list(arrived.values())
        for number in range(count):
            while not queues[number % workers]:
                _receive(arrived)
            result = queues[number % workers].popleft()
            if isinstance(result, ClewError):
                raise result
            yield result


def _receive(arrived: dict[Any, deque[Any]]) -> None:
    """Waits for the next results, from whichever workers have any, so that a slow one holds up no other."""
    ready: list[Any] = wait(list(arrived))
    for pipe in ready:
        try:
            arrived[pipe].append(pipe.recv())
        except (EOFError, OSError):
            # A worker that has done its share ends so too, but then nobody reads this far.
            arrived.pop(pipe).append(ClewError("A worker process died: a bot ended it, or memory ran out."))


def _serve(work: Callable[[int], object], numbers: range, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent, which then ends its workers.
    with suppress(BrokenPipeError):
        try:
            for number in numbers:
                pipe.send(work(number))
        except ClewError as error:
            pipe.send(error)
