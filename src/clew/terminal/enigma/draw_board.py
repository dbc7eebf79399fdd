"""Draws an Enigma board as text, with one piece's track highlighted."""

from collections.abc import Mapping

from rich.text import Text

from clew.enigma.boards.board import COLUMNS, Board
from clew.enigma.boards.write_text import BOX_CHARACTERS, draw
from clew.enigma.classic.view import Piece
from clew.grid import Square, locate
from clew.i18n import say
from clew.terminal.layout import Canvas
from clew.terminal.theme import FAINT, FOREGROUND, readable_colour

_SQUARE_WIDTH = 3
_LEFT_MARGIN = 2
_THIN_LINES = "·╵╶╷╴│╰╯╭╮─"
WIDTH = _LEFT_MARGIN + _SQUARE_WIDTH * COLUMNS


def draw_board(
    board: Board, rows: int, piece: Piece, markers: Mapping[Square, tuple[str, str]]
) -> list[Text]:
    """Draws a board with a piece's track and door. A marker is three characters and their style."""
    colour = readable_colour(board.colour)
    thin, heavy = draw(board, rows, _THIN_LINES), draw(board, rows, BOX_CHARACTERS)
    canvas = Canvas(WIDTH, len(thin))
    for line, text in enumerate(thin):
        canvas.put(line, 0, text, FAINT)
        if 1 <= line <= rows:
            canvas.put(line, _LEFT_MARGIN, text[_LEFT_MARGIN:], f"dim {colour}")

    def position(square: Square) -> tuple[int, int]:
        row, column = locate(square)
        return rows - row, _LEFT_MARGIN + _SQUARE_WIDTH * column

    for line, column in map(position, board.track_at.get(piece.square, ())):
        canvas.put(line, column, heavy[line][column : column + _SQUARE_WIDTH], f"bold {colour}")
    line, column = position(piece.goal)
    upward = line == 1
    door = ("[↑] " if upward else "[↓] ") + say("terminal.enigma.door")
    canvas.put(line + (-1 if upward else 1), column - 1, door, f"bold {FOREGROUND}")
    for square, (marker, style) in markers.items():
        if square in board.track_at:
            line, column = position(square)
        else:  # Out of the door.
            line, column = 0 if upward else rows + 1, position(piece.goal)[1]
        canvas.put(line, column - 1, marker, style)
    return canvas.lines()


def describe_reach(board: Board, piece: Piece) -> str:
    """Says how far toward its door a piece could get from its square on a board."""
    track = board.track_at[piece.square]
    if piece.goal in track:
        return say("terminal.enigma.reach.out")
    best = min((piece.square, *track), key=lambda square: rows_between(square, piece.goal))
    if best == piece.square:
        return say("terminal.enigma.reach.no-further")
    return say("terminal.enigma.reach.row", row=best[0])


def rows_between(one: Square, other: Square) -> int:
    """How many rows apart two squares are."""
    return abs(locate(one)[0] - locate(other)[0])
