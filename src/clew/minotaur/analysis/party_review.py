"""A party of Minotaur as a review steps through it: in each heat, everyone's nth turn together."""

from collections import defaultdict
from collections.abc import Generator, Iterator, Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from clew.game import Action, Event, ReviewStep, View
from clew.grid import Square
from clew.minotaur.mazes.plan import Plan
from clew.minotaur.party.rules import Position
from clew.minotaur.run import Run, Stage
from clew.party import NOBODY


class RunSoFar(Struct, frozen=True):
    """A run at the end of a turn."""

    thread: tuple[Square, ...]
    seen: tuple[Square, ...]  #: In the order of first entry.
    passed: tuple[Square, ...]
    stage: Stage
    turns: int
    knockbacks: int


class Frame(View, frozen=True):
    """How things stood after a turn of a heat. The last three are by seat, and grow as latecomers join."""

    heat: int  #: From 1.
    designer: int | None
    maze: Plan
    route: tuple[Square, ...]  #: A shortest one.
    turn: int
    runs: tuple[RunSoFar | None, ...]  #: None for the designer.
    points: tuple[int, ...]  #: From the heats that have been scored.
    places: tuple[int, ...]


def review_steps(positions: Iterator[Position], events: Sequence[Event]) -> Iterator[ReviewStep]:
    """For each heat a step `heat`, a `turn` for each of its longest run's, and `points` once it is scored.

    The first heat's beginning is the review's own, and resigning is a step too.
    """
    start = latest = next(positions)
    moves: defaultdict[int, list[Event]] = defaultdict(list)
    for event, after in zip(events, positions, strict=True):
        if after.number != latest.number:
            yield from _heat_steps(start, moves, latest)
            moves.clear()
        if event.verb == "join" or after.number != latest.number:
            start = after
        elif event.verb in ("roll", "step", "fight"):
            moves[event.seat].append(event)
        latest = after
    if latest.outcome and events[-1].verb == "resign":
        frame = yield from _heat_steps(start, moves, replace(latest, outcome=None))
        ending = replace(frame, outcome=latest.outcome, places=latest.outcome.places)
        yield ReviewStep(Action(*events[-1]), ending)
    else:
        yield from _heat_steps(start, moves, latest)


def _heat_steps(
    start: Position, moves: Mapping[int, list[Event]], end: Position
) -> Generator[ReviewStep, None, Frame]:
    """One heat, from its first and last positions and each runner's events. Returns its last frame."""
    maze, designer = start.heat
    frame = Frame(
        seat=None,
        actions=(),
        story=(),
        outcome=None,
        heat=start.number + 1,
        designer=designer,
        maze=maze.plan,
        route=maze.shortest_route or (),
        turn=0,
        runs=tuple(_so_far(run) if run else None for run in start.runs),
        points=start.points,
        places=start.places,
    )
    yield ReviewStep(Action(NOBODY, "heat") if start.number else None, frame)
    turns = [_turn_by_turn(run, moves.get(seat, ())) for seat, run in enumerate(start.runs)]
    for turn in range(1, 1 + max(run.turns for run in end.runs if run)):
        frame = replace(frame, turn=turn, runs=tuple(map(next, turns, frame.runs)))
        yield ReviewStep(Action(NOBODY, "turn"), frame)
    if not end.running:
        runs = tuple(_so_far(run) if run else None for run in end.runs)
        frame = replace(frame, outcome=end.outcome, runs=runs, points=end.points, places=end.places)
        yield ReviewStep(Action(NOBODY, "points"), frame)
    return frame


def _turn_by_turn(run: Run | None, events: Sequence[Event]) -> Iterator[RunSoFar]:
    """A run after each of its turns. The events are known to be legal."""
    if run is None or not events:
        return
    value: Any
    for _, verb, value in events:
        if verb == "roll" and run.turns:
            yield _so_far(run)
        run = (run.rolled if verb == "roll" else run.stepped if verb == "step" else run.fought)(value)
    yield _so_far(run)


def _so_far(run: Run) -> RunSoFar:
    return RunSoFar(
        run.thread, tuple(run.seen), tuple(sorted(run.passed)), run.stage, run.turns, run.knockbacks
    )
