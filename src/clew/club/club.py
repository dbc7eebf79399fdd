"""The `Club`: opens and finds the tables of one store, and keeps them running in this process."""

import asyncio
import logging
import secrets
import time
from collections.abc import (
    AsyncIterator,
    Awaitable,
    Callable,
    Collection,
    Coroutine,
    Iterator,
    Mapping,
    Sequence,
)
from concurrent.futures import Executor
from contextlib import asynccontextmanager, suppress
from typing import TypeAlias

import msgspec

from clew.club.clock import Clock
from clew.club.errors import DamagedError, MissingError, PrunedError
from clew.club.live import chat
from clew.club.live.live_table import LiveTable
from clew.club.players.connections import Connections
from clew.club.results import fill_in_old_results
from clew.club.tables import opening
from clew.club.workers import Workers, processes
from clew.errors import ClewError
from clew.store import Store, StoreError
from clew.store.database import cause_of
from clew.store.players import CHANGED
from clew.table.codes import read_code
from clew.table.entries import VERSION, Change, Entry, Player
from clew.table.requests import Request
from clew.table.views.screen import Reaction
from clew.table.views.summary import Summary

logger = logging.getLogger("clew")

SECONDS_BETWEEN_ROUNDS = 1.0
#: A table that nobody has used for this many seconds leaves memory.
IDLE_SECONDS = 60.0
#: A table with a timer running on some server is never this many milliseconds overdue.
_LATE = 500
#: What a server tells the others: by table, who is there and their reactions.
News: TypeAlias = dict[str, dict[Player, Reaction | None]]
_read_news = msgspec.json.Decoder(News).decode


