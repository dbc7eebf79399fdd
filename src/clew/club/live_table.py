"""A table in memory. Each change is committed to its log before any screen is told."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import TypeAlias

import msgspec

from clew.club.clock import Clock
from clew.club.errors import DamagedError, MissingError
from clew.club.presence import Presence
from clew.club.results import as_row
from clew.club.workers import Workers
from clew.errors import ClewError
from clew.game import SHARED_PREFIX, Action
from clew.store import Append, Store, StoreError
from clew.table.entries import VERSION, Change, Entry, Player, decode_entry, encode_entry
from clew.table.handlers import play
from clew.table.handlers.dispatch import decide
from clew.table.requester import Requester
from clew.table.requests import Act, Request
from clew.table.state import Table, replayed
from clew.table.views.patches import Advance, advance
from clew.table.views.results import result_of
from clew.table.views.screen import Reaction, TableView, table_view
from clew.table.views.summary import members_of, summary_of

logger = logging.getLogger("clew")

#: Called when a view may have changed, with the advance if that is all.
Watcher: TypeAlias = Callable[[Advance | None], None]

#: The owner of the documents that are shared.
EVERYONE = ""
_SECONDS_BEFORE_A_RETRY = 2.0
_ENTRIES_WORTH_A_THREAD = 20
#: A summary that has not changed is written again after this long, to show that its table is in use.
_MS_OF_A_SUMMARY = 60_000
_encode = msgspec.json.Encoder().encode


class LiveTable:
    """One table in this process. Other processes may hold the same one: the log settles who was first."""

    def __init__(self, code: str, store: Store, bots: Workers, clock: Clock) -> None:
        self.table = Table(code)
        self.presence = Presence()
        self.away: frozenset[Player] = frozenset()
        self.last_used = time.monotonic()
        #: Whether the log may be ahead, after a commit whose answer never came.
        self.in_doubt = False
        self._store = store
        self._bots = bots
        self._clock = clock
        self._lock = asyncio.Lock()
        self._watchers: set[Watcher] = set()
        self._stored_summary: object = (
            None  # What the store holds beside the log, if this process put it there.
        )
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

    async def begin(self, changes: Sequence[Change]) -> bool:
        """Writes the first entry of the log. False if it has one."""
        entry = Entry(VERSION, self._clock.now(), None, None, tuple(changes))
        after = self.table.after(entry)
        append, _ = self._append(entry, after, play.next_bot_turn(after), {})
        return await self._store.append(append)

    async def ask(self, player: Player, request: Request) -> None:
        """Returns once the request is durable. Raises `ClewError` if it is refused."""
        action = request.action if isinstance(request, Act) else None
        await self._commit(
            lambda table, requester: decide(table, request, requester), player, request.id, action
        )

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
        """Decides and appends one entry. If another process got there first, reads on and decides again."""
        async with self._lock:
            while True:
                table = self.table
                game, options = table.game, table.options
                needs = game.documents_needed(options, action) if action else ()
                documents = await self._load_documents(needs) if needs else {}
                requester = Requester(player, self.away, documents=documents.copy())
                # Of the other requests, some check a set of boards and some deal mazes.
                slow = game.is_slow(options, action) if action else request is not None
                changes = (
                    await asyncio.to_thread(decider, table, requester) if slow else decider(table, requester)
                )
                if not changes:
                    return None
                entry = Entry(VERSION, self._clock.now(), player, request, tuple(changes))
                after = table.after(entry)
                turn = play.next_bot_turn(after)
                kept = self._changed_documents(documents, requester.documents) if requester.documents else {}
                append, standing = self._append(entry, after, turn, kept)
                self._stored_summary = None  # Unless it is committed, nobody knows.
                try:
                    if await self._store.append(append):
                        self._stored_summary = standing
                        return self._set_table(after, turn)
                except StoreError:
                    self.in_doubt = True
                    raise
                if not await self._read_new_entries():
                    raise MissingError("table.pruned")

    async def _run_due_turns(self) -> None:
        try:
            while True:
                await self._commit(play.skip_absent)
                turn = play.next_bot_turn(self.table)
                if turn is None or turn.due > self._clock.now():
                    break
                with suppress(play.StaleError):
                    await self._play_bot(turn)
        except Exception as error:
            unforeseen = not isinstance(error, ClewError)
            logger.warning("Table %s is held up: %s", self.table.code, error, exc_info=unforeseen)
            await asyncio.sleep(_SECONDS_BEFORE_A_RETRY)
            if self._watchers:  # A card may be waiting to pass on, and no due time says so.
                asyncio.get_running_loop().call_soon(self.wake)
        finally:
            self._working = None
        self._set_timer(play.next_bot_turn(self.table))

    async def _play_bot(self, turn: play.BotTurn) -> None:
        assert self.table.match is not None
        view = self.table.match.view([turn.place])
        action = await self._bots.run(
            play.bot_choice, self.table.settings.game, turn.level or play.STAND_IN, view
        )
        await self._commit(lambda table, requester: play.bot_acts(table, turn, action, requester))

    async def _load_documents(self, keys: Sequence[str]) -> dict[str, bytes]:
        return {key: body for key in keys if (body := await self._store.document(self._owner(key), key))}

    def _changed_documents(
        self, before: Mapping[str, bytes], documents: Mapping[str, bytes]
    ) -> dict[tuple[str, str], bytes]:
        return {
            (self._owner(key), key): body for key, body in documents.items() if body is not before.get(key)
        }

    def _owner(self, key: str) -> str:
        return EVERYONE if key.startswith(SHARED_PREFIX) else self.table.host or EVERYONE

    def _append(
        self, entry: Entry, after: Table, turn: play.BotTurn | None, kept: dict[tuple[str, str], bytes]
    ) -> tuple[Append, object]:
        """The entry as the store takes it, and its summary, which is written only if it has changed."""
        reseated = after.seats is not self.table.seats and members_of(after) != members_of(self.table)
        result = None if after.playing else result_of(self.table, after, int(time.time()))
        summary, due = summary_of(after), turn.due if turn else None
        standing = summary, due, entry.at // _MS_OF_A_SUMMARY
        append = Append(
            log=after.code,
            number=self.table.length,
            body=encode_entry(entry),
            due=due,
            summary=None if standing == self._stored_summary else _encode(summary),
            members=members_of(after) if reseated else None,
            documents=kept,
            result=as_row(result) if result else None,
        )
        return append, standing

    async def _read_new_entries(self) -> bool:
        bodies = await self._store.read(self.table.code, self.table.length)
        self.in_doubt, self._stored_summary = False, None
        if bodies:
            work = self.table, map(decode_entry, bodies)
            try:
                long = len(bodies) >= _ENTRIES_WORTH_A_THREAD
                table = await asyncio.to_thread(replayed, *work) if long else replayed(*work)
                self._set_table(table, play.next_bot_turn(table))
            except Exception as error:
                raise DamagedError("table.damaged", table=self.table.code, cause=str(error)) from error
        return bool(bodies)

    def _set_table(self, table: Table, turn: play.BotTurn | None) -> None:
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

    def _set_timer(self, turn: play.BotTurn | None) -> None:
        if self._timer:
            self._timer.cancel()
        seconds = max(0.005, (turn.due + 1 - self._clock.now()) / 1000) if turn else None
        self._timer = asyncio.get_running_loop().call_later(seconds, self.wake) if seconds else None
