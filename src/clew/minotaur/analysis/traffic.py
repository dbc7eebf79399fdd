"""Many runs through one maze, laid over each other: the passages taken, and where runners went wrong."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from clew.game import Event
from clew.grid import Direction, Square, locate
from clew.minotaur.classic.rules import Position
from clew.minotaur.house_rules import HouseRules
from clew.minotaur.mazes.maze import Maze

_Exit = tuple[Square, Direction]


class Passage(Struct, frozen=True):
    """The way between two neighbouring squares, and how many runners took it in either direction."""

    squares: tuple[Square, Square]
    runners: int
    shortest: bool  #: It is part of some shortest route.


class WrongTurn(Struct, frozen=True):
    """A way off every shortest route."""

    square: Square
    direction: Direction
    dead_end: bool  #: It leads to the treasure only by coming back.
    runners: int
    steps_lost: int  #: By all of them, before they were on a shortest route again.


class Lair(Struct, frozen=True):
    """What one minotaur did."""

    square: Square
    runners: int  #: Those who fought it.
    knockbacks: int
    knockouts: int


class Halt(Struct, frozen=True):
    """A square on which runners resigned, or stand in a run that is not over."""

    square: Square
    runners: int


class Traffic(Struct, frozen=True):
    """All the runs together. Wrong turns, lairs and halts each have the worst first."""

    runners: int
    finishers: int
    passages: list[Passage]
    wrong_turns: list[WrongTurn]
    lairs: list[Lair]
    halts: list[Halt]


def traffic_in(maze: Maze, rules: HouseRules, runs: Iterable[Sequence[Event]]) -> Traffic:
    """The traffic of runs that were made alone, finished or not."""
    counts = _Counts(maze, rules)
    for events in runs:
        counts.add(events)
    return counts.traffic()


class _Counts:
    """The counts so far. Runners are kept by their number, so that each counts once in each place."""

    def __init__(self, maze: Maze, rules: HouseRules) -> None:
        assert maze.start is not None
        assert maze.finish is not None
        self._maze, self._start = maze, Position.start([maze], "tally", rules=rules)
        gone, left = maze.steps_from(maze.start), maze.steps_from(maze.finish)
        #: The steps to the treasure from each square of every shortest route.
        self._to_go = {each: left[each] for each in left if gone[each] + left[each] == left[maze.start]}
        self._runners = self._finishers = 0
        self._passed: dict[tuple[Square, Square], set[int]] = {}
        self._strayed: dict[_Exit, set[int]] = {}
        self._fought: dict[Square, set[int]] = {}
        self._lost = Counter[_Exit]()
        self._knockbacks, self._knockouts = Counter[Square](), Counter[Square]()
        self._halts = Counter[Square]()

    def add(self, events: Sequence[Event]) -> None:
        position, astray = self._start, None
        for event in events:
            before, position = position.runs[0], position.apply(event)
            here, run = before.square, position.runs[0]
            if event.verb == "step":
                astray = self._step(here, run.square, astray)
            elif event.verb == "fight":
                self._fought.setdefault(here, set()).add(self._runners)
                self._knockbacks[here] += run.knockbacks - before.knockbacks
                self._knockouts[here] += run.stage == "knocked-out"
                astray = None if run.square in self._to_go else astray
        run = position.runs[0]
        if run.stage == "finished":
            self._finishers += 1
        elif run.stage != "knocked-out":
            self._halts[run.square] += 1
        self._runners += 1

    def _step(self, here: Square, there: Square, astray: _Exit | None) -> _Exit | None:
        """Counts a step. It takes and gives the wrong turn that the runner has not yet come back from."""
        self._passed.setdefault((min(here, there), max(here, there)), set()).add(self._runners)
        if here in self._to_go and there not in self._to_go:
            astray = here, next(side for side, onward in self._maze.ways[here].items() if onward == there)
            self._strayed.setdefault(astray, set()).add(self._runners)
        if astray is None:
            return None
        self._lost[astray] += 1
        if there not in self._to_go:
            return astray
        self._lost[astray] -= self._to_go[astray[0]] - self._to_go[there]  # A long way round still gains.
        return None

    def traffic(self) -> Traffic:
        passages = [
            Passage(squares, len(runners), all(square in self._to_go for square in squares))
            for squares, runners in self._passed.items()
        ]
        turns = [
            WrongTurn(*way, self._is_dead_end(*way), len(runners), self._lost[way])
            for way, runners in self._strayed.items()
        ]
        lairs = [
            Lair(square, len(runners), self._knockbacks[square], self._knockouts[square])
            for square, runners in self._fought.items()
        ]
        turns.sort(key=lambda turn: (-turn.steps_lost, locate(turn.square), turn.direction))
        lairs.sort(key=lambda lair: (-lair.knockbacks, locate(lair.square)))
        halts = [Halt(*each) for each in self._halts.most_common()]
        return Traffic(self._runners, self._finishers, passages, turns, lairs, halts)

    def _is_dead_end(self, fork: Square, direction: Direction) -> bool:
        ways = self._maze.ways
        found = [ways[fork][direction]]
        known = {fork, *found}
        for square in found:
            if square in self._to_go and self._to_go[square] <= self._to_go[fork]:
                return False
            found += (new := [onward for onward in ways[square].values() if onward not in known])
            known.update(new)
        return True
