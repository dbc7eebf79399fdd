"""The levels of puzzle, and which one each rung of the endless ladder has."""

from typing import NamedTuple

from clew.errors import IllegalError

#: An assumption, not a measurement of people. It turns a level's tries into minutes.
SECONDS_FOR_A_TRY = 5


class PuzzleLevel(NamedTuple):
    """What every puzzle of a level meets. `difficulty` defines the last three."""

    rows: int
    par: int
    unobvious_swaps: int  #: At least so many.
    fewest_tries: int
    most_tries: int

    @property
    def minutes(self) -> int:
        """An estimate of how long a person takes to find par."""
        return max(1, round((self.fewest_tries + self.most_tries) / 2 * SECONDS_FOR_A_TRY / 60))


LEVELS = {
    1: PuzzleLevel(7, 1, 0, 1, 1),
    2: PuzzleLevel(7, 2, 0, 2, 2),
    3: PuzzleLevel(7, 3, 1, 4, 8),
    4: PuzzleLevel(9, 4, 1, 9, 16),
    5: PuzzleLevel(9, 4, 1, 17, 28),
    6: PuzzleLevel(11, 5, 2, 29, 42),
    7: PuzzleLevel(13, 6, 2, 43, 58),
    8: PuzzleLevel(13, 6, 2, 59, 78),
    9: PuzzleLevel(13, 7, 2, 79, 99),
    10: PuzzleLevel(13, 7, 2, 100, 140),
}
DEFAULT_LEVEL = 5

_FIRST_RUNGS = (1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 8, 9, 9, 9)
_LATER_RUNGS = (10, 10, 8, 9)  # Over and over, with a breather.
FIRST_RUNGS_OF_LEVELS = {level: (_FIRST_RUNGS + _LATER_RUNGS).index(level) + 1 for level in LEVELS}


def level_numbered(number: int) -> PuzzleLevel:
    """A level. Raises `IllegalError` if there is none of that number."""
    if number not in LEVELS:
        raise IllegalError("puzzle.no-such-level", most=len(LEVELS))
    return LEVELS[number]


def level_of_rung(rung: int) -> int:
    """The level of the ladder's puzzle of some number, from 1.

    >>> level_of_rung(1), level_of_rung(8), level_of_rung(23)
    (1, 5, 10)
    """
    later = rung - len(_FIRST_RUNGS) - 1
    return _FIRST_RUNGS[rung - 1] if later < 0 else _LATER_RUNGS[later % len(_LATER_RUNGS)]
