"""Draws Enigma's boards, one a page."""

from collections.abc import Sequence

from clew.enigma.boards.board import BOARDS_IN_A_SET, COLUMNS, Board, doors
from clew.grid import Square, row_name
from clew.i18n import say
from clew.paper.pdf_writer import (
    BLACK,
    BODY,
    DARK_GREY,
    LIGHT_GREY,
    PAGE,
    PALE_GREY,
    WHITE,
    Box,
    PdfWriter,
    Text,
)
from clew.paper.symbols import square_centre

_ROW_LABEL_WIDTH = 4.0
_MARGIN = 0.1  #: The background that shows round the outer tracks, as a fraction of a square.
_TRACK_WIDTH = 0.76  #: As a fraction of a square.
_DOOR_HEIGHT = 11.0  #: The space kept above and below a board for a door.

#: The catalogue keys of each reminder's heading and text.
_REMINDERS = (
    ("paper.board.roll-heading", "paper.board.roll"),
    ("paper.board.riddle-heading", "paper.board.riddle"),
    ("paper.board.clue-heading", "paper.board.clue"),
)


def square_size(rows: int) -> float:
    """The largest square size at which a board fits its page."""
    across, down = PAGE.width - _ROW_LABEL_WIDTH, BODY.height + 2 - _DOOR_HEIGHT
    return min(across / (COLUMNS + 2 * _MARGIN), down / (rows + 2 * _MARGIN))


def add_board_page(
    pdf: PdfWriter, board: Board, number: int, rows: int, count: int = BOARDS_IN_A_SET
) -> None:
    """Adds a page with a board and its doors, and reminders of the rules if they fit."""
    size = square_size(rows)
    width, height = COLUMNS * size, rows * size
    free_height = BODY.height - height - 2 * _DOOR_HEIGHT
    footer = 24 if free_height > 30 else 0
    left, bottom = (
        (PAGE.width + _ROW_LABEL_WIDTH - width) / 2,
        footer + _DOOR_HEIGHT + max(_MARGIN * size, (free_height - footer) / 2),
    )
    title = say("enigma.board.name", name=board.name) or say("enigma.board.numbered", number=number)
    with pdf.page(title, say("paper.board.note", number=number, count=count), title_width=75):
        with pdf.transformed((left, bottom)):
            pdf.rectangle(Box(0, 0, width, height).inset(-_MARGIN * size), size * 0.55, PALE_GREY)
            bottom_door, top_door = doors(rows)
            draw_tracks(pdf, board.lines, size, {bottom_door: -1, top_door: 1})
            for row in range(rows):
                pdf.label((-_MARGIN * size - 2.4, (row + 0.5) * size), Text(row_name(row), bold=True))
            for column in range(COLUMNS):
                if column != COLUMNS // 2:
                    pdf.label(
                        ((column + 0.5) * size, -_MARGIN * size - 2.6), Text(str(column + 1), bold=True)
                    )
        if footer:
            _draw_reminders(pdf, Box(-3, -3, PAGE.width + 6, footer))


def _draw_reminders(pdf: PdfWriter, box: Box) -> None:
    for cell, (heading, body) in zip(box.cells(3, 1), _REMINDERS, strict=True):
        texts = [Text(say(heading), bold=True), Text(say(body), 8.5, grey=DARK_GREY, gap=0.2)]
        pdf.paragraphs(cell.inset(3), texts)


def draw_tracks(
    pdf: PdfWriter, tracks: Sequence[Sequence[Square]], size: float, exits: dict[Square, int]
) -> None:
    """Draws tracks and names their squares. `exits` maps a square to 1 for a door above, or -1 below."""
    lines = [[square_centre(square, size) for square in track] for track in tracks]
    door_centres = []
    for square, direction in exits.items():
        x, y = square_centre(square, size)
        door_centres.append((x, y + direction * (size * (0.5 + _MARGIN) + 4.5)))
        lines.append([(x, y), (x, door_centres[-1][1] - direction * 3)])
    for grey, weight in (BLACK, _TRACK_WIDTH * size + 0.45), (WHITE, _TRACK_WIDTH * size - 0.45):
        for line in lines:
            pdf.circle(line[0], weight / 2, grey)  # A track may be a single square.
            pdf.line(line, weight, grey)
    for square in (square for track in tracks for square in track):
        pdf.circle(square_centre(square, size), size * 0.27, None, LIGHT_GREY, 0.2)
        pdf.label(square_centre(square, size), Text(square, size * 0.5, grey=DARK_GREY))
    for x, y in door_centres:
        pdf.rectangle(Box(x - size * 0.62, y - 3.2, size * 1.24, 6.4), 3.2, BLACK)
        pdf.label((x, y), Text(say("paper.board.door"), size * 0.68, bold=True, grey=WHITE), widest=size)
