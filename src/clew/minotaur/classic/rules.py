"""A game of Minotaur: whose turn it is, and who wins a race or a tally (M14, M15 and B1)."""

from collections.abc import Sequence
from functools import cache
from typing import Any, Literal, NoReturn, Self, TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from clew.errors import IllegalError, MalformedError
from clew.game import Choices, Event, Outcome
from clew.grid import DIRECTIONS
from clew.i18n import Message, excerpt, message
from clew.minotaur.die import FACES
from clew.minotaur.formats.write_text import write_drawing
from clew.minotaur.house_rules import STANDARD_RULES, HouseRules
from clew.minotaur.mazes.design_rules import end_problems
from clew.minotaur.mazes.maze import Maze
from clew.minotaur.run import UNDER_WAY, Run, Stage

Mode: TypeAlias = Literal["race", "tally"]


def players_in(mode: Mode) -> range:
    """How many may play: two, or in a tally one alone (M15)."""
    return range(2 if mode == "race" else 1, 3)


class Position(Struct, frozen=True, gc=False):
    """A game of Minotaur at one moment, with a run for each seat."""

    mode: Mode
    first: int
    runs: tuple[Run, ...]
    turn: int | None  #: None in a tally, where each runs at their own pace.
    choices: Choices  #: Worked out once, since each move asks for them several times.
    outcome: Outcome | None = None

    @classmethod
    def start(
        cls, mazes: Sequence[Maze], mode: Mode = "race", first: int = 0, rules: HouseRules = STANDARD_RULES
    ) -> Self:
        """The first position, in which seat ``i`` explores ``mazes[i]``. Any mazes that meet M2 will do."""
        if len(mazes) not in players_in(mode):
            if mode == "race":
                raise IllegalError("minotaur.race-maze-count", mazes=len(mazes))
            raise IllegalError("minotaur.tally-maze-count", mazes=len(mazes))
        if mode == "race" and first not in range(len(mazes)):
            raise IllegalError("minotaur.no-such-first-seat", seat=first)
        for index, maze in enumerate(mazes):
            if found := end_problems(maze):
                raise IllegalError("minotaur.in-maze", index=index, problem=found[0].error().message)
        runs = tuple(Run.start(maze, rules) for maze in mazes)
        turn = first if mode == "race" else None
        return cls(mode, turn or 0, runs, turn, _choices(runs, turn))

    @property
    def turns(self) -> tuple[int, ...]:
        """How many turns each seat has begun."""
        return tuple([run.turns for run in self.runs])

    def legal(self) -> tuple[Event, ...]:
        """Every event that could come next."""
        return self.choices.events

    def apply(self, event: Event) -> Self:
        """The position after an event."""
        value: Any
        seat, verb, value = event
        if event not in self.choices.events and not self._may_resign(event):
            self._refuse(event)
        run = self.runs[seat]
        match verb:
            case "step":
                run = run.stepped(value)
            case "roll":
                run = run.rolled(value)
            case "fight":
                run = run.fought(value)
            case _:
                run = replace(run, stage="resigned", steps_left=0)
        runs = (self.runs[0], run) if seat else (run,) + self.runs[1:]  # noqa: RUF005  (It is quicker)
        turn, outcome = self.turn, None
        if run.stage not in ("step", "fight"):  # The turn is over.
            if turn is not None and runs[1 - seat].stage in UNDER_WAY:
                turn = 1 - seat
            if run.stage not in UNDER_WAY:
                outcome = _race_outcome(runs, seat) if self.mode == "race" else _outcome_by_fewest_turns(runs)
        choices = Choices() if outcome else _choices(runs, turn)
        return type(self)(self.mode, self.first, runs, turn, choices, outcome)

    def setup(self) -> dict[str, Any]:
        """How the game began, as a record keeps it."""
        mazes = [write_drawing(run.maze).splitlines() for run in self.runs]
        rules, standard = msgspec.to_builtins(self.runs[0].rules), msgspec.to_builtins(STANDARD_RULES)
        changed = {key: value for key, value in rules.items() if value != standard[key]}
        return {"mode": self.mode, "first": self.first, "mazes": mazes} | (
            {"house_rules": changed} if changed else {}
        )

    def standings(self) -> list[dict[str, Any]]:
        """Each seat's square, knock-backs and turns."""
        return [{"square": run.square, "knockbacks": run.knockbacks, "turns": run.turns} for run in self.runs]

    def why_illegal(self, event: Event) -> Message:
        """The rule that an illegal event breaks. Its value may be anything that a player sent."""
        seat, verb, value = event
        if self.outcome:
            return message("game.over")
        if seat not in range(len(self.runs)):
            return message("minotaur.no-such-seat", seat=seat)
        run = self.runs[seat]
        if run.under_way and self.turn not in (None, seat):
            return message("minotaur.not-your-turn")
        if verb != run.stage:
            return _WRONG_STAGE[run.stage]
        if verb != "step":
            return message("minotaur.no-such-face", face=excerpt(value))
        if not _well_formed(event):
            return message("minotaur.no-such-side")
        return message("minotaur.wall", side=value, square=run.square)

    def _may_resign(self, event: Event) -> bool:
        return not self.outcome and event[1:] == ("resign", None) and event.seat in range(len(self.runs))

    def _refuse(self, event: Event) -> NoReturn:
        if not _well_formed(event):
            raise MalformedError("minotaur.not-an-event", text=excerpt(event))
        raise IllegalError.of(self.why_illegal(event))


