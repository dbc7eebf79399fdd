"""A set's fairness as plain figures, which a screen can put into words."""

from math import isfinite
from typing import Literal

from msgspec import Struct

from clew.enigma.boards.board import BoardSet
from clew.enigma.boards.sets import check_set

#: The largest start gap and length ratio for each verdict. Clew's own sets are all even.
_EVEN, _FAIR = (0.3, 1.2), (1.2, 1.4)


class Start(Struct, frozen=True):
    """A board to start on, and the door to start from."""

    board: int
    door: Literal["bottom", "top"]


class Figures(Struct, frozen=True):
    """The measures of ``clew boards check``, over those threes of the boards that can be won."""

    verdict: Literal["even", "fair", "uneven"]
    start_gap: float
    best: Start
    worst: Start
    #: The expected turns on the quickest three boards and on the slowest. None if no three can be won.
    turns: tuple[float, float] | None


def figures(board_set: BoardSet) -> Figures:
    """Measures a set. Raises `IllegalError` unless some table can play it."""
    from clew.enigma.boards.fairness import measure  # The server itself never imports NumPy.

    check_set(board_set)
    fairness = measure(board_set)
    from_bottom, from_top = fairness.starts.tolist()
    starts = {Start(board, "bottom"): turns for board, turns in enumerate(from_bottom)}
    starts |= {Start(board, "top"): turns for board, turns in enumerate(from_top)}
    best, *_, worst = sorted(starts, key=starts.__getitem__)
    lengths = list(filter(isfinite, fairness.lengths.ravel().tolist()))
    turns = (min(lengths), max(lengths)) if lengths else None
    gap, ratio = fairness.start_gap, turns[1] / turns[0] if turns else 1

    def within(limits: tuple[float, float]) -> bool:
        return gap <= limits[0] and ratio <= limits[1]

    return Figures(
        "even" if within(_EVEN) else "fair" if within(_FAIR) else "uneven", gap, best, worst, turns
    )
