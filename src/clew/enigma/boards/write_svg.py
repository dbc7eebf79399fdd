"""Draws boards as SVG, for a notebook."""

from collections.abc import Sequence
from html import escape
from typing import Protocol

from clew.grid import Square, locate, row_name

_SQUARE = 20
_BOARDS_PER_ROW = 3
_NO_COLOUR = "#7a8094"
_LONGEST_NAME = 24


class BoardData(Protocol):
    """What is drawn of a board: its name, its colour and each track's squares."""

    @property
    def name(self) -> str: ...
    @property
    def colour(self) -> str | None: ...
    @property
    def lines(self) -> Sequence[Sequence[Square]]: ...


def boards_svg(boards: Sequence[BoardData], columns: int, rows: int, doors: tuple[Square, Square]) -> str:
    """An SVG of boards that meet E1 to E3, side by side, with their names, doors, letters and numbers."""
    wide, tall = (columns + 2) * _SQUARE, (rows + 5) * _SQUARE
    width, height = wide * min(len(boards), _BOARDS_PER_ROW), tall * -(-len(boards) // _BOARDS_PER_ROW)
    placed = (
        f'<g transform="translate({index % _BOARDS_PER_ROW * wide} {index // _BOARDS_PER_ROW * tall})">'
        f"{_board(board, columns, rows, doors)}</g>"
        for index, board in enumerate(boards)
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="9" text-anchor="middle">'
        f'<rect width="100%" height="100%" fill="#faf8f2"/><g fill="#555b70">{"".join(placed)}</g></svg>'
    )


def _board(board: BoardData, columns: int, rows: int, doors: tuple[Square, Square]) -> str:
    def centre(square: Square) -> tuple[int, int]:
        row, column = locate(square)
        return (column + 1) * _SQUARE + _SQUARE * 3 // 4, (rows + 2 - row) * _SQUARE

    def path(squares: Sequence[Square]) -> str:
        return "M" + " ".join("{} {}".format(*centre(square)) for square in squares) + "h0"

    bottom, top = doors
    name = "".join(filter(str.isprintable, board.name))
    name = name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
    tracks = "".join(map(path, board.lines)) + f"{path([top])}v-{_SQUARE}{path([bottom])}v{_SQUARE}"
    spots = "".join(path([square]) for track in board.lines for square in track)
    return "".join(
        [
            f'<text x="{centre(top)[0]}" y="24" font-size="14" font-weight="bold">{escape(name)}</text>',
            '<g fill="none" stroke-linecap="round" stroke-linejoin="round">',
            f'<path d="{tracks}" stroke="{escape(board.colour or _NO_COLOUR)}" stroke-width="13"/>',
            f'<path d="{spots}" stroke="#fff" stroke-width="3"/></g>',
            *(
                f'<text x="16" y="{(rows + 2 - row) * _SQUARE + 3}">{row_name(row)}</text>'
                for row in range(rows)
            ),
            *(
                f'<text x="{centre(f"A{column}")[0]}" y="{(rows + 4) * _SQUARE}">{column}</text>'
                for column in range(1, columns + 1)
            ),
        ]
    )
