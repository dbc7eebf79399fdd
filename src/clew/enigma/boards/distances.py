"""How far each square is from a door, for someone who could swap boards at every step."""

from collections.abc import Mapping
from functools import lru_cache

from clew.enigma.boards.board import Board
from clew.enigma.boards.movement import FACES, OUT
from clew.grid import Square


@lru_cache(maxsize=64)
def steps_to(door: Square, boards: frozenset[Board]) -> Mapping[Square, int]:
    """The fewest steps along these boards' tracks from each square to a door's. One cut off is left out.

    >>> steps_to("A1", frozenset({Board(tracks=("A1 A2", "A3")), Board(tracks=("A1", "A2 A3"))}))
    {'A1': 0, 'A2': 1, 'A3': 2}
    """
    steps = {door: 0}
    reached = [door]
    for square in reached:
        for board in boards:
            track = board.track_at[square]
            here = track.index(square)
            for other in track[max(here - 1, 0) : here + 2]:
                if other not in steps:
                    steps[other] = steps[square] + 1
                    reached.append(other)
    return steps


def steps_gained(steps: Mapping[Square, int], start: Square, end: Square) -> int:
    """How much nearer to the door a move ends, by what `steps_to` gives. No move that is cut off gains.

    Going out is worth a whole roll more than reaching the door.
    """
    return steps.get(start, 0) - (-len(FACES) if end == OUT else steps.get(end, 0))
