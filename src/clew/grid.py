"""Squares, their names and the four directions.

A square is its name: a row letter and a column number, such as ``"C6"``. Row A is at the bottom, column 1
at the left, and north is up.
"""

import re
from collections.abc import Mapping
from functools import lru_cache
from string import ascii_uppercase
from typing import TypeAlias

Square: TypeAlias = str
Direction: TypeAlias = str

#: How each direction changes the row and the column.
DIRECTIONS: Mapping[Direction, tuple[int, int]] = {"N": (1, 0), "E": (0, 1), "S": (-1, 0), "W": (0, -1)}
OPPOSITE: Mapping[Direction, Direction] = {"N": "S", "E": "W", "S": "N", "W": "E"}

_NAME = re.compile(r"([A-Z]{1,2})([1-9][0-9]{0,2})")


def row_name(row: int) -> str:
    """The letters of a row, counting from 0.

    >>> row_name(0), row_name(25), row_name(26)
    ('A', 'Z', 'AA')
    """
    laps, letter = divmod(row, 26)
    return (ascii_uppercase[laps - 1] if laps else "") + ascii_uppercase[letter]


def square_at(row: int, column: int) -> Square:
    """The square in a row and a column, both counting from 0.

    >>> square_at(2, 5)
    'C6'
    """
    return f"{row_name(row)}{column + 1}"


def is_square(text: str) -> bool:
    """Whether the text is spelt like the name of a square."""
    return _NAME.fullmatch(text) is not None


@lru_cache(maxsize=4096)
def locate(square: Square) -> tuple[int, int]:
    """The row and the column of a square, both counting from 0.

    >>> locate("AB3")
    (27, 2)
    """
    name = _NAME.fullmatch(square)
    if name is None:
        raise ValueError(f"{square!r} is not the name of a square.")
    row = 0
    for letter in name[1]:
        row = row * 26 + ascii_uppercase.index(letter) + 1
    return row - 1, int(name[2]) - 1


def distance(one: Square, other: Square) -> int:
    """The steps between two squares along rows and columns, with nothing in the way."""
    (row, column), (other_row, other_column) = locate(one), locate(other)
    return abs(row - other_row) + abs(column - other_column)


@lru_cache(maxsize=32)
def neighbours(width: int, height: int) -> Mapping[Square, Mapping[Direction, Square]]:
    """Every square of a grid, row by row from A1, with the squares next to it.

    >>> neighbours(2, 2)["A1"]
    {'N': 'B1', 'E': 'A2'}
    """
    names = {(row, column): square_at(row, column) for row in range(height) for column in range(width)}
    return {
        square: {
            direction: names[row + up, column + right]
            for direction, (up, right) in DIRECTIONS.items()
            if (row + up, column + right) in names
        }
        for (row, column), square in names.items()
    }
