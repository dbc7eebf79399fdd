"""A table in memory. Each change is committed to its log before any screen is told."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TypeAlias

from clew.club.appends import LogEnd, as_append
from clew.club.bot_moves import choose_move
from clew.club.clock import Clock
from clew.club.drafts import save_draft
from clew.club.errors import DamagedError, PrunedError
from clew.club.presence import Presence
from clew.club.table_documents import TableDocuments
from clew.club.workers import Workers
from clew.errors import ClewError
from clew.game import Action
from clew.store import Store, StoreError
from clew.table.entries import VERSION, Change, Entry, Player, decode_entry
from clew.table.handlers import play
from clew.table.handlers.bot_turns import BotTurn, bot_acts, next_bot_turn
from clew.table.handlers.dispatch import decide
from clew.table.requester import Requester
from clew.table.requests import Act, Draft, Request
from clew.table.state import Table, replayed
from clew.table.views.patches import Advance, advance
from clew.table.views.screen import Reaction, TableView, table_view

logger = logging.getLogger("clew")

#: Called when a view may have changed, with the advance if that is all.
Watcher: TypeAlias = Callable[[Advance | None], None]

_SECONDS_BEFORE_A_RETRY = 2.0
_ENTRIES_WORTH_A_THREAD = 20


class LiveTable:
    """One table in this process. Other processes may hold the same one: the log settles who was first."""

    def __init__(self, code: str, store: Store, bots: Workers, clock: Clock) -> None:
        self.table = Table(code)
        self.presence = Presence()
        self.away: frozenset[Player] = frozenset()
        self.last_used = time.monotonic()
        #: Whether the log may be ahead, after a commit whose answer never came.
        self.in_doubt = False
        #: Whether its log has been deleted. Another table may have its code by now.
        self.pruned = False
        self._store = store
        self._bots = bots
        self._clock = clock
        self._lock = asyncio.Lock()
        self._watchers: set[Watcher] = set()
        self._end = LogEnd()
        self._timer: asyncio.TimerHandle | None = None
        self._working: asyncio.Task[None] | None = None

    @property
    def busy(self) -> bool:
        """Whether anyone is watching, or anything is being done."""
        return bool(self._watchers or self._working or self._lock.locked())

    def view(self, player: Player | None) -> TableView:
        """The table as a player sees it now."""
        return table_view(self.table, player, self.away, self._clock.now(), self.presence.reactions)

    @contextmanager
    def watched(self, player: Player | None, changed: Watcher) -> Iterator[None]:
        """While this is open the player is here, and `changed` is called whenever a view may have."""
        self._watchers.add(changed)
        try:
            with self.presence.screen_open(player):
                self.update_presence()
                yield
        finally:
            self._watchers.remove(changed)
            self.last_used = time.monotonic()

    async def ask(self, player: Player, request: Request) -> None:
        """Returns once the request is durable. Raises `ClewError` if it is refused."""
        action = request.action if isinstance(request, Act) else None
        await self._commit(
            lambda table, requester: decide(table, request, requester), player, request.id, action
        )

    async def save_draft(self, player: Player, draft: Draft) -> None:
        """Returns once the draft is durable. Raises `ClewError` if it is refused."""
        await self.catch_up()  # A draft that was held up must not replace one for a later prompt.
        play.check_draft(self.table, draft, Requester(player))
        await save_draft(self._store, self.table.code, draft)

    async def catch_up(self, length: int | None = None) -> None:
        """Reads the log's new entries. If its `length` is known and holds none, nothing is read."""
        async with self._lock:
            if length is None or length > self.table.length:
                await self._read_new_entries()

    def react(self, player: Player, reaction: Reaction) -> None:
        """Shows everyone a seated player's reaction."""
        if player in self.table.people and self.presence.react(player, reaction):
            self._notify()

    def update_presence(self) -> None:
        """Notices who has gone away or come back."""
        if self.presence.expire_reactions():
            self._notify()
        away = self.presence.away(filter(None, (self.table.host, *self.table.people)))
        if away != self.away:
            self.away = away
            self._notify()
            self.wake()

    def wake(self) -> None:
        """Starts a task that plays any bot or clock turn that is due, unless one is running."""
        if self._working is None:
            self._working = asyncio.create_task(self._run_due_turns())

    def close(self) -> None:
        """Stops acting. Nothing is lost, since the log says when the table is due."""
        for pending in self._timer, self._working:
            if pending:
                pending.cancel()

    async def _commit(
        self,
        decider: Callable[[Table, Requester], Sequence[Change]],
        player: Player | None = None,
        request: str | None = None,
        action: Action | None = None,
    ) -> None:
        """Decides and appends one entry. If another writer got there first, reads on and decides again."""
        async with self._lock:
            while True:
                table = self.table
                game, options = table.game, table.options
                documents = TableDocuments(self._store, table.host)
                if action and (needed := game.documents_needed(options, action)):
                    await documents.load(needed)
                requester = Requester(player, self.away, documents=documents, now=self._clock.now())
                # Of the other requests, some check a set of boards and some deal mazes.
                if game.is_slow(options, action) if action else request is not None:
                    changes = await asyncio.to_thread(decider, table, requester)
                else:
                    changes = decider(table, requester)
                if not changes:
                    return
                if await self._append(
                    Entry(VERSION, self._clock.now(), player, request, tuple(changes)), documents
                ):
                    return
                await self._read_new_entries()

    async def _append(self, entry: Entry, documents: TableDocuments) -> bool:
        """Commits an entry and tells the screens. False if another writer got there first."""
        after = self.table.after(entry)
        turn = next_bot_turn(after)
        append, end = as_append(entry, self.table, after, turn, self._end, documents.writes())
        self._end = LogEnd(self._end.body)  # Unless it is committed, nobody knows which summary is stored.
        try:
            committed = await self._store.append(append)
        except StoreError:
            self.in_doubt = True
            raise
        if committed:
            self._end = end
            self._set_table(after, turn)
        return committed

    async def _run_due_turns(self) -> None:
        try:
            while True:
                await self._commit(play.skip_absent)
                turn = next_bot_turn(self.table)
                if turn is None or turn.due > self._clock.now():
                    break
                with suppress(play.StaleError):
                    await self._play_bot(turn)
        except PrunedError:
            return
        except Exception as error:
            unforeseen = not isinstance(error, ClewError)
            logger.warning("Table %s is held up: %s", self.table.code, error, exc_info=unforeseen)
            await asyncio.sleep(_SECONDS_BEFORE_A_RETRY)
            if self._watchers:  # A card may be waiting to pass on, and no due time says so.
                asyncio.get_running_loop().call_soon(self.wake)
        finally:
            self._working = None
        self._set_timer(next_bot_turn(self.table))

    async def _play_bot(self, turn: BotTurn) -> None:
        anyone_here = bool(self._watchers) or not self.table.people <= self.away
        choice = await choose_move(self._bots, self._store, self.table, turn, anyone_here)
        await self._commit(lambda table, requester: bot_acts(table, turn, choice, requester))

    async def _read_new_entries(self) -> None:
        """Replays what the log has gained. Raises `PrunedError` if it no longer ends as this table's did."""
        known = self.table.length
        bodies = await self._store.read(self.table.code, max(0, known - 1))
        if known and (not bodies or bodies.pop(0) != self._end.body):
            self.pruned = True
            raise PrunedError("table.pruned")
        self.in_doubt, self._end = False, LogEnd(self._end.body)
        if not bodies:
            return
        work = self.table, map(decode_entry, bodies)
        try:
            long = len(bodies) >= _ENTRIES_WORTH_A_THREAD
            table = await asyncio.to_thread(replayed, *work) if long else replayed(*work)
            self._set_table(table, next_bot_turn(table))
        except Exception as error:
            raise DamagedError("table.damaged", table=self.table.code, cause=str(error)) from error
        self._end = LogEnd(bodies[-1])

    def _set_table(self, table: Table, turn: BotTurn | None) -> None:
        before, self.table = self.table, table
        self.last_used = time.monotonic()
        if turn or self._timer:
            self._set_timer(turn)
        self._notify(advance(before, table, self._clock.now()))

    def _notify(self, step: Advance | None = None) -> None:
        for changed in self._watchers:
            try:
                changed(step)
            except Exception:  # The entry is committed, whatever a screen makes of it.
                logger.exception("A screen at table %s could not be told.", self.table.code)

    def _set_timer(self, turn: BotTurn | None) -> None:
        if self._timer:
            self._timer.cancel()
        seconds = max(0.005, (turn.due + 1 - self._clock.now()) / 1000) if turn else None
        self._timer = asyncio.get_running_loop().call_later(seconds, self.wake) if seconds else None
