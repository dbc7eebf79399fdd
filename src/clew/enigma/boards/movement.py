"""Where a roll of the die moves a piece along its track (E8, E9, E11)."""

from msgspec import Struct

from clew.enigma.boards.board import Track
from clew.grid import Square

#: The faces of Enigma's die.
FACES = range(1, 7)
#: Stands for the square of a piece that has left by its door.
OUT = "out"


class Leg(Struct, frozen=True):
    """A stretch of one track on one board, in the order that it is walked."""

    board: int
    squares: tuple[Square, ...]


def stretch_of(track: Track, start: Square, end: Square) -> tuple[Square, ...]:
    """The squares of a track from one to another, both included.

    >>> stretch_of(("K7", "L7", "M7"), "M7", "L7")
    ('M7', 'L7')
    """
    here, there = track.index(start), track.index(end)
    return track[here : there + 1] or track[there : here + 1][::-1]


def landings(track: Track, square: Square, roll: int, door: Square) -> list[Square]:
    """Where a roll leads along a track, each way that is a move, for a piece bound for `door` (E8, E9, E11).

    >>> landings(("K7", "L7", "M7"), "L7", 2, door="M7")
    ['K7', 'out']
    """
    if len(track) == 1:
        return [OUT] if square == door else []
    here = track.index(square)
    found = []
    for end, way in (0, -1), (len(track) - 1, 1):
        steps = abs(end - here)
        if roll > steps and track[end] == door:
            found.append(OUT)
        elif steps:
            found.append(track[here + way * min(roll, steps)])
    return found
