"""The `Referee` class, which runs one game for a Python caller."""

from collections.abc import Sequence
from random import Random
from typing import Any

from clew.errors import IllegalError, MalformedError
from clew.game import Action, Fact, Match, Outcome, Position, RefereeContext
from clew.games import Record, record_of
from clew.lab.config import GameConfig


class Referee:
    """A game in play. It rolls the dice, keeps the secrets and writes the record. `new_game` makes one.

    No riddle is read out: every seat solves one by chance, as a table's medium bot does.
    A party has no clock here: each step closes once everyone has acted.
    """

    def __init__(self, config: GameConfig, first: int, rng: Random, max_turns: int | None = None) -> None:
        self._config = config
        self._seats = range(config.players)
        self._max_turns = max_turns
        self._context = RefereeContext(dice=rng, bots=dict.fromkeys(self._seats, "medium"))
        self._match = config.new_match(first, rng)
        self._facts: list[Fact] = []
        self._advance([])

    @property
    def turn(self) -> int | None:
        """The seat to act now, or None once the game is over. Where several may, it is one of them."""
        return self._turn

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        return self._view.outcome

    @property
    def position(self) -> Position:
        """The game's full state, with its secrets. Raises `IllegalError` while mazes are being drawn."""
        position: Position | None = self._match.position
        if position is None:
            raise IllegalError("The game has not begun: a seat has still to hand in its maze.")
        return position

    def view(self, seat: int | None = None) -> Any:
        """What a seat may know and do, as that game's `View`. By default, the seat whose turn it is."""
        if seat is None or seat == self._turn:
            return self._view
        if seat not in self._seats:
            raise IllegalError(f"There is no seat {seat!r} in this game.")
        return self._match.view((seat,))

    def act(self, action: Action) -> None:
        """Plays one of a view's actions. Any other raises a `ClewError`, and changes nothing."""
        if not isinstance(action, Action):
            raise MalformedError(f"{action!r:.80} is not an action. Take one of the view's actions.")
        if action not in self._view.actions:
            self._require_offer(action)
        if action.verb in self._config.verbs_to_prepare:
            action = self._config.prepare_action(action, self._context.dice)
        self._advance(self._match.decide(action, self._context))

    def record(self, names: Sequence[str] = ()) -> Record:
        """The game so far, with a name for each seat if any are given."""
        return record_of(self._config.game, self.position, self._facts, names)

    def _advance(self, facts: Sequence[Fact]) -> None:
        """Notes facts, and finds who acts next. A party's step closes once nobody has anything left to do."""
        match = self._match
        while True:
            for fact in facts:
                match = match.note(fact)
            self._facts += facts
            if self._max_turns is not None and self._is_past(match, self._max_turns):
                match = match.stop()
            turn = match.next_in_rotation(self._seats)
            if turn is not None or not match.step:
                break
            facts = match.close_step(self._context)
        self._match, self._turn = match, turn
        self._view = match.view(() if turn is None else (turn,))

    def _is_past(self, match: Match, turns: int) -> bool:
        """Whether a seat has begun more than so many turns, in a match that goes on."""
        # A turn takes at least one fact, and facts are quicker to count.
        if len(self._facts) <= turns or match.position is None:
            return False
        return not match.outcome and max(match.position.turns) > turns

    def _require_offer(self, action: Action) -> None:
        """Raises `IllegalError` unless the action is on offer to its seat, with its value or without one."""
        offered = self._match.actions(action.seat) if action.seat in self._seats else ()
        if action in offered or Action(action.seat, action.verb) in offered:
            return
        if self.outcome:
            raise IllegalError("The game is over.")
        if not offered:
            raise IllegalError(f"It is seat {self._turn}'s turn, and seat {action.seat!r} has nothing to do.")
        raise IllegalError(why_not_offered(action, offered))


def why_not_offered(action: Action, offered: Sequence[Action]) -> str:
    """Says that a seat cannot take an action, and what it can do."""
    choices = " or ".join(map(describe_action, offered))
    return f"Seat {action.seat} cannot {describe_action(action)} now. It can {choices}."


def describe_action(action: Action) -> str:
    """An action's verb and value as text, for error messages and action names.

    >>> describe_action(Action(0, "move", "C6")), describe_action(Action(0, "roll"))
    ('move C6', 'roll')
    """
    return f"{action.verb!s:.40}" + ("" if action.value is None else f" {action.value!s:.40}")
