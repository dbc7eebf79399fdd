"""A screen's socket: requests come in, and views and replies go out."""

import asyncio
from contextlib import suppress

import msgspec
from msgspec import Struct
from starlette.websockets import WebSocket, WebSocketDisconnect

from clew.club.live import LiveTable
from clew.game import ClewError
from clew.server.web import club_of, parsed, who
from clew.store import StoreError
from clew.table.entries import Player
from clew.table.play import StaleError
from clew.table.requests import Request

_requests: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request)
_encode = msgspec.json.Encoder().encode


class Reply(Struct, frozen=True, omit_defaults=True):
    """What became of a request: "done", "refused", "stale", or "pending" if it must be sent again."""

    type: str
    id: str | None  #: None when it is the socket itself that is turned away.
    message: str = ""


class Screen:
    """One open socket. It is only ever owed the latest view, so a slow one holds up nobody else."""

    def __init__(self, socket: WebSocket, live: LiveTable, player: Player) -> None:
        self._socket = socket
        self._live = live
        self._player = player
        self._outdated = asyncio.Event()

    async def serve(self) -> None:
        """Answers requests in the order that they come, until the socket closes."""
        with self._live.watched(self._player, self._outdated.set):
            await self._show()
            showing = asyncio.create_task(self._keep_showing())
            try:
                while (message := await self._socket.receive())["type"] == "websocket.receive":
                    reply = await self._answer(message.get("text") or message.get("bytes") or "")
                    if self._outdated.is_set():
                        await self._show()
                    await _send(self._socket, reply)
            finally:
                showing.cancel()

    async def _answer(self, message: str | bytes) -> Reply:
        try:
            request = parsed(message, _requests)
            await self._live.ask(self._player, request)
        except ClewError as error:
            kinds: dict[type, str] = {StaleError: "stale", StoreError: "pending"}
            return Reply(kinds.get(type(error), "refused"), _id_of(message), str(error))
        return Reply("done", request.id)

    async def _keep_showing(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while await self._outdated.wait():
                if self._outdated.is_set():
                    await self._show()

    async def _show(self) -> None:
        self._outdated.clear()
        await _send(self._socket, self._live.view(self._player))


async def table_socket(socket: WebSocket) -> None:
    """Serves one screen at the table that the address names."""
    await socket.accept()
    with suppress(WebSocketDisconnect, RuntimeError):  # Starlette's two ways to say that the socket closed.
        try:
            player = who(socket)
            live = await club_of(socket).table(socket.path_params["code"])
        except ClewError as error:
            await _send(
                socket, Reply("pending" if isinstance(error, StoreError) else "refused", None, str(error))
            )
            await socket.close()
        else:
            await Screen(socket, live, player).serve()


async def _send(socket: WebSocket, message: object) -> None:
    await socket.send_text(_encode(message).decode())


class _Named(Struct):
    id: str = ""


def _id_of(message: str | bytes) -> str:
    try:
        return parsed(message, msgspec.json.Decoder(_Named)).id[:64]
    except ClewError:
        return ""
