"""A maze as plain data: its size, its inner walls and its marked squares."""

from typing import TypeAlias

from msgspec import Struct

from clew.grid import Square

#: An inner wall, as the two squares that it parts, the southern or western one first.
Wall: TypeAlias = tuple[Square, Square]


class Plan(Struct, frozen=True):
    """A maze as plain data, in which form it travels to and from a screen."""

    width: int
    height: int
    walls: tuple[Wall, ...] = ()
    start: Square | None = None
    finish: Square | None = None
    minotaurs: tuple[Square, ...] = ()
