"""A screen's socket: requests come in, and views and replies go out."""

import asyncio
import logging
import secrets
from contextlib import suppress

import msgspec
from msgspec import Struct
from starlette.websockets import WebSocket, WebSocketDisconnect

from clew.club.errors import BusyError
from clew.club.live import LiveTable
from clew.game import ClewError, IllegalError
from clew.server.assets import assets
from clew.server.packing import Packer
from clew.server.web import address_of, club_of, limits_of, parsed, table_of, who
from clew.server.wire import Wire
from clew.store import StoreError
from clew.table.entries import Player
from clew.table.play import StaleError
from clew.table.requests import Request, Resume
from clew.table.view import Reaction, Sign, TableView

#: Goes up only with a change that would break a client. New keys and message types do not.
PROTOCOL = 1


class Hello(Struct, frozen=True, tag_field="type", tag="hello"):
    """The first message on a socket."""

    protocol: int
    edition: str  #: Of the browser client. A page of another edition reloads.


class Ping(Struct, frozen=True, tag_field="type", tag="ping"):
    """A screen asks whether its connection still works."""


class React(Struct, frozen=True, tag_field="type", tag="react"):
    """A player sends a silent sign. It is answered as a ping is."""

    sign: Sign


class Reply(Struct, frozen=True, omit_defaults=True):
    """What became of a request: "done", "refused", "stale", or "pending" if it must be sent again."""

    type: str
    id: str | None  #: None when it is about the socket itself.
    message: str = ""


_incoming: msgspec.json.Decoder[Request | Ping | React] = msgspec.json.Decoder(Request | Ping | React)
_REPLIES: dict[type, str] = {StaleError: "stale", StoreError: "pending", BusyError: "pending"}


class Screen:
    """One open socket. It is only ever owed the latest view, so a slow one holds up nobody else."""

    def __init__(self, socket: WebSocket, live: LiveTable, player: Player | None) -> None:
        self._socket = socket
        self._live = live
        self._player = player
        self._wire: Wire = socket.state.wire
        self._wire.caught_up = self._show
        self._packer = Packer()
        self._outdated = True

    async def serve(self) -> None:
        """Answers requests in the order that they come, until the socket closes."""
        allowance = limits_of(self._socket).bucket("messages")
        with self._live.watched(self._player, self._show_soon):
            await self._take_seats_back()
            self._show()
            while (message := await self._wire.receive())["type"] == "websocket.receive":
                if wait := allowance.wait_for(1):
                    await asyncio.sleep(wait)
                allowance.spend(1)
                reply = await self._answer(message.get("text") or message.get("bytes") or "")
                await self._wire.writable.wait()
                self._wire.write(*self._news(), reply)

    async def _take_seats_back(self) -> None:
        for seat in self._live.table.seats:
            if seat.bot and self._player and seat.player == self._player:
                with suppress(ClewError):  # Their first move will do it instead.
                    await self._live.ask(self._player, Resume(seat.id, id=secrets.token_hex(8)))

    async def _answer(self, message: str | bytes) -> Reply:
        try:
            request = parsed(message, _incoming)
            if isinstance(request, React) and self._player:
                self._live.react(self._player, Reaction(secrets.randbits(31), request.sign))
            if isinstance(request, Ping | React):
                return Reply("pong", None, club_of(self._socket).trouble or "")
            if self._player is None:
                raise IllegalError("This screen only watches.")
            await self._live.ask(self._player, request)
        except ClewError as error:
            return _turned_away(error, _id_of(message))
        except Exception:  # If the socket closed instead, its screen would send the same request for ever.
            logging.getLogger("clew").exception("A request failed at table %s.", self._live.table.code)
            return Reply("refused", _id_of(message), "Something went wrong in Clew. Its log says what.")
        return Reply("done", request.id)

    def _show_soon(self) -> None:
        """A reply that is on its way takes the view along. Otherwise it goes by itself."""
        if not self._outdated:
            self._outdated = True
            self._wire.loop.call_soon(self._show)

    def _show(self) -> None:
        if self._outdated and self._wire.writable.is_set():
            self._wire.write(*self._news())

    def _news(self) -> list[TableView]:
        """The view, if one is owed."""
        owed, self._outdated = self._outdated, False
        return [self._packer.packed(self._live.view(self._player))] if owed else []


async def table_socket(socket: WebSocket) -> None:
    """Serves one screen at the table that the address names."""
    wire: Wire = socket.state.wire
    await socket.accept()
    with suppress(WebSocketDisconnect, RuntimeError):  # Starlette's two ways to say that the socket closed.
        wire.write(Hello(PROTOCOL, assets().edition))
        try:
            with limits_of(socket).socket(address_of(socket)):
                player = None if "tv" in socket.query_params else who(socket)
                # In a task of its own, it does not wake through every layer of the application each time.
                await asyncio.create_task(Screen(socket, await table_of(socket), player).serve())
        except ClewError as error:
            wire.write(_turned_away(error, None))
            await socket.close()


def _turned_away(error: ClewError, request: str | None) -> Reply:
    return Reply(_REPLIES.get(type(error), "refused"), request, str(error))


class _Named(Struct):
    id: str = ""


def _id_of(message: str | bytes) -> str:
    try:
        return parsed(message, msgspec.json.Decoder(_Named)).id[:64]
    except ClewError:
        return ""
