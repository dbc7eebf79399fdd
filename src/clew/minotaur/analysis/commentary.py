"""What a review says of a game of Minotaur: how near each explorer was to the treasure."""

from collections.abc import Sequence

from msgspec import Struct

from clew.minotaur.classic.rules import Position


class Commentary(Struct, frozen=True):
    """A game as its explorers could not see it."""

    distances: list[list[int]]  #: By position and seat: the steps of the shortest way to the treasure.


def commentary(positions: Sequence[Position]) -> Commentary:
    """The commentary on a game, from its first position and the one after each event."""
    by_seat = [run.maze.steps_from(run.maze.finish) for run in positions[0].runs if run.maze.finish]
    return Commentary([[by_seat[seat][run.square] for seat, run in enumerate(p.runs)] for p in positions])
