"""All the tables of one store, as one process serves them."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import Executor
from contextlib import asynccontextmanager
from itertools import count
from random import SystemRandom

import msgspec

from clew.club.live import LiveTable, now
from clew.club.workers import Workers, processes
from clew.game import ClewError
from clew.games import Record
from clew.store import Store
from clew.table.codes import LONGEST, SHORTEST, new_code, read_code
from clew.table.entries import Change, Player
from clew.table.lobby import opening
from clew.table.records import finished_game
from clew.table.requests import Request
from clew.table.summary import Summary

logger = logging.getLogger("clew")

SECONDS_BETWEEN_ROUNDS = 1.0
#: A table that nobody has used for this many seconds leaves memory.
IDLE_SECONDS = 60.0


class MissingError(ClewError):
    """There is no such thing here."""


class Club:
    """Opens tables, finds them by code, and keeps those that are due going."""

    def __init__(self, store: Store, make_pool: Callable[[], Executor] = processes) -> None:
        self.store = store
        #: For work that a player asked for and waits on. Bots have their own, and so never queue behind it.
        self.workers = Workers(64, make_pool)
        self._bots = Workers(10_000, make_pool)
        self._tables: dict[str, LiveTable] = {}

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """While this is open, bots take their turns, also at tables that nobody is watching."""
        rounds = asyncio.create_task(self._keep_going())
        try:
            yield
        finally:
            rounds.cancel()
            for live in self._tables.values():
                live.close()
            self.workers.close()
            self._bots.close()

    async def open_table(self, host: Player, game: str, requests: Sequence[Request] = ()) -> LiveTable:
        """A new table, at which the host has made these first requests."""
        changes = opening(host, game)
        codes = (new_code(SystemRandom(), min(LONGEST, SHORTEST + attempt // 2)) for attempt in count())
        while not await self.lay(code := next(codes), changes):
            pass
        live = await self.table(code)
        for request in requests:
            await live.ask(host, request)
        return live

    async def lay(self, code: str, changes: Sequence[Change]) -> bool:
        """Begins a table's log with these changes. False if there is a table with that code already."""
        return await LiveTable(code, self.store, self._bots).begin(changes)

    async def summaries(self, member: str, most: int) -> list[Summary]:
        """How the tables stand at which a player sits, or which are listed under a name. Latest first."""
        return [msgspec.json.decode(body, type=Summary) for body in await self.store.summaries(member, most)]

    async def table(self, typed: str) -> LiveTable:
        """The table with a code, up to date with its log."""
        code = read_code(typed)
        if code:
            live = self._tables.get(code) or LiveTable(code, self.store, self._bots)
            await live.catch_up()
            if live.table.length:
                kept = self._tables.setdefault(code, live)
                if kept is not live:
                    live.close()
                kept.last_used = time.monotonic()
                return kept
        raise MissingError("No table has that code. Check it with your host.")

    async def record(self, typed: str, began: int) -> Record:
        """The record of the finished game that began with that entry of a table's log."""
        code = (await self.table(typed)).table.code
        return await self.workers.run(finished_game, await self.store.read(code), began)

    async def _keep_going(self) -> None:
        while True:
            self._tend_tables_in_memory()
            try:
                await self._wake_overdue_tables()
            except ClewError as error:
                logger.warning("%s", error)
            await asyncio.sleep(SECONDS_BETWEEN_ROUNDS)

    def _tend_tables_in_memory(self) -> None:
        long_ago = time.monotonic() - IDLE_SECONDS
        for code, live in list(self._tables.items()):
            if live.busy or live.last_used > long_ago:
                live.call_the_roll()
            else:
                self._tables.pop(code).close()

    async def _wake_overdue_tables(self) -> None:
        """Finds tables that left memory or whose server died. One with a live timer is never this late."""
        for code in await self.store.due(now() - 500):
            try:
                (await self.table(code)).wake()
            except ClewError as error:
                logger.warning("%s", error)
