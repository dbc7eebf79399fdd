"""A table in memory, kept in step with its log: commit, then tell."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from random import Random
from typing import Any

import msgspec

from clew.club.presence import Presence
from clew.club.workers import Workers
from clew.game import Action, ClewError, Level, View
from clew.games import GAMES
from clew.store import Append, Store
from clew.table import play
from clew.table.asker import Asker
from clew.table.deciding import decide
from clew.table.entries import VERSION, Change, Entry, Player, decode_entry, encode_entry
from clew.table.requests import Act, Request
from clew.table.state import Table, replayed
from clew.table.summary import members_of, summary_of
from clew.table.view import TableView, table_view

logger = logging.getLogger("clew")

_SECONDS_BEFORE_A_RETRY = 2.0


class DamagedError(ClewError):
    """A table's log cannot be replayed."""


def now() -> int:
    """The time in milliseconds."""
    return int(time.time() * 1000)


class LiveTable:
    """One table in this process. Other processes may hold the same one: the log settles who was first."""

    def __init__(self, code: str, store: Store, bots: Workers) -> None:
        self.table = Table(code)
        self.away: frozenset[Player] = frozenset()
        self.last_used = time.monotonic()
        self._store = store
        self._bots = bots
        self._turnstile = asyncio.Lock()
        self._presence = Presence()
        self._watchers: set[Callable[[], None]] = set()
        self._timer: asyncio.TimerHandle | None = None
        self._working: asyncio.Task[None] | None = None

    @property
    def busy(self) -> bool:
        """Whether anyone is watching, or anything is being done."""
        return bool(self._watchers or self._working or self._turnstile.locked())

    def view(self, player: Player | None) -> TableView:
        """The table as a player sees it now."""
        return table_view(self.table, player, self.away)

    @contextmanager
    def watched(self, player: Player, changed: Callable[[], None]) -> Iterator[None]:
        """While this is open the player is here, and `changed` is called whenever a view may have."""
        self._watchers.add(changed)
        self._presence.arrive(player)
        self.call_the_roll()
        try:
            yield
        finally:
            self._watchers.remove(changed)
            self._presence.depart(player)
            self.last_used = time.monotonic()

    async def begin(self, changes: Sequence[Change]) -> bool:
        """Writes the first entry of the log. False if it has one."""
        entry = Entry(VERSION, now(), None, None, tuple(changes))
        return await self._store.append(self._append(entry, self.table.after(entry), {}))

    async def ask(self, player: Player, request: Request) -> None:
        """Returns once the request is durable. Raises `ClewError` if it is refused."""
        asker = Asker(player, self.away)
        if isinstance(request, Act):
            asker.shelf = await self._shelf_for(request.action)
        await self.commit(lambda table: decide(table, request, asker), asker, request.id)

    async def commit(
        self, decider: Callable[[Table], Sequence[Change]], asker: Asker, request: str | None
    ) -> None:
        """Decides and appends one entry. If another process got there first, reads on and decides again."""
        async with self._turnstile:
            shelf = dict(asker.shelf)
            while changes := decider(self.table):
                entry = Entry(VERSION, now(), asker.player, request, tuple(changes))
                after = self.table.after(entry)
                kept = {key: value for key, value in asker.shelf.items() if value is not shelf.get(key)}
                if await self._store.append(self._append(entry, after, kept)):
                    self._become(after)
                    return
                asker.shelf = dict(shelf)
                await self._read_on()

    async def catch_up(self) -> None:
        """Reads what this process has not seen of the log."""
        async with self._turnstile:
            await self._read_on()

    def call_the_roll(self) -> None:
        """Notices who has gone away or come back."""
        away = self._presence.away(self.table.people | ({self.table.host} if self.table.host else set()))
        if away != self.away:
            self.away = away
            self._tell()
            self.wake()

    def wake(self) -> None:
        """Has whatever is due done, unless that is under way."""
        if self._working is None:
            self._working = asyncio.create_task(self._do_what_is_due())

    def close(self) -> None:
        """Stops acting. Nothing is lost, since the log says when the table is due."""
        for pending in self._timer, self._working:
            if pending:
                pending.cancel()

    async def _do_what_is_due(self) -> None:
        try:
            asker = Asker(None, self.away)
            await self.commit(lambda table: play.carry_on(table, asker), asker, None)
            while (turn := play.next_bot_turn(self.table)) and turn.due <= now():
                with suppress(play.StaleError):
                    await self._play_bot(turn)
        except Exception as error:
            logger.warning(
                "Table %s is held up: %s", self.table.code, error, exc_info=not isinstance(error, ClewError)
            )
            await asyncio.sleep(_SECONDS_BEFORE_A_RETRY)
        finally:
            self._working = None
        self._set_timer()

    async def _play_bot(self, turn: play.BotTurn) -> None:
        assert self.table.match is not None
        view = self.table.match.view([turn.seat])
        action = await self._bots.run(_bot_action, self.table.settings.game, turn.level, view)
        asker = Asker(None, self.away, shelf=await self._shelf_for(action))
        await self.commit(lambda table: play.bot_acts(table, turn, action, asker), asker, None)

    async def _shelf_for(self, action: Action) -> dict[str, Any]:
        shelf = {}
        for key in self.table.game.needs(self.table.options, action):
            if body := await self._store.document(self.table.host or "", key):
                shelf[key] = msgspec.json.decode(body)
        return shelf

    def _append(self, entry: Entry, after: Table, kept: dict[str, Any]) -> Append:
        turn = play.next_bot_turn(after)
        return Append(
            log=after.code,
            number=self.table.length,
            body=encode_entry(entry),
            due=turn.due if turn else None,
            summary=msgspec.json.encode(summary_of(after)),
            members=None if after.seats is self.table.seats else members_of(after),
            documents={(after.host or "", key): msgspec.json.encode(value) for key, value in kept.items()},
        )

    async def _read_on(self) -> None:
        table = self.table
        if bodies := await self._store.read(table.code, table.length):
            try:
                self._become(await asyncio.to_thread(replayed, table, map(decode_entry, bodies)))
            except Exception as error:
                raise DamagedError(f"Table {table.code} is damaged and cannot go on. {error}") from error

    def _become(self, table: Table) -> None:
        self.table = table
        self.last_used = time.monotonic()
        self._tell()
        self._set_timer()

    def _tell(self) -> None:
        for changed in self._watchers:
            changed()

    def _set_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        turn = play.next_bot_turn(self.table)
        self._timer = turn and asyncio.get_running_loop().call_later((turn.due + 1 - now()) / 1000, self.wake)


def _bot_action(game: str, level: Level, view: View) -> Action:
    return GAMES[game].bot(level, Random()).choose(view)