class Club:
    """Opens tables, finds them by code, and runs the bot moves and clocks that are overdue."""

    def __init__(self, store: Store, make_pool: Callable[[], Executor] = processes) -> None:
        self.store = store
        self.connections = Connections(store.players)
        #: For work that a player asked for and waits on. Bots have their own, and so never queue behind it.
        self.workers = Workers(64, make_pool)
        #: Why the store cannot be used just now, if it cannot.
        self.store_error: StoreError | None = None
        self._bots = Workers(10_000, make_pool)
        self._clock = Clock()
        self._name = secrets.token_hex(8)
        self._others: list[News] = []
        self._tables: dict[str, LiveTable] = {}
        self._damaged: set[str] = set()
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def live_tables(self) -> list[LiveTable]:
        """The tables that this process holds."""
        return list(self._tables.values())

    def now(self) -> int:
        """The milliseconds on the clock that logs and deadlines go by."""
        return self._clock.now()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """While this is open, bots and clocks act, also at tables that nobody is watching."""
        await self._beat()
        self._spawn(self._fill_in_old_results())
        for job in (
            self._heartbeat,
            self._wake_overdue_tables,
            self._update_tables_in_memory,
            self._follow_devices,
            self._read_chats,
        ):
            self._spawn(_repeat(job))
        try:
            with self.store.notifications(self._on_logs_grown):
                yield
        finally:
            for task in self._tasks:
                task.cancel()
            for live in self._tables.values():
                live.close()
            self.workers.close()
            self._bots.close()

    async def open_table(self, host: Player, game: str, requests: Sequence[Request] = ()) -> LiveTable:
        """A new table, at which the host has made these first requests."""
        return await self.table(await opening.open_table(self.store, self._clock.now(), host, game, requests))

    async def create_log(self, code: str, changes: Sequence[Change]) -> bool:
        """Begins a table's log with these changes. False if there is a table with that code already."""
        entry = Entry(VERSION, self._clock.now(), None, None, tuple(changes))
        return await opening.write_log(self.store, code, [entry])

    async def table(self, typed: str) -> LiveTable:
        """The table with a code, up to date with its log."""
        while code := read_code(typed):
            live = self._tables.get(code) or self._live(code)
            try:
                await self._catch_up(live)
            except PrunedError:  # Another table may have its code by now.
                self._forget(live)
                continue
            if not live.table.length:
                break
            kept = self._tables.setdefault(code, live)
            if kept is not live:
                live.close()
            kept.last_used = time.monotonic()
            return kept
        raise MissingError("table.missing")

    async def erase(self, codes: Collection[str], result_prefixes: Collection[str]) -> None:
        """Deletes tables and results. Screens are told now, and on other servers within a second or so."""
        try:
            await self.store.erase(codes, result_prefixes)
        finally:  # A write that failed may still have been committed.
            self._on_logs_grown(dict.fromkeys(codes, 0))

    async def summaries(self, member: str, most: int | None, only_open: bool = False) -> list[Summary]:
        """How a player's tables stand, or those that are listed under a name. Latest first."""
        found = []
        for body in await self.store.summaries(member, most, only_open):
            with suppress(msgspec.DecodeError):  # One damaged table does not hide the others.
                found.append(msgspec.json.decode(body, type=Summary))
        return found

    def present_at(self, code: str) -> set[Player]:
        """Who has a screen open at a table, on any server. It does not load the table."""
        here = self._tables[code].presence.screens if code in self._tables else ()
        return set(here).union(*(news.get(code, ()) for news in self._others))

    def _forget(self, live: LiveTable) -> None:
        """Takes a table out of memory."""
        if self._tables.get(live.table.code) is live:
            del self._tables[live.table.code]
        live.close()

    def _live(self, code: str) -> LiveTable:
        return LiveTable(code, self.store, self._bots, self._clock)

    async def _catch_up(self, live: LiveTable) -> None:
        """Applies a log's new entries. A damaged table is logged once."""
        try:
            await live.catch_up()
        except DamagedError as error:
            if live.table.code not in self._damaged:
                logger.warning("%s", error)
            self._damaged.add(live.table.code)
            raise
        self._damaged.discard(live.table.code)

    async def _heartbeat(self) -> None:
        try:
            await self._beat()
        except StoreError as error:
            if not self.store_error:
                logger.warning("The database cannot be used: %s", cause_of(error.__cause__) or "no answer")
            self.store_error = error
        else:
            if self.store_error:
                logger.warning("The database is back.")
            self.store_error = None

    async def _beat(self) -> None:
        """Advances the clock, and tells and learns which players are at which table on each server."""
        here = {code: live.presence.news() for code, live in self._tables.items()} if self._others else {}
        uptime, others = await self.store.beat(self._name, msgspec.json.encode(here))
        self._clock.set(uptime)
        self._others = [_read_news(news) for news in others]
        for live, players in self._players_on_other_servers():
            for player, reaction in players.items():
                if reaction:
                    live.react(player, reaction)

    def _players_on_other_servers(self) -> Iterator[tuple[LiveTable, dict[Player, Reaction | None]]]:
        """Who is at this server's tables through other servers, as of the last heartbeat."""
        for news in self._others:
            yield from ((self._tables[code], there) for code, there in news.items() if code in self._tables)

    async def _fill_in_old_results(self) -> None:
        while True:
            try:
                return await fill_in_old_results(self.store)
            except StoreError:  # The heartbeat reports that.
                await asyncio.sleep(SECONDS_BETWEEN_ROUNDS)

    async def _check_lengths(self, everywhere: bool) -> None:
        if codes := [code for code, live in self._tables.items() if everywhere or live.in_doubt]:
            self._on_logs_grown(dict.fromkeys(codes, 0) | await self.store.lengths(codes))

    def _on_logs_grown(self, lengths: Mapping[str, int] | None) -> None:
        """Reads on in the logs that have grown, or gone (length 0). None means that any may have."""
        if lengths is None:
            return self._spawn(self._check_lengths(everywhere=True))
        if CHANGED in lengths:
            self._spawn(self.connections.check())
        for code, length in lengths.items():
            if (live := self._tables.get(code)) and not 0 < length <= live.table.length:
                self._spawn(live.catch_up(length or None))
        return None

    async def _follow_devices(self) -> None:
        await self.connections.keep_up(other_servers=bool(self._others))

    async def _wake_overdue_tables(self) -> None:
        await self._check_lengths(everywhere=bool(self._others))
        for code in await self.store.due(self._clock.now() - _LATE):
            if code not in self._damaged:
                with suppress(ClewError):
                    (await self.table(code)).wake()

    async def _update_tables_in_memory(self) -> None:
        for live, players in self._players_on_other_servers():
            live.presence.mark_seen(players)
        long_ago = time.monotonic() - IDLE_SECONDS
        for live in list(self._tables.values()):
            if not live.pruned and (live.busy or live.last_used > long_ago):
                live.update_presence()
            else:
                self._forget(live)

    async def _read_chats(self) -> None:
        """Fetches the messages that were sent through other servers."""
        if self._others:
            for code, version in (await self.store.note_versions(list(self._tables), chat.NOTE)).items():
                if (live := self._tables.get(code)) and version > live.chat.version:
                    self._spawn(live.chat.catch_up())

    def _spawn(self, work: Coroutine[None, None, None]) -> None:
        async def quietly() -> None:
            with suppress(ClewError):  # The next round tries again.
                await work

        task = asyncio.create_task(quietly())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)


async def _repeat(job: Callable[[], Awaitable[None]]) -> None:
    """Runs a background job every round, even after it has failed."""
    while True:
        await asyncio.sleep(SECONDS_BETWEEN_ROUNDS)
        try:
            with suppress(StoreError):  # The beat reports that.
                await job()
        except Exception:
            logger.exception("A background job failed.")
