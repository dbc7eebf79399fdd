"""Uvicorn's WebSocket, with a short way in and out for the messages of a game.

Through ASGI, a view needs a task for each screen, and a view and its reply take a system call each.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Any

import msgspec
from uvicorn.config import Config
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from uvicorn.server import ServerState

from clew.server.frames import first_frame, text_frame

_encode = msgspec.json.Encoder().encode


class Wire(WebSocketsSansIOProtocol):
    """One socket, which a route finds as ``socket.state.wire``. Whoever writes heeds `behind`."""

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
        self._inbox: deque[bytes] = deque()
        self._reading: asyncio.Future[bytes | None] | None = None
        self._head = b""  # Of a frame whose length is not known yet.
        self._owed = 0  # The bytes still to come of a frame that the library has begun.

    @property
    def behind(self) -> bool:
        """Whether the reader has fallen behind."""
        return not self.writable.is_set()

    def read(self) -> asyncio.Future[bytes | None]:
        """The next message, or None once the socket has closed."""
        future: asyncio.Future[bytes | None] = self.loop.create_future()
        if self._inbox or self.disconnected:
            future.set_result(self._inbox.popleft() if self._inbox else None)
            return future
        if self.read_paused:
            self.read_paused = False
            self.transport.resume_reading()
        self._reading = future
        return future

    def write(self, *messages: object) -> None:
        """Sends each as JSON, all in one write. To a socket that has closed, nothing is sent."""
        if not self.close_sent and not self.transport.is_closing():
            self.transport.write(b"".join(map(text_frame, map(_encode, messages))))

    def data_received(self, data: bytes) -> None:
        """Takes whole text messages itself, and hands the library every other frame as it comes."""
        if not self.handshake_initiated:
            return super().data_received(data)
        data, self._head = self._head + data, b""
        while data:
            size, text = (self._owed, None) if self._owed else first_frame(data)
            if not size:
                self._head = data
                break
            if text is None or size > self.config.ws_max_size or self.frames or self.close_sent:
                self._owed = max(0, size - len(data))
                super().data_received(data[:size])
                if self.transport.is_closing():  # It would wait for ever for a peer that reads no more.
                    self.close_timer = self.loop.call_later(self.close_timeout, self.transport.abort)
                    break
            else:
                self._deliver(text)
            data = data[size:]
        return None

    def send_receive_event_to_app(self) -> None:
        message, self.frames = b"".join(self.frames), []
        if not self.close_sent:
            self._deliver(message)

    def _deliver(self, message: bytes) -> None:
        """While a message waits to be read, no more are taken off the socket."""
        if self._reading and not self._reading.done():
            return self._reading.set_result(message)
        self._inbox.append(message)
        if not self.read_paused:
            self.read_paused = True
            self.transport.pause_reading()
        return None

    def keepalive_timeout(self) -> None:
        """Uvicorn only closes a silent socket, which stays open until it has read all that it is owed."""
        super().keepalive_timeout()
        self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.caught_up = _nothing  # Lets go of the table now. The socket itself waits for a collection.
        if self._reading and not self._reading.done():
            self._reading.set_result(None)

    def resume_writing(self) -> None:
        super().resume_writing()
        self.loop.call_soon(self.caught_up)


def _nothing() -> None:
    pass
