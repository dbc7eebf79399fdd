"""An event loop for Windows that goes on listening when a client hangs up while it is being accepted.

Python's own closes the listening socket for good (https://github.com/python/cpython/issues/93821).
Its selector loop does not, but cannot watch more than 512 sockets.
"""

import asyncio
import socket
import sys
from collections.abc import Awaitable, Callable
from typing import Any

#: ERROR_NETNAME_DELETED, ERROR_SEM_TIMEOUT, ERROR_CONNECTION_ABORTED and WSAENOTCONN.
_CLIENT_GONE = (64, 121, 1236, 10057)

if sys.platform == "win32":

    def new_loop() -> asyncio.AbstractEventLoop:
        """The usual proactor loop, with `survive_resets`."""
        proactor = asyncio.IocpProactor()
        loop = asyncio.ProactorEventLoop(proactor)
        survive_resets(loop, proactor)
        return loop


def survive_resets(loop: asyncio.AbstractEventLoop, proactor: Any) -> None:
    """Makes a loop's proactor pass over a client that has gone, and accept the next."""
    accept = proactor.accept
    proactor.accept = lambda listener: loop.create_task(_accept_next(accept, listener))
    loop.set_exception_handler(_report_unless_client_gone)


async def _accept_next(
    accept: Callable[[socket.socket], Awaitable[object]], listener: socket.socket
) -> object:
    while True:
        try:
            return await accept(listener)
        except OSError as error:
            if not _is_client_gone(error):
                raise
            await asyncio.sleep(0)


def _report_unless_client_gone(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """The proactor also awaits each accept in a task of its own, whose failure would be logged."""
    if not _is_client_gone(context.get("exception")):
        loop.default_exception_handler(context)


def _is_client_gone(error: BaseException | None) -> bool:
    reset = isinstance(error, ConnectionResetError | ConnectionAbortedError)
    return reset or getattr(error, "winerror", None) in _CLIENT_GONE
