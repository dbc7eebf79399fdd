"""Makes a PDF of Enigma puzzles, three to a page, with their solutions on pages of their own."""

from collections.abc import Sequence

from clew.enigma.boards.board import COLUMNS, doors
from clew.enigma.boards.movement import Leg
from clew.enigma.puzzles.generator import new_puzzle
from clew.enigma.puzzles.puzzle import Puzzle, best_way
from clew.grid import row_name
from clew.i18n import message, say
from clew.paper.pdf_writer import BLACK, BODY, DARK_GREY, PALE_GREY, WHITE, Box, PaperSize, PdfWriter, Text
from clew.paper.symbols import square_centre

_ON_A_PAGE = 3
_SQUARE = 4.4
_TRACK_WIDTH = 0.66 * _SQUARE
_HEADING = 9.0  #: The height kept above a puzzle's boards.


def puzzle_sheets(seed: int, level: int, count: int, paper: PaperSize = "a4") -> bytes:
    """Makes the PDF for the puzzles of one seed and those that follow it."""
    numbered = [(index + 1, new_puzzle(seed + index, level)) for index in range(count)]
    pages = [numbered[first : first + _ON_A_PAGE] for first in range(0, count, _ON_A_PAGE)]
    pdf = PdfWriter(say("paper.enigma.name"), paper, None)
    for page in pages:
        with pdf.page(say("paper.puzzles.title", level=level), say("paper.puzzles.rules")):
            _draw_puzzles(pdf, page, solved=False)
    for page in pages:
        with pdf.page(say("paper.puzzles.solutions"), say("paper.puzzles.solutions-note")):
            _draw_puzzles(pdf, page, solved=True)
    return pdf.to_bytes()


def _draw_puzzles(pdf: PdfWriter, numbered: Sequence[tuple[int, Puzzle]], solved: bool) -> None:
    for box, (number, puzzle) in zip(BODY.cells(1, _ON_A_PAGE), numbered, strict=False):
        legs = best_way(puzzle) if solved else ()
        heading = say("paper.puzzles.heading", number=number, par=puzzle.par)
        pdf.label((0, box.top - 2), Text(heading, 11, bold=True), align=0, widest=44)
        if solved:
            pdf.label((47, box.top - 2), Text(_in_words(puzzle, legs), 8), align=0, widest=box.width - 48)
        for index, cell in enumerate(box.cells(len(puzzle.boards), 1)):
            with pdf.transformed((cell.left + 4, cell.top - _HEADING - 3 - puzzle.rows * _SQUARE)):
                _draw_board(pdf, puzzle, index)
                _draw_legs(pdf, legs, index)


def _in_words(puzzle: Puzzle, legs: Sequence[Leg]) -> str:
    return " › ".join(
        say(
            "enigma.hint.leg",
            board=message("enigma.board.name", name=puzzle.boards[leg.board].name),
            square=leg.squares[-1],
        )
        for leg in legs
    )


def _draw_board(pdf: PdfWriter, puzzle: Puzzle, index: int) -> None:
    """Draws a board with its name, labels and top door. The first has a dot where the piece starts."""
    board, height = puzzle.boards[index], puzzle.rows * _SQUARE
    start, (door_x, door_y) = (square_centre(door, _SQUARE) for door in doors(puzzle.rows))
    lines = [[square_centre(square, _SQUARE) for square in track] for track in board.lines]
    lines.append([(door_x, door_y), (door_x, height + 2)])
    for grey, weight in (DARK_GREY, _TRACK_WIDTH + 0.25), (PALE_GREY, _TRACK_WIDTH - 0.25):
        for line in lines:
            pdf.line(line, weight, grey)
    for square in board.track_at:
        pdf.circle(square_centre(square, _SQUARE), 0.25, DARK_GREY)
    pdf.rectangle(Box(door_x - 6, height + 1, 12, 4), 2, BLACK)
    pdf.label((door_x, height + 3), Text(say("paper.board.door"), 6.5, bold=True, grey=WHITE), widest=10)
    pdf.label((0.5, height + 3), Text(say("enigma.board.name", name=board.name)), align=0, widest=21)
    for row in range(puzzle.rows):
        pdf.label((-1.4, (row + 0.5) * _SQUARE), Text(row_name(row), 6))
    for column in range(COLUMNS):
        pdf.label(((column + 0.5) * _SQUARE, -1.4), Text(str(column + 1), 6))
    if index == 0:
        pdf.circle(start, 1.7, BLACK)


def _draw_legs(pdf: PdfWriter, legs: Sequence[Leg], board: int) -> None:
    """Draws the legs that lie on one board, each numbered where it begins."""
    for number, leg in enumerate(legs, 1):
        if leg.board == board:
            points = [square_centre(square, _SQUARE) for square in leg.squares]
            pdf.line(points, 1.4)
            pdf.circle(points[0], 2, BLACK)
            pdf.label(points[0], Text(str(number), 7.5, bold=True, grey=WHITE))
