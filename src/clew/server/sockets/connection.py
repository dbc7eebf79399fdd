"""A subclass of uvicorn's WebSocket protocol that writes without ASGI, and drops peers that stop reading."""

import asyncio
from collections.abc import Callable
from typing import Any

from uvicorn.config import Config
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from uvicorn.server import ServerState


class WebSocketProtocol(WebSocketsSansIOProtocol):
    """One socket, which a route finds as ``socket.state.protocol``. Check `buffer_full` before a `write`.

    Through ASGI, each screen needs a task to send its views, and a view and its reply take two system calls.
    """

    def __init__(
        self,
        config: Config,
        server_state: ServerState,
        app_state: dict[str, Any],
        _loop: asyncio.AbstractEventLoop | None = None,
    ) -> None:
        super().__init__(config, server_state, {**app_state, "protocol": self}, _loop)
        #: Called when a full buffer has room again.
        self.on_drained: Callable[[], None] | None = None

    @property
    def buffer_full(self) -> bool:
        """Whether the peer reads too slowly, so that nothing more should be written for now."""
        return not self.writable.is_set()

    def write(self, *messages: bytes) -> None:
        """Sends each as text, all in one write. To a socket that has closed, nothing is sent."""
        if not self.close_sent and not self.transport.is_closing():
            for message in messages:
                self.conn.send_text(message)
            self.transport.write(b"".join(self.conn.data_to_send()))

    def data_received(self, data: bytes) -> None:
        """Limits how long a closing socket waits for its peer to read. Uvicorn would wait for ever."""
        super().data_received(data)
        if self.transport.is_closing() and not self.close_timer:
            self.close_timer = self.loop.call_later(self.close_timeout, self.transport.abort)

    def keepalive_timeout(self) -> None:
        """Aborts a socket that answers no ping. Uvicorn would wait for it to read its buffer first."""
        super().keepalive_timeout()
        self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.on_drained = None  # Frees the table now. This object is in a cycle, so it is freed later.

    def resume_writing(self) -> None:
        super().resume_writing()
        if self.on_drained:
            self.loop.call_soon(self.on_drained)
