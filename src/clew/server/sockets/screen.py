"""A table's WebSocket endpoint: requests come in, and views and replies go out."""

import asyncio
import logging
import secrets
from contextlib import nullcontext, suppress
from typing import Any, Literal, TypeAlias

import msgspec
from msgspec import Struct
from starlette.websockets import WebSocket, WebSocketDisconnect

from clew.club.errors import BusyError, PrunedError
from clew.club.live.live_table import LiveTable
from clew.club.packs.kept import require_own_packs
from clew.errors import ClewError, IllegalError
from clew.server.assets import assets
from clew.server.web import ForbiddenError, address_of, club_of, limits_of, parsed, require_identity, table_of
from clew.server.websocket_protocol import WebSocketProtocol
from clew.store import StoreError
from clew.store.players import Identity
from clew.table.handlers.merging import acting_id
from clew.table.handlers.play import StaleError
from clew.table.requests import Configure, Draft, Request, Resume, Say
from clew.table.views.screen import Reaction, Sign
from clew.table.views.snapshot import Snapshot
from clew.table.views.updates import ALL_PATCHES, GAME_PATCHES, WHOLE_VIEWS, update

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

    type: Literal["done", "refused", "stale", "pending", "pong"]
    id: str | None  #: None when it is about the socket itself.
    message: str = ""
    code: str = ""  #: The message's key in the catalogue.
    params: dict[str, Any] | None = None


_Incoming: TypeAlias = Request | Draft | Say | Ping | React
_incoming: msgspec.json.Decoder[_Incoming] = msgspec.json.Decoder(_Incoming)
_encode = msgspec.json.Encoder().encode
_ANSWERED_WITH_PONG = Ping, React
_REPLIES: dict[type, Literal["refused", "stale", "pending"]] = {
    StaleError: "stale",
    StoreError: "pending",
    BusyError: "pending",
}


