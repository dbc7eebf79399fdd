"""Boards as SVG, for a notebook."""

from collections.abc import Sequence
from html import escape

from clew.enigma.boards.board import COLUMNS, Board, doors
from clew.grid import Square, locate, row_name

_SQUARE = 20
_WIDTH = (COLUMNS + 2) * _SQUARE
_ABREAST = 3
_NO_COLOUR = "#7a8094"
_LONGEST_NAME = 24


def picture(boards: Sequence[Board]) -> str:
    """Boards that meet E1 to E3, side by side, with their names, doors, letters and numbers."""
    rows = 1 + max((locate(square)[0] for board in boards for square in board.track_at), default=0)
    tall = (rows + 5) * _SQUARE
    width, height = _WIDTH * min(len(boards), _ABREAST), tall * -(-len(boards) // _ABREAST)
    placed = (
        f'<g transform="translate({index % _ABREAST * _WIDTH} {index // _ABREAST * tall})">'
        f"{_board(board, rows)}</g>"
        for index, board in enumerate(boards)
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="9" text-anchor="middle">'
        f'<rect width="100%" height="100%" fill="#faf8f2"/><g fill="#555b70">{"".join(placed)}</g></svg>'
    )


def _board(board: Board, rows: int) -> str:
    def centre(square: Square) -> tuple[int, int]:
        row, column = locate(square)
        return (column + 1) * _SQUARE + _SQUARE * 3 // 4, (rows + 2 - row) * _SQUARE

    def path(squares: Sequence[Square]) -> str:
        return "M" + " ".join("{} {}".format(*centre(square)) for square in squares) + "h0"

    bottom, top = doors(rows)
    name = "".join(filter(str.isprintable, board.name))
    name = name if len(name) <= _LONGEST_NAME else f"{name[: _LONGEST_NAME - 1]}…"
    tracks = "".join(map(path, board.lines)) + f"{path([top])}v-{_SQUARE}{path([bottom])}v{_SQUARE}"
    spots = "".join(path([square]) for square in board.track_at)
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
                for column in range(1, COLUMNS + 1)
            ),
        ]
    )
