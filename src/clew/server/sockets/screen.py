"""A table's WebSocket endpoint: requests come in, and views and replies go out."""

import asyncio
import logging
import secrets
from contextlib import nullcontext, suppress

import msgspec
from starlette.websockets import WebSocket

from clew.club.errors import PrunedError
from clew.club.live.live_table import LiveTable
from clew.club.packs.kept import require_own_packs
from clew.club.players.signing_out import before_a_claim
from clew.errors import ClewError, IllegalError
from clew.server.assets import assets
from clew.server.sockets.connection import Connection
from clew.server.sockets.messages import INCOMING, PROTOCOL, Hello, Ping, React, Reply, id_of, refusal
from clew.server.web import ForbiddenError, address_of, club_of, limits_of, parsed, require_identity, table_of
from clew.store.players import Identity
from clew.table.handlers.merging import acting_id
from clew.table.requests import Claim, Configure, Draft, Resume, Say
from clew.table.views.screen import Reaction
from clew.table.views.snapshot import Snapshot
from clew.table.views.updates import ALL_PATCHES, GAME_PATCHES, WHOLE_VIEWS, update

_encode = msgspec.json.Encoder().encode


async def table_socket(socket: WebSocket) -> None:
    """Serves one screen at the table that the address names."""
    connection: Connection = socket.state.connection
    await socket.accept()
    connection.write(_encode(Hello(PROTOCOL, assets().edition)))
    try:
        with limits_of(socket).socket(address_of(socket)):
            who = None if "tv" in socket.query_params else require_identity(socket)
            # In a task of its own, it does not wake through every layer of the application each time.
            await asyncio.create_task(Screen(socket, await table_of(socket), who).serve())
    except ClewError as error:
        connection.write(_encode(refusal(error)))


class Screen:
    """One open socket. Nothing is queued for it, so a slow one holds up nobody and catches up in one go."""

    def __init__(self, socket: WebSocket, live: LiveTable, who: Identity | None) -> None:
        self._club = club_of(socket)
        self._allowance = limits_of(socket).bucket("messages")
        self._connection: Connection = socket.state.connection
        self._live = live
        self._who = who
        self._player = acting_id(live.table, who.player, (who.device, who.was)) if who else None
        patches = socket.query_params.get("patches")
        self._takes = WHOLE_VIEWS if patches is None else ALL_PATCHES if patches == "all" else GAME_PATCHES
        self._shown: Snapshot | None = None
        self._takes_chat = "chat" in socket.query_params
        self._chat_shown = b""
        self._dismissed = False
        self._answering = True  # A reply is on its way, and any news goes with it.

    async def serve(self) -> None:
        """Answers requests in the order that they come, until the socket closes."""
        who, connection, allowance = self._who, self._connection, self._allowance
        following = self._club.connections.following(who, self._on_new_identity) if who else nullcontext()
        connection.on_drained = self._on_change
        with following, self._live.watched(self._player, self._on_change):
            await self._take_seats_back_from_bots()
            if self._takes_chat:
                await self._live.chat.catch_up()
            self._answering = False
            self._flush()
            while (message := await connection.read()) is not None:
                if wait := allowance.wait_for(1):
                    await asyncio.sleep(wait)
                allowance.spend(1)
                if self._dismissed:
                    break
                self._answering = True
                reply = await self._answer(message)
                if connection.buffer_full:
                    await connection.drain()
                self._answering = False
                self._flush(_encode(reply))
                self._live.note_reply(self._on_change)

    async def _take_seats_back_from_bots(self) -> None:
        for seat in self._live.table.seats:
            if seat.bot and self._player and seat.player == self._player:
                with suppress(ClewError):  # Their first move will do it instead.
                    await self._live.ask(self._player, Resume(seat.id, id=secrets.token_hex(8)))

    async def _answer(self, message: str | bytes) -> Reply:
        try:
            request = parsed(message, INCOMING)
            if isinstance(request, (Ping, React)):
                return self._pong(request)
            if self._who is None or self._player is None:
                raise IllegalError("table.only-watching")
            if isinstance(request, Configure):
                await require_own_packs(self._club.store, self._who.player, [request], self._live.table)
            elif isinstance(request, Claim):
                await before_a_claim(self._club, self._live)
            if isinstance(request, Draft):
                await self._live.save_draft(self._player, request)
            elif isinstance(request, Say):
                await self._live.say(self._player, request)
            else:
                await self._live.ask(self._player, request)
        except ClewError as error:
            return refusal(error, id_of(message))
        except Exception:  # If the socket closed instead, its screen would send the same request for ever.
            logging.getLogger("clew").exception("A request failed at table %s.", self._live.table.code)
            return refusal(ClewError("server.error"), id_of(message))
        return Reply("done", request.id)

    def _pong(self, message: Ping | React) -> Reply:
        if isinstance(message, React) and self._player:
            self._live.react(self._player, Reaction(secrets.randbits(31), message.sign))
        error = self._club.store_error
        return Reply("pong", None, str(error), error.code, error.params) if error else Reply("pong", None)

    def _on_new_identity(self, now: Identity) -> None:
        """A device that was signed out is told so. One whose player was joined only has to connect again."""
        self._dismiss(None if self._player in now.ids else ForbiddenError("device.signed-out"))

    def _dismiss(self, error: ClewError | None) -> None:
        """Closes the socket. Nothing more is read from it, or sent to it."""
        if error:
            self._connection.write(_encode(refusal(error)))
        self._dismissed = True
        self._connection.close()

    def _on_change(self) -> None:
        if not self._answering and not self._connection.buffer_full:
            self._flush()

    def _flush(self, *replies: bytes) -> None:
        """Brings the screen up to date, and then sends any reply. If the table has gone, it says so."""
        live, player = self._live, self._player
        if live.pruned or (player in live.table.merged and player not in live.table.people):
            self._connection.write(*replies)
            self._dismiss(PrunedError("table.pruned") if live.pruned else None)
            return
        news = []
        if self._shown is None or self._shown.version != live.version:
            shown, self._shown = self._shown, live.snapshot()
            if view := update(shown, self._shown, player, self._takes):
                news.append(view)
        if self._takes_chat and (chat := live.chat.encoded(live.table)) != self._chat_shown:
            self._chat_shown = chat
            news.append(chat)
        self._connection.write(*news, *replies)
