"""A table in memory. Each change is committed to its log before any screen is told."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial

from clew.club.clock import Clock
from clew.club.errors import DamagedError, PrunedError
from clew.club.live.appends import LogEnd, as_append
from clew.club.live.audience import Audience
from clew.club.live.bot_moves import choose_move, finished_drafts
from clew.club.live.chat import Chat
from clew.club.live.drafts import save_draft
from clew.club.live.presence import Presence
from clew.club.live.table_documents import TableDocuments
from clew.club.workers import Workers
from clew.errors import ClewError
from clew.game import Action
from clew.store import Store, StoreError
from clew.table.chat import with_line
from clew.table.entries import VERSION, Change, Entry, Player, decode_entry
from clew.table.handlers import play, steps
from clew.table.handlers.bot_turns import bot_acts, next_bot_turn
from clew.table.handlers.dispatch import decide
from clew.table.requester import Requester
from clew.table.requests import Act, Draft, Request, Say
from clew.table.state import Table, replayed
from clew.table.views.screen import Reaction, TableView
from clew.table.views.snapshot import Snapshot, is_minor

logger = logging.getLogger("clew")

_SECONDS_BEFORE_A_RETRY = 2.0
_ENTRIES_WORTH_A_THREAD = 20
#: The clocks in a view are at most this much out of date when it is sent.
_MS_OF_A_SNAPSHOT = 50


class LiveTable:
    """One table in this process. Other processes may hold the same one: the log settles who was first."""

    def __init__(self, code: str, store: Store, bots: Workers, clock: Clock) -> None:
        self.table = Table(code)
        self.presence = Presence()
        self.away: frozenset[Player] = frozenset()
        #: Who had a screen open on this server when the last game ended.
        self.saw_the_end: frozenset[Player] = frozenset()
        self.last_used = time.monotonic()
        #: Goes up whenever a view may have changed.
        self.version = 0
        #: Whether the log may be ahead, after a commit whose answer never came.
        self.in_doubt = False
        #: Whether its log has been deleted. Another table may have its code by now.
        self.pruned = False
        self._store = store
        self._bots = bots
        self._clock = clock
        self._lock = asyncio.Lock()
        self._audience = Audience()
        self.note_reply = self._audience.note_reply
        self.chat = Chat(code, store, partial(self._audience.tell, minor=True))
        self._snapshot = Snapshot(self.table, version=-1)
        self._end = LogEnd()
        self._timer: asyncio.TimerHandle | None = None
        self._working: asyncio.Task[None] | None = None

    @property
    def busy(self) -> bool:
        """Whether anyone is watching, or anything is being done."""
        return bool(self._audience.watchers or self._working or self._lock.locked())

    def snapshot(self) -> Snapshot:
        """The table as it stands, which screens that are told together share."""
        last, now = self._snapshot, self._clock.now()
        if last.version != self.version or now - last.now > _MS_OF_A_SNAPSHOT:
            self._snapshot = last.followed_by(
                self.table, self.away, now, self.presence.reactions, self.version
            )
        return self._snapshot

    def view(self, player: Player | None) -> TableView:
        """The table as a player sees it now."""
        return self.snapshot().view(player)

    @contextmanager
    def watched(self, player: Player | None, changed: Callable[[], None]) -> Iterator[None]:
        """While this is open the player is here, and `changed` is called whenever a view may have."""
        self._audience.watchers[changed] = 0
        try:
            with self.presence.screen_open(player):
                self.update_presence()
                yield
        finally:
            del self._audience.watchers[changed]
            self.last_used = time.monotonic()

    async def ask(self, player: Player, request: Request) -> None:
        """Returns once the request is durable. Raises `ClewError` if it is refused."""
        action = request.action if isinstance(request, Act) else None
        # Of the requests that are no action, some check a set of boards and some deal mazes.
        await self._commit(
            lambda table, requester: decide(table, request, requester),
            player,
            request.id,
            action,
            in_thread=action is None,
        )

    async def change(self, player: Player | None, decider: Callable[[Table], Sequence[Change]]) -> None:
        """Commits changes that a player asked for by another way than a request, such as a route."""
        await self._commit(lambda table, _: decider(table), player)

    async def save_draft(self, player: Player, draft: Draft) -> None:
        """Returns once the draft is durable. Raises `ClewError` if it is refused."""
        await self.catch_up()  # A draft that was held up must not replace one for a later prompt.
        play.check_draft(self.table, draft, Requester(player))
        await save_draft(self._store, self.table.code, draft)

    async def say(self, player: Player, say: Say) -> None:
        """Returns once the message is durable. Raises `ClewError` if it is refused."""
        await self.catch_up()  # The host may just have turned messages off, on another server.
        await self.chat.change(
            lambda lines, number: with_line(lines, self.table, player, say, self._clock.now(), number)
        )

    async def catch_up(self, length: int | None = None) -> None:
        """Reads the log's new entries. If its `length` is known and holds none, nothing is read."""
        async with self._lock:
            if length is None or length > self.table.length:
                await self._read_new_entries()

    def react(self, player: Player, reaction: Reaction) -> None:
        """Shows everyone a seated player's reaction."""
        if player in self.table.people and self.presence.react(player, reaction):
            self._changed(minor=True)

    def update_presence(self) -> None:
        """Notices who has gone away or come back."""
        if self.presence.expire_reactions():
            self._changed(minor=True)
        away = self.presence.away(filter(None, (self.table.host, *self.table.people)))
        if away != self.away:
            self.away = away
            self._changed(minor=True)
            self.wake()
        elif self.table.step_clock and steps.pause_if_deserted(self.table, self._requester()):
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
        keys: Sequence[str] = (),
        in_thread: bool = False,
    ) -> None:
        """Decides and appends one entry. If another writer got there first, reads on and decides again.

        The documents that the `action` needs are loaded first, or without one those with these `keys`.
        """
        now = self._clock.now()  # An answer's time does not count its wait behind others.
        async with self._lock:
            while True:
                table = self.table
                documents = TableDocuments(self._store, table.documents_owner)
                needed = table.game.documents_needed(table.options, action) if action else keys
                if needed:
                    await documents.load(needed)
                requester = Requester(player, self.away, documents=documents, now=now)
                if in_thread or (action and table.is_slow(action)):
                    changes = await asyncio.to_thread(decider, table, requester)
                else:
                    changes = decider(table, requester)
                if not changes:
                    return
                entry = Entry(VERSION, self._clock.now(), player, request, tuple(changes))
                if await self._append(entry, documents):
                    return
                await self._read_new_entries()

    async def _append(self, entry: Entry, documents: TableDocuments) -> bool:
        """Commits an entry and tells the screens. False if another writer got there first."""
        after = self.table.after(entry)
        append, end = as_append(entry, self.table, after, self._end, documents.writes())
        self._end = LogEnd(self._end.body)  # Unless it is committed, nobody knows which summary is stored.
        try:
            committed = await self._store.append(append)
        except StoreError:
            self.in_doubt = True
            raise
        if committed:
            self._end = end
            self._set_table(after)
            if after.step_clock and steps.step_due(after, self.away) == after.step_clock.began:
                self.wake()  # All have acted. The timer would only go off behind every other table's work.
        return committed

    async def _run_due_turns(self) -> None:
        try:
            while await self._do_what_is_due():
                pass
        except PrunedError:
            return
        except Exception as error:
            unforeseen = not isinstance(error, ClewError)
            logger.warning("Table %s is held up: %s", self.table.code, error, exc_info=unforeseen)
            await asyncio.sleep(_SECONDS_BEFORE_A_RETRY)
            if self._audience.watchers:  # A card may be waiting to pass on, and no due time says so.
                asyncio.get_running_loop().call_soon(self.wake)
        finally:
            self._working = None
        self._set_timer()

    async def _do_what_is_due(self) -> bool:
        """Closes a step or plays a bot's turn, if either is due. False if neither was."""
        # At a party, even a commit of nothing would wait behind every action that is queued.
        if not self.table.step_clock or play.skip_absent(self.table, self._requester()):
            await self._commit(play.skip_absent)
        if self.table.step_clock and steps.pause_if_deserted(self.table, self._requester()):
            await self._commit(lambda table, _: steps.pause_if_deserted(table, self._requester()))
        table, now = self.table, self._clock.now()
        if table.step_clock and (due := steps.step_due(table, self.away)) is not None and due <= now:
            step = table.step_clock.step
            drafts = await finished_drafts(self._bots, self._store, table)
            await self._commit(
                lambda table, by: steps.close_step(table, step.number, drafts, by.with_quick_dice()),
                keys=step.documents,
                in_thread=step.slow,
            )
            return True
        if (turn := next_bot_turn(table)) is None or turn.due > now:
            return False
        anyone_here = bool(self._audience.watchers) or not table.people <= self.away
        choice = await choose_move(self._bots, self._store, table, turn, anyone_here)
        with suppress(play.StaleError):
            await self._commit(lambda table, requester: bot_acts(table, turn, choice, requester))
        return True

    async def _read_new_entries(self) -> None:
        """Replays what the log has gained. Raises `PrunedError` if it no longer ends as this table's did."""
        known = self.table.length
        bodies = await self._store.read(self.table.code, max(0, known - 1))
        if known and (not bodies or bodies.pop(0) != self._end.body):
            self.pruned = True
            self._audience.tell()
            raise PrunedError("table.pruned")
        self.in_doubt, self._end = False, LogEnd(self._end.body)
        if not bodies:
            return
        work = self.table, map(decode_entry, bodies)
        try:
            long = len(bodies) >= _ENTRIES_WORTH_A_THREAD
            table = await asyncio.to_thread(replayed, *work) if long else replayed(*work)
            self._set_table(table)
        except Exception as error:
            raise DamagedError("table.damaged", table=self.table.code, cause=str(error)) from error
        self._end = LogEnd(bodies[-1])

    def _requester(self) -> Requester:
        """The table itself, with who is at it."""
        return Requester(None, self.away, here=self.presence.here())

    def _set_table(self, table: Table) -> None:
        before, self.table = self.table, table
        if before.playing and not table.playing:
            self.saw_the_end = frozenset(self.presence.screens)
        self.last_used = time.monotonic()
        self._set_timer()
        self._changed(is_minor(before, table))

    def _changed(self, minor: bool) -> None:
        self.version += 1
        bots = sum(seat.bot is not None for seat in self.table.seats) if self.table.step_clock else 0
        self._audience.tell(minor, bots)

    def _set_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None
        if (due := steps.next_due(self.table, self.away)) is not None:
            seconds = max(0.001, (due + 1 - self._clock.now()) / 1000)
            self._timer = asyncio.get_running_loop().call_later(seconds, self.wake)
