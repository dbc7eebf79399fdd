"""Draws a board as lines of text."""

from clew.enigma.boards.board import COLUMNS, Board
from clew.grid import Square, neighbours, row_name, square_at

#: The sides on which a track leaves a square, in the order of the characters below.
_SIDES = ("", "N", "E", "S", "W", "NS", "NE", "NW", "ES", "SW", "EW")
BOX_CHARACTERS = "•╹╺╻╸┃┗┛┏┓━"
#: For a terminal that has only ASCII. An arrowhead marks each end of a track.
ASCII_CHARACTERS = "ov<^>|++++-"


def draw(board: Board, rows: int, characters: str = BOX_CHARACTERS) -> list[str]:
    """The lines of a drawing of a board that meets E1 to E3, with its doors, letters and numbers."""
    grid = neighbours(COLUMNS, rows)
    marks = dict(zip(_SIDES, characters, strict=True))

    def cell(square: Square) -> str:
        track = board.track_at[square]
        here = track.index(square)
        joined = track[max(here - 1, 0) : here + 2]
        sides = "".join(way for way, other in grid[square].items() if other in joined)
        return marks[sides] + (marks["EW"] if "E" in sides else " ") * 2

    door = " " * (3 * (COLUMNS // 2) + 1) + "[ ]"
    lines = [
        f"{row_name(row)} " + "".join(cell(square_at(row, column)) for column in range(COLUMNS))
        for row in reversed(range(rows))
    ]
    numbers = "".join(f"{column + 1:>3}" for column in range(COLUMNS))
    return [line.rstrip() for line in (door, *lines, door, numbers)]
