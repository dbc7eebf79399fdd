"""An explorer's map: the part of a run that its explorer knows (M7)."""

from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from clew.grid import Square
from clew.minotaur.run import Run, Stage


class Map(Struct, frozen=True, gc=False):
    """What an explorer has found out. Everyone may know it, since the other player drew the maze."""

    thread: tuple[Square, ...]  #: From the start to where the explorer stands.
    seen: dict[Square, str]  #: The open sides of each square, such as "NE", in the order of first entry.
    minotaurs: tuple[Square, ...]  #: Those that were met.
    passed: tuple[Square, ...]  #: Those that no longer stop the explorer.
    finish: Square | None
    stage: Stage
    roll: int
    steps_left: int
    turns: int
    knockbacks: int
    #: With the glint, the steps from each seen square to the treasure, along rows and columns (P16).
    glint: dict[Square, int] = {}


def map_of(run: Run) -> Map:
    """A run as its explorer knows it (M7)."""
    maze, seen = run.maze, run.seen
    return Map(
        thread=run.thread,
        seen=seen,
        minotaurs=tuple(sorted(filter(seen.__contains__, maze.minotaurs))),
        passed=tuple(sorted(run.passed)),
        finish=maze.finish if run.rules.treasure_shown or maze.finish in seen else None,
        stage=run.stage,
        roll=run.roll,
        steps_left=run.steps_left,
        turns=run.turns,
        knockbacks=run.knockbacks,
        glint=run.glint,
    )


def next_map(known: Map, run: Run) -> Map:
    """As `map_of`, but quicker, given the map of one event before."""
    square = run.thread[-1]
    if square in run.maze.minotaurs or square == run.maze.finish:
        return map_of(run)
    return replace(
        known,
        thread=run.thread,
        seen=run.seen,
        stage=run.stage,
        roll=run.roll,
        steps_left=run.steps_left,
        turns=run.turns,
        knockbacks=run.knockbacks,
        glint=run.glint,
    )


def map_since(known: Map, before: Map) -> Map:
    """A map without the squares that an earlier one had seen."""
    latest = list(islice(reversed(known.seen), len(known.seen) - len(before.seen)))
    glint = {square: known.glint[square] for square in latest} if known.glint else {}
    return replace(known, seen={square: known.seen[square] for square in latest}, glint=glint)
