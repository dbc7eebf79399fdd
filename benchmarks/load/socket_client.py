"""A WebSocket client that follows a table by patches, as a browser does."""

import asyncio
import secrets
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, cast

import msgspec
from load.server_process import HOST, ServerProcess
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from clew.enigma.boards.board import Board
from clew.enigma.classic.view import View as EnigmaView
from clew.minotaur.classic.view import View as MinotaurView
from tests.patches import overlaid

#: The query with which the browser client opens a table's socket.
AS_A_BROWSER = "patches=all&chat"

_VIEWS = {"enigma": EnigmaView, "minotaur": MinotaurView}


class SocketClient(asyncio.Protocol):
    """One player's socket. It does little for each message, so that one process can keep a server busy."""

    transport: asyncio.Transport
    _socket: ClientProtocol

    def __init__(self) -> None:
        self.cookie = f"clew={secrets.token_urlsafe(24)}"
        self.latest: dict[str, Any] = {"length": 0}
        self._reply: dict[str, Any] | None = None
        self._received = asyncio.Event()

    @property
    def view(self) -> Any:
        """The game, as a bot takes it, without what no bot reads."""
        return msgspec.convert({**self.latest["play"], "story": (), "keys": ()}, _VIEWS[self.latest["game"]])

    async def join(self, server: ServerProcess, code: str, query: str = "patches") -> None:
        self._socket = ClientProtocol(
            parse_uri(f"ws://{HOST}:{server.port}/api/tables/{code}/socket?{query}")
        )
        await asyncio.get_running_loop().create_connection(lambda: self, HOST, server.port)
        handshake = self._socket.connect()
        handshake.headers["cookie"] = self.cookie
        self._socket.send_request(handshake)
        self._flush()
        await self.wait_for_length(1)

    async def ask(self, request: Mapping[str, object]) -> None:
        """Returns once the request is acknowledged. Any other reply ends the benchmark."""
        if (reply := await self.reply_to(request))["type"] != "done":
            raise SystemExit(f"A request came back {reply['type']}: {reply['message']}")

    async def reply_to(self, request: Mapping[str, object]) -> dict[str, Any]:
        """Sends a request, and waits for its reply."""
        self._socket.send_text(msgspec.json.encode({"id": secrets.token_hex(8), **request}))
        self._flush()
        while not self._reply:
            await self._wait_for_data()
        reply, self._reply = self._reply, None
        return reply

    async def wait_for_length(self, length: int) -> None:
        """Returns once the view shows a log of that length."""
        while self.latest["length"] < length:
            await self._wait_for_data()

    async def wait_until(self, check: Callable[[dict[str, Any]], object]) -> None:
        """Returns once the view passes a check."""
        while not check(self.latest):
            await self._wait_for_data()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._received.set()

    def data_received(self, data: bytes) -> None:
        self._socket.receive_data(data)
        for event in self._socket.events_received():
            if isinstance(event, Frame) and event.opcode is Opcode.TEXT:
                self.read(bytes(event.data))
            else:
                self._flush()  # The answer to a ping.
        self._received.set()

    def read(self, text: bytes) -> None:
        """Takes one message from the server."""
        self._handle(msgspec.json.decode(text))

    def _handle(self, message: dict[str, Any]) -> None:
        if message["type"] == "patch":
            self.latest = overlaid(self.latest, message)
        elif message["type"] == "view":
            self.latest = message
            if message["play"] and message["game"] == "enigma" and message["play"].get("mode") != "party":
                message["play"]["boards"] = _interned(self.view.boards)
        elif message["type"] not in ("hello", "chat"):
            self._reply = message

    def _flush(self) -> None:
        if not self.transport.is_closing():
            self.transport.writelines(self._socket.data_to_send())

    async def _wait_for_data(self) -> None:
        if self.transport.is_closing():
            raise ConnectionResetError
        self._received.clear()
        await self._received.wait()


@cache
def _interned(boards: tuple[Board, ...]) -> tuple[Board, ...]:
    """The first copy of these boards that was seen, whose tracks have been worked out."""
    return boards
