"""Runs a table in this process, with no server. One player id holds every human seat."""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random, SystemRandom
from typing import Any, Self

from msgspec.structs import replace

from clew.errors import ClewError, MalformedError
from clew.game import Action, Bot, Fact, StoryLine
from clew.games import Record
from clew.table import requests
from clew.table.entries import VERSION, Change, Entry
from clew.table.handlers import bot_turns
from clew.table.handlers.dispatch import decide
from clew.table.requester import Requester
from clew.table.state import Table
from clew.table.views.records import facts_in, record_at
from clew.table.views.screen import TableView
from clew.table.views.snapshot import table_view
from clew.terminal.games import TERMINAL_GAMES
from clew.terminal.save import Save
from clew.terminal.scene import YOU

#: The player id of everyone at the keyboard. Saves hold it.
LOCAL_PLAYER = "keyboard"
#: Documents whose keys start so hold what a person has not handed in yet.
DRAFT_PREFIX = "draft/"


class Sitting:
    """A local table and its log. After `save_to`, each entry is written to disk before it is applied."""

    def __init__(self, seed: int | None = None, documents: Mapping[str, bytes] | None = None) -> None:
        self.table = Table("")
        self.entries: list[Entry] = []
        self.story: list[StoryLine] = []  #: This game's whole story. A view has only the latest lines.
        self.documents = dict(documents or {})
        #: Gives the bot for a place and a game's `began`, where the table's own are not to play.
        self.own_bot: Callable[[int, int], Bot] | None = None
        self._facts: list[Fact] = []
        self._seed = seed
        self._dice: dict[int | None, Random] = {}
        self._save: Save | None = None

    @classmethod
    def saved_in(cls, save: Save) -> Self | None:
        """Loads a save by replaying it, or None if it is empty. Raises `MalformedError` if it is damaged."""
        entries = save.read()
        return cls.replaying(entries, save.read_documents()) if entries else None

    @classmethod
    def replaying(cls, entries: Sequence[Entry], documents: Mapping[str, bytes] | None = None) -> Self:
        """The sitting that a log leads to. Raises `MalformedError` unless that is a terminal's game."""
        sitting = cls(documents=documents)
        try:
            for entry in entries:
                sitting._apply(entry)
            begun = sitting.view().play
        except Exception as error:  # Replaying trusts its log, so a wrong entry can fail in any way.
            number = min(len(sitting.entries) + 1, len(entries))
            if not isinstance(error, ClewError):
                raise MalformedError("terminal.save.bad-entry", entry=number) from None
            raise MalformedError("terminal.save.illegal-entry", entry=number, problem=error.message) from None
        if not begun or not all(seat.bot or seat.player == LOCAL_PLAYER for seat in sitting.table.seats):
            raise MalformedError("terminal.save.no-game")
        if sitting.table.game.one_device_each:
            raise MalformedError("terminal.save.party")
        return sitting

    def save_to(self, save: Save) -> None:
        """Writes the log so far, and from now on each entry as it happens."""
        save.write_documents(self.documents)
        save.write(self.entries)
        self._save = save

    def view(self) -> TableView:
        """The view of the table for the people at the keyboard."""
        return table_view(self.table, LOCAL_PLAYER)

    def record(self) -> Record:
        """The record of the game so far. Someone who gave no name has none in it."""
        record = record_at(self.table, self._facts)
        return replace(record, names=["" if name == YOU else name for name in record.names])

    def draft(self, seat: int) -> bytes:
        """What `keep_draft` last kept for a seat in this game, or nothing."""
        return self.documents.get(f"{DRAFT_PREFIX}{self.table.began}/{seat}", b"")

    def keep_draft(self, seat: int, draft: bytes) -> None:
        """Keeps a seat's unfinished work beside the log."""
        self.documents[f"{DRAFT_PREFIX}{self.table.began}/{seat}"] = draft
        if self._save:
            self._save.require_unchanged()
            self._save.write_documents(self.documents)

    def request(self, kind: type[requests.Request], **details: Any) -> None:
        """Makes a request as the host. Raises `ClewError` if the table refuses it."""
        self._handle(kind(id=str(self.table.length), **details))

    def act(self, action: Action) -> None:
        """Plays a person's action. Raises `ClewError` if the table refuses it."""
        prompt = self.table.prompts[action.seat].number
        self._handle(requests.Act(id=str(self.table.length), prompt=prompt, action=action), action.seat)

    def next_bot_turn(self) -> tuple[bot_turns.BotTurn, float] | None:
        """The next turn of a bot, if any, and the seconds to wait so that people can follow it."""
        turn = bot_turns.next_bot_turn(self.table)
        return turn and (turn, (turn.due - self.table.prompts[turn.place].since) / 1000)

    def choose_bot_action(self, turn: bot_turns.BotTurn) -> Action:
        """Asks a bot for its action. It does not change the table, so it may run in any thread."""
        assert self.table.match is not None
        if self.own_bot:
            bot = self.own_bot(turn.place, self.table.began)
        else:
            bot = self.table.game.bot(turn.level or bot_turns.STAND_IN, self._dice_of(turn.place))
        return bot.choose(self.table.match.view([turn.place]))

    def play_bot_action(self, turn: bot_turns.BotTurn, action: Action) -> None:
        """Plays the action that a bot chose."""
        self.commit(
            bot_turns.bot_acts(
                self.table, turn, bot_turns.BotChoice(action), Requester(None, dice=self._dice_of(turn.place))
            )
        )

    def commit(self, changes: Iterable[Change], by: str | None = None) -> None:
        """Saves changes as one entry of the log, and applies them to the table."""
        entry = Entry(VERSION, time.time_ns() // 1_000_000, by, None, tuple(changes))
        if self._save:
            self._save.append(entry)
        self._apply(entry)

    def _handle(self, request: requests.Request, seat: int | None = None) -> None:
        documents = dict(self.documents)
        changes = decide(
            self.table, request, Requester(LOCAL_PLAYER, dice=self._dice_of(seat), documents=documents)
        )
        game = TERMINAL_GAMES[self.table.settings.game]
        self.commit([game.adjust_change(change, self.table) for change in changes], LOCAL_PLAYER)
        if self._save:
            self._save.update_documents(self.documents, documents)
        self.documents = documents

    def _apply(self, entry: Entry) -> None:
        table = self.table.after(entry)
        if table.began != self.table.began:
            self.story, self._facts = [], []
        self._facts += facts_in(entry)
        if table.match:
            self.story += [line for line in table.match.view([]).story if line.number >= len(self.story)]
        self.entries.append(entry)
        self.table = table

    def _dice_of(self, seat: int | None) -> Random:
        """A seat's own dice, so that a seed gives the same game in whatever order the seats act."""
        if seat not in self._dice:
            self._dice[seat] = SystemRandom() if self._seed is None else Random(f"{self._seed} {seat}")
        return self._dice[seat]
