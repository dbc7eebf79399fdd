"""A table with no server, at which one player holds every person's seat."""

import time
from collections.abc import Iterable, Mapping
from random import Random, SystemRandom
from typing import Any, Self

from clew.errors import ClewError, MalformedError
from clew.game import Action, StoryLine
from clew.table import play, requests
from clew.table.deciding import decide
from clew.table.entries import VERSION, Change, Entry
from clew.table.requester import Requester
from clew.table.state import Table
from clew.table.view import TableView, table_view
from clew.terminal.minotaur.dealing import with_picked_mazes
from clew.terminal.save import Save

KEYBOARD = "keyboard"


class Sitting:
    """A table and its log. Once it is kept in a save, each entry is written before the table moves on."""

    def __init__(self, seed: int | None = None, documents: Mapping[str, bytes] | None = None) -> None:
        self.table = Table("")
        self.entries: list[Entry] = []
        self.story: list[StoryLine] = []  #: All of this game's, where a view has only the latest lines.
        self.documents = dict(documents or {})
        self._seed = seed
        self._dice: dict[int | None, Random] = {}
        self._save: Save | None = None

    @classmethod
    def saved_in(cls, save: Save) -> Self | None:
        """The sitting that a save holds, if any. Raises `MalformedError` if it is damaged."""
        sitting = cls(documents=save.read_documents())
        entries = save.read()
        if not entries:
            return None
        try:
            for entry in entries:
                sitting._note(entry)
            whole = sitting.view().play and all(s.bot or s.player == KEYBOARD for s in sitting.table.seats)
        except Exception as error:  # Replaying trusts its log, so a false entry can fail in any way.
            why = f" {error}" if isinstance(error, ClewError) else ""
            number = min(len(sitting.entries) + 1, len(entries))
            raise MalformedError(f"Entry {number} does not follow from those before it.{why}") from None
        if not whole:
            raise MalformedError("It holds no game that was begun in a terminal.")
        return sitting

    def keep_in(self, save: Save) -> None:
        """Writes the log so far, and from now on each entry as it happens."""
        save.write_documents(self.documents)
        save.write(self.entries)
        self._save = save

    def view(self) -> TableView:
        """All that the screen may know."""
        return table_view(self.table, KEYBOARD)

    def ask(self, kind: type[requests.Request], **details: Any) -> None:
        """Makes a request as the host. Raises `ClewError` if the table refuses it."""
        self._ask(kind(id=str(self.table.length), **details))

    def act(self, action: Action) -> None:
        """Plays for a person."""
        prompt = self.table.prompts[action.seat].number
        self._ask(requests.Act(id=str(self.table.length), prompt=prompt, action=action), action.seat)

    def bot_turn(self) -> tuple[play.BotTurn, float] | None:
        """The next turn of a bot, and the seconds to give it so that people can follow."""
        turn = play.next_bot_turn(self.table)
        return turn and (turn, (turn.due - self.table.prompts[turn.seat].since) / 1000)

    def think(self, turn: play.BotTurn) -> Action:
        """A bot's choice. It leaves the table alone, so any thread may ask for it."""
        assert self.table.match is not None
        bot = self.table.game.bot(turn.level or play.STAND_IN, self._dice_of(turn.seat))
        return bot.choose(self.table.match.view([turn.seat]))

    def bot_acts(self, turn: play.BotTurn, action: Action) -> None:
        """Plays a bot's choice."""
        self.commit(play.bot_acts(self.table, turn, action, Requester(None, dice=self._dice_of(turn.seat))))

    def commit(self, changes: Iterable[Change], by: str | None = None) -> None:
        """Adds one entry to the log."""
        entry = Entry(VERSION, time.time_ns() // 1_000_000, by, None, tuple(changes))
        if self._save:
            self._save.append(entry)
        self._note(entry)

    def _ask(self, request: requests.Request, seat: int | None = None) -> None:
        documents = dict(self.documents)
        changes = decide(
            self.table, request, Requester(KEYBOARD, dice=self._dice_of(seat), documents=documents)
        )
        self.commit([with_picked_mazes(change, self.table) for change in changes], KEYBOARD)
        if self._save and documents != self.documents:
            self._save.write_documents(documents)
        self.documents = documents

    def _note(self, entry: Entry) -> None:
        table = self.table.after(entry)
        if table.began != self.table.began:
            self.story = []
        if table.match:
            self.story += [line for line in table.match.view([]).story if line.number >= len(self.story)]
        self.entries.append(entry)
        self.table = table

    def _dice_of(self, seat: int | None) -> Random:
        """Each seat has its own dice, so that in a tally a seed holds however quickly people play."""
        if seat not in self._dice:
            self._dice[seat] = SystemRandom() if self._seed is None else Random(f"{self._seed} {seat}")
        return self._dice[seat]
