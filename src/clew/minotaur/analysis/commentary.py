"""What a review says of a game of Minotaur: how near each explorer was to the treasure."""

from collections.abc import Sequence

from msgspec import Struct

from clew.grid import Square
from clew.minotaur.classic.rules import Position
from clew.minotaur.mazes.maze import Maze


class Commentary(Struct, frozen=True):
    """A game as its explorers could not see it."""

    distances: list[list[int]]  #: By position and seat: the steps of the shortest way to the treasure.


def commentary(positions: Sequence[Position]) -> Commentary:
    """The commentary on a game, from its first position and the one after each event."""
    by_seat = [_distances(run.maze) for run in positions[0].runs]
    return Commentary([[by_seat[seat][run.square] for seat, run in enumerate(p.runs)] for p in positions])


def _distances(maze: Maze) -> dict[Square, int]:
    assert maze.finish is not None
    found: dict[Square, int] = {}
    for square, before in maze.reach(maze.finish).items():
        found[square] = 0 if before is None else found[before] + 1
    return found
