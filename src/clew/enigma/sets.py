"""Sets of boards: those that come with Clew, and those that a host brings."""

from functools import cache
from random import Random

from clew.enigma.board import STANDARD_ROWS, BoardSet
from clew.enigma.generator import new_boards


@cache
def shipped_set(rows: int = STANDARD_ROWS) -> BoardSet:
    """Clew's own set for a number of rows."""
    return new_boards(Random(rows), rows)
