"""Closes a connection that takes too long to send a request's headers. `web.body_of` times the body."""

import asyncio
from typing import Any

from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.config import Config
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.server import ServerState

SECONDS_FOR_HEADERS = 20.0


class TimedHttpProtocol(H11Protocol):
    """One connection, on a clock whenever no request of its is being answered. Uvicorn has no such limit."""

    def __init__(
        self,
        config: Config,
        server_state: ServerState,
        app_state: dict[str, Any],
        _loop: asyncio.AbstractEventLoop | None = None,
    ) -> None:
        self._clock = _Clock()
        super().__init__(config, server_state, {**app_state, "clock": self._clock}, _loop)

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]  # As uvicorn's.
        super().connection_made(transport)
        self._clock.transport = transport
        self._clock.start()

    def data_received(self, data: bytes) -> None:
        self._clock.start()
        super().data_received(data)

    def connection_lost(self, exc: Exception | None) -> None:
        self._clock.stop()
        super().connection_lost(exc)


class _Clock:
    def __init__(self) -> None:
        self.transport: asyncio.Transport | None = None
        self.answering = 0
        self._timer: asyncio.TimerHandle | None = None

    def start(self) -> None:
        if self.transport and not self._timer and not self.answering:
            self._timer = asyncio.get_running_loop().call_later(SECONDS_FOR_HEADERS, self.transport.abort)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None


class PauseHeaderClock:
    """Middleware that stops a connection's clock while a request is answered or a socket is open."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        clock: _Clock = scope["state"]["clock"]
        clock.stop()
        clock.answering += 1
        try:
            await self._app(scope, receive, send)
        finally:
            clock.answering -= 1
