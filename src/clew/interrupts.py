"""Ctrl+C without a traceback, from a command or from its worker processes."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType


@contextmanager
def ctrl_c_safe_for_imports(status: int) -> Iterator[None]:
    """Wraps a whole program. Ctrl+C raises `KeyboardInterrupt` as usual, and after the block kills outright.

    During an import it exits at once with `status`, since an import may lose the error or raise another.
    """

    def interrupt(_: int, frame: FrameType | None) -> None:
        while frame:
            if frame.f_code.co_filename.startswith("<frozen importlib"):
                os._exit(status)
            frame = frame.f_back
        raise KeyboardInterrupt

    if signal.getsignal(signal.SIGINT) is not signal.default_int_handler:  # As in a shell's background job.
        yield
        return
    try:
        signal.signal(signal.SIGINT, interrupt)
        yield
    finally:
        signal.signal(signal.SIGINT, signal.SIG_DFL)


@contextmanager
def ctrl_c_deferred() -> Iterator[None]:
    """Holds Ctrl+C back until the block ends. A worker process that is started in the block never gets it.

    A worker cannot ignore it soon enough for itself, since it has its imports to do first.
    """
    if sys.platform == "win32":  # It has no signal masks.
        yield
        return
    from multiprocessing import resource_tracker

    resource_tracker.ensure_running()  # Else the first worker would start it, which clears the mask.
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