class Screen:
    """One open socket. Nothing is queued for it, so a slow one holds up nobody and catches up in one go."""

    def __init__(self, socket: WebSocket, live: LiveTable, who: Identity | None) -> None:
        self._socket = socket
        self._live = live
        self._who = who
        self._player = acting_id(live.table, who.player, (who.device, who.was)) if who else None
        self._protocol: WebSocketProtocol = socket.state.protocol
        self._protocol.on_drained = self._flush
        patches = socket.query_params.get("patches")
        self._takes = WHOLE_VIEWS if patches is None else ALL_PATCHES if patches == "all" else GAME_PATCHES
        self._shown: Snapshot | None = None
        self._takes_chat = "chat" in socket.query_params
        self._chat_shown = b""
        self._answering = True  # A reply is on its way, and any news goes with it.
        self._closing: asyncio.Task[None] | None = None

    async def serve(self) -> None:
        """Answers requests in the order that they come, until the socket closes."""
        protocol, allowance = self._protocol, limits_of(self._socket).bucket("messages")
        connections = club_of(self._socket).connections
        following = connections.following(self._who, self._on_new_identity) if self._who else nullcontext()
        with following, self._live.watched(self._player, self._on_change):
            await self._take_seats_back_from_bots()
            if self._takes_chat:
                await self._live.chat.catch_up()
            self._answering = False
            self._flush()
            while (event := await self._socket.receive())["type"] == "websocket.receive":
                if wait := allowance.wait_for(1):
                    await asyncio.sleep(wait)
                allowance.spend(1)
                if self._closing:
                    continue
                self._answering = True
                reply = await self._answer(event.get("text") or event.get("bytes") or "")
                if protocol.buffer_full:
                    await protocol.writable.wait()
                self._answering = False
                self._flush(reply)

    async def _take_seats_back_from_bots(self) -> None:
        for seat in self._live.table.seats:
            if seat.bot and self._player and seat.player == self._player:
                with suppress(ClewError):  # Their first move will do it instead.
                    await self._live.ask(self._player, Resume(seat.id, id=secrets.token_hex(8)))

    async def _answer(self, message: str | bytes) -> Reply:
        try:
            request = parsed(message, _incoming)
            if isinstance(request, _ANSWERED_WITH_PONG):
                return self._pong(request)
            if self._who is None or self._player is None:
                raise IllegalError("table.only-watching")
            if isinstance(request, Configure):
                await require_own_packs(
                    club_of(self._socket).store, self._who.player, [request], self._live.table
                )
            if isinstance(request, Draft):
                await self._live.save_draft(self._player, request)
            elif isinstance(request, Say):
                await self._live.say(self._player, request)
            else:
                await self._live.ask(self._player, request)
        except ClewError as error:
            return _refusal(error, _id_of(message))
        except Exception:  # If the socket closed instead, its screen would send the same request for ever.
            logging.getLogger("clew").exception("A request failed at table %s.", self._live.table.code)
            return _refusal(ClewError("server.error"), _id_of(message))
        return Reply("done", request.id)

    def _pong(self, message: Ping | React) -> Reply:
        if isinstance(message, React) and self._player:
            self._live.react(self._player, Reaction(secrets.randbits(31), message.sign))
        error = club_of(self._socket).store_error
        return Reply("pong", None, str(error), error.code, error.params) if error else Reply("pong", None)

    async def _close(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # It has closed already.
            await self._socket.close()

    def _on_new_identity(self, now: Identity) -> None:
        """A device that was signed out is told so. One whose player was joined only has to connect again."""
        self._end(None if self._player in now.ids else ForbiddenError("device.signed-out"))

    def _end(self, error: ClewError | None) -> None:
        """Closes the socket. Nothing more is read from it, and it is sent no more views."""
        if not self._closing:
            if error:
                self._protocol.write(_encode(_refusal(error, None)))
            self._closing = asyncio.create_task(self._close())

    def _on_change(self) -> None:
        if not self._answering and not self._protocol.buffer_full:
            self._flush()

    def _chat_news(self) -> list[bytes]:
        """The table's recent messages, if this screen takes them and they have changed."""
        if not self._takes_chat:
            return []
        shown, self._chat_shown = self._chat_shown, self._live.chat.encoded(self._live.table)
        return [] if shown == self._chat_shown else [self._chat_shown]

    def _flush(self, *replies: Reply) -> None:
        """Brings the screen up to date, and then sends any reply. If the table has gone, it says so."""
        messages, table = list(map(_encode, replies)), self._live.table
        merged = self._player in table.merged and self._player not in table.people
        ending = self._live.pruned or merged or self._closing
        if not ending:
            messages[:0] = self._chat_news()
        if not ending and (self._shown is None or self._shown.version != self._live.version):
            shown, self._shown = self._shown, self._live.snapshot()
            if news := update(shown, self._shown, self._player, self._takes):
                messages.insert(0, news)
        if messages:
            self._protocol.write(*messages)
        if ending:
            self._end(PrunedError("table.pruned") if self._live.pruned else None)


async def table_socket(socket: WebSocket) -> None:
    """Serves one screen at the table that the address names."""
    protocol: WebSocketProtocol = socket.state.protocol
    await socket.accept()
    with suppress(WebSocketDisconnect, RuntimeError):  # Starlette's two ways to say that the socket closed.
        protocol.write(_encode(Hello(PROTOCOL, assets().edition)))
        try:
            with limits_of(socket).socket(address_of(socket)):
                who = None if "tv" in socket.query_params else require_identity(socket)
                # In a task of its own, it does not wake through every layer of the application each time.
                await asyncio.create_task(Screen(socket, await table_of(socket), who).serve())
        except ClewError as error:
            protocol.write(_encode(_refusal(error, None)))
            await socket.close()


def _refusal(error: ClewError, request: str | None) -> Reply:
    return Reply(_REPLIES.get(type(error), "refused"), request, str(error), error.code, error.params)


class _WithId(Struct):
    id: str = ""


def _id_of(message: str | bytes) -> str:
    try:
        return parsed(message, msgspec.json.Decoder(_WithId)).id[:64]
    except ClewError:
        return ""
