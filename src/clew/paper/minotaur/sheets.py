"""Draws Minotaur's dotted sheets: the key, with a secret maze, and the map that an explorer fills in."""

from collections.abc import Mapping

from clew.grid import Square, locate, row_name
from clew.i18n import say
from clew.minotaur.house_rules import STANDARD_RULES
from clew.minotaur.mazes.plan import Plan
from clew.paper import symbols
from clew.paper.pdf_writer import BLACK, BODY, DARK_GREY, PALE_GREY, WHITE, Box, PdfWriter, Text
from clew.paper.symbols import square_centre

_FOOTER_HEIGHT = 46.0
_GRID_AREA = Box(7, _FOOTER_HEIGHT + 8, BODY.width - 9, BODY.height - _FOOTER_HEIGHT - 10)
_LARGEST_SQUARE = 26.0
_TURNS_IN_A_ROW = 20


def square_size(width: int, height: int) -> float:
    """The size of a square on a sheet."""
    return min(_GRID_AREA.width / width, _GRID_AREA.height / height, _LARGEST_SQUARE)


def add_sheet_page(
    pdf: PdfWriter, title: str, note: str, plan: Plan, glints: Mapping[Square, int] = {}
) -> None:
    """Adds a page with a plan's grid and any glints, above a compass rose, the tallies and a legend."""
    size = square_size(plan.width, plan.height)
    x, y = _GRID_AREA.centre
    with pdf.page(title, note):
        with pdf.transformed((x - plan.width * size / 2, y - plan.height * size / 2)):
            draw_plan(pdf, plan, size)
            _draw_glints(pdf, plan, size, glints)
        symbols.draw_compass_rose(pdf, (24, 21), 38)
        _draw_tallies(pdf)
        _draw_legend(pdf)


def visible_from_start(plan: Plan) -> Plan:
    """The plan with only what an explorer knows at first: the start and its walls (M7)."""
    return Plan(plan.width, plan.height, tuple(wall for wall in plan.walls if plan.start in wall), plan.start)


def draw_plan(pdf: PdfWriter, plan: Plan, size: float) -> None:
    """Draws a plan's dots, labels, walls and symbols, with its bottom left corner at the origin."""
    width, height, weight = plan.width * size, plan.height * size, min(1.3, size / 9)
    font_size = min(9, size * 1.15)
    for column in range(plan.width):
        pdf.line([(column * size, 0), (column * size, height)], 0.2, PALE_GREY)
        pdf.label(((column + 0.5) * size, -3.8), Text(str(column + 1), font_size, grey=DARK_GREY))
    for row in range(plan.height):
        pdf.line([(0, row * size), (width, row * size)], 0.2, PALE_GREY)
        pdf.label((-4, (row + 0.5) * size), Text(row_name(row), font_size, grey=DARK_GREY))
    for row in range(1, plan.height):  # Tiny round dashes look like dots, and keep the file small.
        pdf.line([(0, row * size), (width, row * size)], weight, dash=(0.01, size - 0.01))
    pdf.line([(0, 0), (width, 0), (width, height), (0, height), (0, 0)], weight)
    for one, other in plan.walls:
        (row, column), (other_row, other_column) = sorted([locate(one), locate(other)])
        corner = (column + 1) * size, (row + 1) * size
        pdf.line([(other_column * size, other_row * size), corner], weight)
    placed = [(symbols.draw_start, plan.start), (symbols.draw_treasure, plan.finish)]
    for draw_symbol, square in placed + [(symbols.draw_minotaur, square) for square in plan.minotaurs]:
        if square:
            draw_symbol(pdf, square_centre(square, size), size)


def _draw_glints(pdf: PdfWriter, plan: Plan, size: float, glints: Mapping[Square, int]) -> None:
    """Numbers the squares. Beside a symbol the number is smaller, and in a corner that is cleared for it."""
    font_size = min(13, size * 1.3)
    for square, steps in glints.items():
        x, y = square_centre(square, size)
        if square == plan.start or square in plan.minotaurs:
            corner = x + size * 0.29, y - size * 0.29
            pdf.circle(corner, size * 0.16, WHITE, None)
            pdf.label(corner, Text(str(steps), min(11, size * 0.8), bold=True))
        else:
            pdf.label((x, y), Text(str(steps), font_size, grey=DARK_GREY))


def _draw_tallies(pdf: PdfWriter) -> None:
    limit = STANDARD_RULES.knockback_limit
    pdf.label((54, 40), Text(say("paper.sheet.knock-backs"), bold=True), align=0)
    for number, cell in enumerate(Box(53.5, 28, 96, 9).cells(limit, 1), 1):
        last = number == limit
        pdf.circle(cell.centre, 4, None, BLACK, 0.7 if last else 0.3)
        caption = say("paper.sheet.out") if last else str(number)
        pdf.label(cell.centre, Text(caption, 7.5, bold=last, grey=DARK_GREY), widest=6.5)
    pdf.label((54, 21), Text(say("paper.sheet.turns"), bold=True), align=0)
    for number, cell in enumerate(Box(53.5, 3, 96, 14.4).cells(_TURNS_IN_A_ROW, 3), 1):
        pdf.rectangle(cell.inset(0.45), 0.7, None, DARK_GREY, 0.2)
        if number % 5 == 0:
            pdf.label(cell.centre, Text(str(number), 5.5, grey=DARK_GREY))


def _draw_legend(pdf: PdfWriter) -> None:
    named = {
        say("paper.sheet.start"): symbols.draw_start,
        say("paper.sheet.treasure"): symbols.draw_treasure,
        say("paper.sheet.minotaur"): symbols.draw_minotaur,
    }
    for row, (name, draw_symbol) in enumerate(named.items()):
        draw_symbol(pdf, (164, 36 - 13.5 * row), 11)
        pdf.label((171, 36 - 13.5 * row), Text(name, grey=DARK_GREY), align=0, widest=17)
