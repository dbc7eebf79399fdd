"""What the end of a game of Minotaur shows: a few awards, and the way that each explorer walked."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean
from typing import Any

from msgspec import Struct

from clew.game import Award, Event, Highlights
from clew.grid import Square
from clew.minotaur.classic.rules import Position
from clew.minotaur.die import WINNING_FACE

MOST_AWARDS = 3
#: An average of fewer rolls than this says nothing about luck.
FEWEST_ROLLS = 3


class Walk(Struct, frozen=True):
    """Where one explorer went."""

    squares: tuple[Square, ...]  #: Each is beside the one before, since a knock-back's squares are included.
    steps: int


def highlights(positions: Sequence[Position], events: Sequence[Event]) -> Highlights:
    """The awards of a finished game, and as its details a `Walk` for each seat."""
    runs = positions[-1].runs
    seats = range(len(runs))
    rolls = [_values(events, seat, "roll") for seat in seats]
    enough = min(map(len, rolls)) >= FEWEST_ROLLS
    figures: dict[str, Sequence[float]] = {
        "cruellest-maze": [run.knockbacks for run in runs],
        "luckiest-dice": [round(fmean(faces), 1) if enough else 0 for faces in rolls],
        "minotaur-tamer": [_values(events, seat, "fight").count(WINNING_FACE) for seat in seats],
        "dead-ends": [sum(map(run.maze.is_dead_end, run.seen)) for run in runs],
    }
    awards = [
        Award(kind, counts.index(max(counts)), max(counts))
        for kind, counts in figures.items()
        if max(counts) > min(counts)
    ]
    walks = [Walk(_squares_walked(positions, seat), len(_values(events, seat, "step"))) for seat in seats]
    return Highlights(tuple(awards[:MOST_AWARDS]), walks)


def _values(events: Sequence[Event], seat: int, verb: str) -> list[Any]:
    return [event.value for event in events if (event.seat, event.verb) == (seat, verb)]


def _squares_walked(positions: Sequence[Position], seat: int) -> tuple[Square, ...]:
    squares = [positions[0].runs[seat].square]
    for before, after in pairwise(position.runs[seat] for position in positions):
        if after.knockbacks > before.knockbacks:
            squares += reversed(before.thread[len(after.thread) - 1 : -1])
        elif after.square != before.square:
            squares.append(after.square)
    return tuple(squares)
