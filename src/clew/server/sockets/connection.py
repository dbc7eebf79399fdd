"""One WebSocket connection. The `websockets` package parses and frames, and this joins it to the event loop.

Messages do not go through ASGI. There, each screen needs a task to send its views, a view and its reply take
two system calls, and every message is framed from scratch for every screen.
"""

import asyncio
import secrets
from collections import deque
from collections.abc import Callable
from functools import lru_cache
from http import HTTPStatus
from typing import Any, cast

from uvicorn.config import Config
from uvicorn.server import ServerState
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import SEND_EOF, State
from websockets.server import ServerProtocol

from clew.server.sockets import handshake
from clew.server.web import LARGEST_MESSAGE

#: A socket is pinged this often, and has as long again to answer.
SECONDS_BETWEEN_PINGS = 10.0
_SECONDS_TO_CLOSE = 10.0
_PARTS_OF_A_MESSAGE = Opcode.TEXT, Opcode.BINARY, Opcode.CONT


class Connection(asyncio.Protocol):
    """Uvicorn makes one for each socket, and a route finds it as ``socket.state.connection``."""

    _transport: asyncio.Transport

    def __init__(self, config: Config, server_state: ServerState, app_state: dict[str, Any]) -> None:
        self._closed = False
        #: Whether the peer reads too slowly, so that nothing more should be written for now.
        self.buffer_full = False
        #: Called when a full buffer has room again.
        self.on_drained: Callable[[], None] | None = None
        self._app, self._app_state = cast(Any, config.app), app_state
        self._connections, self._tasks = cast(set[object], server_state.connections), server_state.tasks
        self._wire = ServerProtocol(max_size=LARGEST_MESSAGE)
        self._message, self._is_text = bytearray(), False  # One that has come in part.
        self._inbox: deque[str | bytes] = deque()
        self._reader: asyncio.Future[None] | None = None
        self._ping: bytes | None = None  # One that has had no answer yet.
        self._timer: asyncio.TimerHandle | None = None
        self._loop = asyncio.get_running_loop()

    async def read(self) -> str | bytes | None:
        """The next message, or None after the last."""
        while not self._inbox and not self._closed:
            self._transport.resume_reading()
            await self._next_event()
        return self._inbox.popleft() if self._inbox else None

    async def drain(self) -> None:
        """Waits until the buffer has room, or the socket has closed."""
        while self.buffer_full and not self._closed:
            await self._next_event()

    def write(self, *messages: bytes) -> None:
        """Sends each as text, all in one write. To a socket that has closed, nothing is sent."""
        if messages and not self._closed and not self._transport.is_closing():
            self._transport.write(b"".join([_header(len(message)) + message for message in messages]))

    def close(self, code: CloseCode = CloseCode.NORMAL_CLOSURE) -> None:
        """Begins the closing handshake. Nothing more is read or written."""
        self._inbox.clear()
        if not self._closed and self._wire.state is State.OPEN:
            self._wire.send_close(code)
            self._send()
            self._transport.resume_reading()
        self._end()

    def shutdown(self) -> None:
        """Uvicorn calls this when the server stops."""
        self.close(CloseCode.SERVICE_RESTART)
        self._transport.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._connections.add(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self._connections.discard(self)
        self._end()
        if self._timer:
            self._timer.cancel()

    def data_received(self, data: bytes) -> None:
        self._wire.receive_data(data)
        for event in self._wire.events_received():
            if not isinstance(event, Frame):
                self._open(cast(Request, event))
            elif event.opcode in _PARTS_OF_A_MESSAGE and not self._closed:
                self._take(event)
            elif event.opcode is Opcode.PONG and event.data == self._ping:
                self._ping = None
        self._send()

    def pause_writing(self) -> None:
        self.buffer_full = True

    def resume_writing(self) -> None:
        self.buffer_full = False
        self._wake_reader()
        if self.on_drained:
            self._loop.call_soon(self.on_drained)

    def _open(self, request: Request) -> None:
        response = self._wire.accept(request)
        if response.status_code != HTTPStatus.SWITCHING_PROTOCOLS:
            self._respond(response)
            return
        scope = handshake.scope_of(request, self._transport, {**self._app_state, "connection": self})
        task = asyncio.create_task(handshake.run_application(self._app, scope, response, self._respond))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: self.close())

    def _respond(self, response: Response) -> None:
        if not self._closed and self._wire.state is State.CONNECTING:
            self._set_timer(SECONDS_BETWEEN_PINGS, self._keep_alive)
            self._wire.send_response(response)
            self._send()

    def _take(self, frame: Frame) -> None:
        """Gathers a message. While several are waiting, the network is not read."""
        if frame.opcode is not Opcode.CONT:
            self._is_text = frame.opcode is Opcode.TEXT
        self._message += frame.data
        if not frame.fin:
            return
        message, self._message = self._message, bytearray()
        try:
            self._inbox.append(message.decode() if self._is_text else bytes(message))
        except UnicodeDecodeError:
            self._wire.fail(CloseCode.INVALID_DATA)
            self._send()
            return
        if len(self._inbox) > 1:
            self._transport.pause_reading()
        self._wake_reader()

    def _send(self) -> None:
        """Writes what the protocol has to say for itself, such as a pong, and closes when it says so."""
        if (pending := self._wire.data_to_send()) and not self._transport.is_closing():
            if pending == [SEND_EOF] and self._wire.handshake_exc:
                pending.insert(0, handshake.refusal(HTTPStatus.BAD_REQUEST).serialize())
            self._transport.write(b"".join(pending))
            if SEND_EOF in pending:
                self._transport.close()
                self._end()

    def _keep_alive(self) -> None:
        if self._ping:
            self._wire.fail(CloseCode.INTERNAL_ERROR, "keepalive ping timeout")
            self._send()
            self._transport.abort()
        else:
            self._ping = secrets.token_bytes(4)
            self._wire.send_ping(self._ping)
            self._send()
            self._set_timer(SECONDS_BETWEEN_PINGS, self._keep_alive)

    def _end(self) -> None:
        """Tells the reader. The peer has a little longer to read what is left."""
        if not self._closed:
            self._closed, self.on_drained = True, None
            self._wake_reader()
            self._set_timer(_SECONDS_TO_CLOSE, self._transport.abort)

    def _next_event(self) -> asyncio.Future[None]:
        self._reader = self._loop.create_future()
        return self._reader

    def _wake_reader(self) -> None:
        reader, self._reader = self._reader, None
        if reader and not reader.done():
            reader.set_result(None)

    def _set_timer(self, seconds: float, callback: Callable[[], None]) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = self._loop.call_later(seconds, callback)


@lru_cache(maxsize=4096)
def _header(length: int) -> bytes:
    """What goes before a text in a server's frame, which depends only on its length."""
    return Frame(Opcode.TEXT, text := bytes(length)).serialize(mask=False).removesuffix(text)
