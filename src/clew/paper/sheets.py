"""Minotaur's dotted sheets: the key, which holds a secret maze, and the map, which an explorer fills in."""

from clew.grid import locate, row_name
from clew.minotaur.house_rules import STANDARD_RULES
from clew.minotaur.mazes.maze import Plan
from clew.paper import figures
from clew.paper.boards import centre
from clew.paper.pen import BLACK, BODY, DARK, PALE, Box, Pen, Text

_FOOT = 46.0
_GRID = Box(7, _FOOT + 8, BODY.width - 9, BODY.height - _FOOT - 10)
_LARGEST_SQUARE = 26.0
_TURNS_IN_A_ROW = 20


def square_size(width: int, height: int) -> float:
    """The size of a square on a sheet."""
    return min(_GRID.width / width, _GRID.height / height, _LARGEST_SQUARE)


def sheet_page(pen: Pen, title: str, note: str, plan: Plan) -> None:
    """As much of a maze as a plan holds, above a compass rose, the tallies and the symbols."""
    size = square_size(plan.width, plan.height)
    x, y = _GRID.centre
    with pen.page(title, note):
        with pen.at((x - plan.width * size / 2, y - plan.height * size / 2)):
            draw_plan(pen, plan, size)
        figures.rose(pen, (24, 21), 38)
        _tallies(pen)
        _symbols(pen)


def seen_from_the_start(plan: Plan) -> Plan:
    """What an explorer knows before the first step (M7)."""
    return Plan(plan.width, plan.height, tuple(wall for wall in plan.walls if plan.start in wall), plan.start)


def draw_plan(pen: Pen, plan: Plan, size: float) -> None:
    """Dots, labels, walls and figures, from the bottom left corner."""
    width, height, weight = plan.width * size, plan.height * size, min(1.3, size / 9)
    points = min(9, size * 1.15)
    for column in range(plan.width):
        pen.line([(column * size, 0), (column * size, height)], 0.2, PALE)
        pen.label(((column + 0.5) * size, -3.8), Text(str(column + 1), points, grey=DARK))
    for row in range(plan.height):
        pen.line([(0, row * size), (width, row * size)], 0.2, PALE)
        pen.label((-4, (row + 0.5) * size), Text(row_name(row), points, grey=DARK))
    for row in range(1, plan.height):  # Very short dashes with round ends are dots, at little cost.
        pen.line([(0, row * size), (width, row * size)], weight, dash=(0.01, size - 0.01))
    pen.line([(0, 0), (width, 0), (width, height), (0, height), (0, 0)], weight)
    for one, other in plan.walls:
        (row, column), (other_row, other_column) = sorted([locate(one), locate(other)])
        corner = (column + 1) * size, (row + 1) * size
        pen.line([(other_column * size, other_row * size), corner], weight)
    placed = [(figures.start, plan.start), (figures.treasure, plan.finish)]
    for figure, square in placed + [(figures.minotaur, square) for square in plan.minotaurs]:
        if square:
            figure(pen, centre(square, size), size)


def _tallies(pen: Pen) -> None:
    limit = STANDARD_RULES.knockback_limit
    pen.label((54, 40), Text("Knock-backs", bold=True), align=0)
    for number, cell in enumerate(Box(53.5, 28, 96, 9).cells(limit, 1), 1):
        last = number == limit
        pen.circle(cell.centre, 4, None, BLACK, 0.7 if last else 0.3)
        pen.label(cell.centre, Text("out" if last else str(number), 7.5, bold=last, grey=DARK))
    pen.label((54, 21), Text("Turns", bold=True), align=0)
    for number, cell in enumerate(Box(53.5, 3, 96, 14.4).cells(_TURNS_IN_A_ROW, 3), 1):
        pen.panel(cell.inset(0.45), 0.7, None, DARK, 0.2)
        if number % 5 == 0:
            pen.label(cell.centre, Text(str(number), 5.5, grey=DARK))


def _symbols(pen: Pen) -> None:
    named = {"Start": figures.start, "Treasure": figures.treasure, "Minotaur": figures.minotaur}
    for row, (name, figure) in enumerate(named.items()):
        figure(pen, (164, 36 - 13.5 * row), 11)
        pen.label((171, 36 - 13.5 * row), Text(name, grey=DARK), align=0)
