"""A board with one track lit, and what stands on it."""

from collections.abc import Mapping

from rich.text import Text

from clew.enigma.boards.board import COLUMNS, Board
from clew.enigma.boards.write_text import LINES, draw
from clew.enigma.classic.view import Piece
from clew.grid import Square, locate
from clew.terminal.look import FAINT, INK, Canvas, legible

_PITCH = 3
_LEFT = 2
_UNLIT = "·╵╶╷╴│╰╯╭╮─"
WIDTH = _LEFT + _PITCH * COLUMNS


def board_picture(
    board: Board, rows: int, piece: Piece, signs: Mapping[Square, tuple[str, str]]
) -> list[Text]:
    """A board as a piece would find it, with signs of three characters, each in a style, on some squares."""
    colour = legible(board.colour)
    unlit, lit = draw(board, rows, _UNLIT), draw(board, rows, LINES)
    canvas = Canvas(WIDTH, len(unlit))
    for line, text in enumerate(unlit):
        canvas.put(line, 0, text, FAINT)
        if 1 <= line <= rows:
            canvas.put(line, _LEFT, text[_LEFT:], f"dim {colour}")

    def place(square: Square) -> tuple[int, int]:
        row, column = locate(square)
        return rows - row, _LEFT + _PITCH * column

    for line, column in map(place, board.track_at.get(piece.square, ())):
        canvas.put(line, column, lit[line][column : column + _PITCH], f"bold {colour}")
    line, column = place(piece.goal)
    upward = line == 1
    canvas.put(line + (-1 if upward else 1), column - 1, "[↑] OUT" if upward else "[↓] OUT", f"bold {INK}")
    for square, (sign, style) in signs.items():
        if square in board.track_at:
            line, column = place(square)
        else:  # Out of the door.
            line, column = 0 if upward else rows + 1, place(piece.goal)[1]
        canvas.put(line, column - 1, sign, style)
    return canvas.lines()


def prospect(board: Board, piece: Piece) -> str:
    """How far toward its door a piece's square leads on a board."""
    track = board.track_at[piece.square]
    if piece.goal in track:
        return "leads out!"
    best = min((piece.square, *track), key=lambda square: rows_between(square, piece.goal))
    return "no further" if best == piece.square else f"to row {best[0]}"


def rows_between(one: Square, other: Square) -> int:
    """How many rows apart two squares are."""
    return abs(locate(one)[0] - locate(other)[0])