#: For each stage of a run, the refusal of an event that does not belong to it.
_WRONG_STAGE: dict[Stage, Message] = {
    "roll": message("minotaur.roll-first"),
    "step": message("minotaur.step-first"),
    "fight": message("minotaur.fight-first"),
    "finished": message("minotaur.run-ended.finished"),
    "knocked-out": message("minotaur.run-ended.knocked-out"),
    "out-of-turns": message("minotaur.run-ended.out-of-turns"),
    "resigned": message("minotaur.run-ended.resigned"),
}


def _race_outcome(runs: Sequence[Run], seat: int) -> Outcome | None:
    """The result once a seat's run has ended."""
    run, other = runs[seat], runs[1 - seat]
    if run.stage == "finished":
        return Outcome((seat,), "treasure")
    if not other.under_way:
        return Outcome((), "nobody-finished")
    if run.rules.survivor_must_finish and run.stage != "resigned":
        return None
    return Outcome((1 - seat,), run.stage)


def _outcome_by_fewest_turns(runs: Sequence[Run]) -> Outcome | None:
    if any(run.under_way for run in runs):
        return None
    finishers = [seat for seat, run in enumerate(runs) if run.stage == "finished"]
    if not finishers:
        return Outcome((), "nobody-finished")
    if len(finishers) == 1:
        return Outcome((finishers[0],), "treasure" if len(runs) == 1 else "only-finisher")
    if runs[0].turns == runs[1].turns:
        return Outcome((), "equal-turns")
    return Outcome((min(finishers, key=lambda seat: runs[seat].turns),), "fewer-turns")


def _well_formed(event: Event) -> bool:
    match event.verb, event.value:
        case ("roll" | "fight", int()) | ("resign", None):
            return True
        case "step", str(direction):
            return direction in DIRECTIONS
    return False


def _choices(runs: Sequence[Run], turn: int | None) -> Choices:
    """The choices of the seat whose turn it is, or in a tally those of all."""
    if turn is None and len(runs) == 2:
        one, other = _choices(runs, 0), _choices(runs, 1)
        return Choices(one.events + other.events, one.actions + other.actions)
    run = runs[turn or 0]
    return _choices_at(turn or 0, run.stage, run.seen[run.thread[-1]])


@cache
def _choices_at(seat: int, stage: Stage, open_sides: str) -> Choices:
    if stage not in UNDER_WAY:
        return Choices()
    values = open_sides if stage == "step" else FACES
    return Choices.of([Event(seat, stage, value) for value in values], chance_verbs=("roll", "fight"))
