"""Enigma's boards, one a page."""

from collections.abc import Sequence

from clew.enigma.boards.board import BOARDS_IN_A_SET, COLUMNS, Board, doors
from clew.grid import Square, locate, row_name
from clew.paper.pen import BLACK, BODY, DARK, FAINT, PAGE, PALE, WHITE, Box, Pen, Point, Text

_LABELS = 4.0  #: The room beside a board for the letters of its rows.
_RIM = 0.1  #: Of a square: the ground that shows round the outer tracks.
_TRACK = 0.76  #: Of a square: the width of a track.
_DOOR = 11.0  #: The room above and below a board for a door.

_REMINDERS = (
    ("Roll", "Go either way along your track. A dead end stops you. To get out, roll past the door."),
    ("Or solve a riddle", "Swap your board for any other, then roll. Every piece stays on its square."),
    ("With a clue", "If you solve it you still swap, but you do not roll. A miss ends your turn."),
)


def square_size(rows: int) -> float:
    """The largest square at which a board fits its page."""
    across, down = PAGE.width - _LABELS, BODY.height + 2 - _DOOR
    return min(across / (COLUMNS + 2 * _RIM), down / (rows + 2 * _RIM))


def board_page(pen: Pen, board: Board, number: int, rows: int) -> None:
    """A board with its doors, and a reminder of the turn if there is room for one."""
    size = square_size(rows)
    width, height = COLUMNS * size, rows * size
    spare = BODY.height - height - 2 * _DOOR
    foot = 24 if spare > 30 else 0
    left, bottom = (PAGE.width + _LABELS - width) / 2, foot + _DOOR + max(_RIM * size, (spare - foot) / 2)
    with pen.page(board.name or f"Board {number}", f"Board {number} of {BOARDS_IN_A_SET}", room=75):
        with pen.at((left, bottom)):
            pen.panel(Box(0, 0, width, height).inset(-_RIM * size), size * 0.55, PALE)
            bottom_door, top_door = doors(rows)
            draw_tracks(pen, board.lines, size, {bottom_door: -1, top_door: 1})
            for row in range(rows):
                pen.label((-_RIM * size - 2.4, (row + 0.5) * size), Text(row_name(row), bold=True))
            for column in range(COLUMNS):
                if column != COLUMNS // 2:
                    pen.label(((column + 0.5) * size, -_RIM * size - 2.6), Text(str(column + 1), bold=True))
        if foot:
            for cell, (heading, words) in zip(
                Box(-3, -3, PAGE.width + 6, foot).cells(3, 1), _REMINDERS, strict=True
            ):
                pen.write(cell.inset(3), [Text(heading, bold=True), Text(words, 8.5, grey=DARK, gap=0.2)])


def draw_tracks(pen: Pen, tracks: Sequence[Sequence[Square]], size: float, exits: dict[Square, int]) -> None:
    """Tracks, with each square named. `exits` has 1 for a square below a door, and -1 for one above."""
    lines = [[centre(square, size) for square in track] for track in tracks]
    gates = []
    for square, way in exits.items():
        x, y = centre(square, size)
        gates.append((x, y + way * (size * (0.5 + _RIM) + 4.5)))
        lines.append([(x, y), (x, gates[-1][1] - way * 3)])
    for grey, weight in (BLACK, _TRACK * size + 0.45), (WHITE, _TRACK * size - 0.45):
        for line in lines:
            pen.circle(line[0], weight / 2, grey)  # A track may be a single square.
            pen.line(line, weight, grey)
    for square in (square for track in tracks for square in track):
        pen.circle(centre(square, size), size * 0.27, None, FAINT, 0.2)
        pen.label(centre(square, size), Text(square, size * 0.5, grey=DARK))
    for x, y in gates:
        pen.panel(Box(x - size * 0.62, y - 3.2, size * 1.24, 6.4), 3.2, BLACK)
        pen.label((x, y), Text("DOOR", size * 0.68, bold=True, grey=WHITE))


def centre(square: Square, size: float) -> Point:
    """The middle of a square, from the bottom left of its grid."""
    row, column = locate(square)
    return (column + 0.5) * size, (row + 0.5) * size
