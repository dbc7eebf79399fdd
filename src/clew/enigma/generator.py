"""Sets of boards, made at random."""

from itertools import combinations
from random import Random

from clew.enigma.board import COLUMNS, STANDARD_ROWS, Board, BoardSet, can_be_won, doors
from clew.grid import neighbours

_LOOKS = {
    "Amber": "#e39a2d",
    "Teal": "#23998f",
    "Rose": "#dc5f82",
    "Indigo": "#5f6fd8",
    "Moss": "#6b9a36",
    "Plum": "#9a5bb5",
}


def new_boards(rng: Random, rows: int = STANDARD_ROWS) -> BoardSet:
    """Six boards, any three of which can be won."""
    while True:
        boards = tuple(
            Board(name=name, colour=colour, tracks=_cut(rng, rows)) for name, colour in _LOOKS.items()
        )
        if all(can_be_won(three, rows) for three in combinations(boards, 3)):
            return BoardSet(rows=rows, boards=boards)


def _cut(rng: Random, rows: int) -> tuple[str, ...]:
    grid = neighbours(COLUMNS, rows)
    free = [square for square in grid if square not in doors(rows)]
    tracks = []
    for first in (*doors(rows), *rng.sample(free, len(free))):
        if first in free:
            free.remove(first)
        elif first not in doors(rows):
            continue
        track = [first]
        while len(track) < 8 and (onward := [s for s in grid[track[-1]].values() if s in free]):
            track.append(rng.choice(onward))
            free.remove(track[-1])
        tracks.append(" ".join(track))
    return tuple(tracks)
