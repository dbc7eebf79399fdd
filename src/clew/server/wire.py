"""Uvicorn's WebSocket, with a way to write to it at once.

Through ASGI, a view needs a task for each screen, and a view and its reply take a system call each.
"""

import asyncio
from collections.abc import Callable
from typing import Any

import msgspec
from uvicorn.config import Config
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from uvicorn.server import ServerState
from websockets.protocol import OPEN

_encode = msgspec.json.Encoder().encode


class Wire(WebSocketsSansIOProtocol):
    """One socket, which a route finds as ``socket.state.wire``. Whoever writes heeds `writable`."""

    def __init__(
        self,
        config: Config,
        server_state: ServerState,
        app_state: dict[str, Any],
        _loop: asyncio.AbstractEventLoop | None = None,
    ) -> None:
        super().__init__(config, server_state, {**app_state, "wire": self}, _loop)
        #: Called when a reader who had fallen behind has caught up.
        self.caught_up: Callable[[], None] = _nothing

    def write(self, *messages: object) -> None:
        """Sends each as JSON, all in one write. To a socket that has closed, nothing is sent."""
        if self.conn.state is OPEN and not self.transport.is_closing():
            for message in messages:
                self.conn.send_text(_encode(message))
            self.transport.write(b"".join(self.conn.data_to_send()))

    def send_receive_event_to_app(self) -> None:
        """Uvicorn stops reading at each message, at two system calls. One that finds no queue need not."""
        if self.read_paused or not self.queue.empty():
            return super().send_receive_event_to_app()
        self.read_paused = True
        super().send_receive_event_to_app()
        self.read_paused = False
        return None

    def keepalive_timeout(self) -> None:
        """Uvicorn only closes a silent socket, which stays open until it has read all that it is owed."""
        super().keepalive_timeout()
        self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.caught_up = _nothing  # Lets go of the table now. The socket itself waits for a collection.

    def resume_writing(self) -> None:
        super().resume_writing()
        self.loop.call_soon(self.caught_up)


def _nothing() -> None:
    pass
