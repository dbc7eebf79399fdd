"""Makes Minotaur's one-sheet kit, which passes for dotted paper.

Folded in half both ways and torn, it gives each player a key to hide and a map to leave on the desk.
A player's half is drawn below the origin, which is the middle of the page. The other is the same, turned.
"""

from collections.abc import Sequence
from itertools import product

from clew.errors import IllegalError
from clew.grid import DIRECTIONS, row_name
from clew.i18n import say
from clew.minotaur.house_rules import STANDARD_RULES
from clew.minotaur.mazes.maze import SIZES
from clew.paper.pdf_writer import LIGHT_GREY, PAGE, WHITE, Box, PaperSize, PdfWriter, Point, Text

ONE_SHEET_SIZES = range(SIZES[0], 13)  #: At 12 the dots are 5 mm apart, as on ordinary dotted paper.

_INK = 0.5
_FAINT = 0.75
_SMALL_PRINT = 5.8
_WIDEST_SPACING = 7.0
_GRID_REACH = 68.5  #: How far a grid may reach from either fold.
_FOLD_MARGIN = 5.0
_STRIP = 83.0  #: How far from the upright fold the compasses, signs and die stand.
_TEXT_BOX = Box(_FOLD_MARGIN, -PAGE.height / 2, PAGE.width / 2 - _FOLD_MARGIN, 52)
_FACES = range(1, 5)


def silent_roll(hidden: int, shown: int) -> int:
    """The roll that two numbers from 1 to 4 make. Whatever one is, the other's four give every roll once."""
    return (hidden + shown - 1) % len(_FACES) + 1


def one_sheet_kit(
    width: int, height: int, paper: PaperSize = "a4", font: bytes | None = None, glint: bool = False
) -> bytes:
    """Makes the PDF. Raises `IllegalError` for grids that do not fit."""
    if width not in ONE_SHEET_SIZES or height not in ONE_SHEET_SIZES:
        raise IllegalError("kit.one-sheet-size", least=ONE_SHEET_SIZES[0], most=ONE_SHEET_SIZES[-1])
    spacing = min(_WIDEST_SPACING, _GRID_REACH / (max(width, height) + 1.5))
    pdf = PdfWriter(say("paper.minotaur.name"), paper, font)
    with pdf.plain_page():
        for degrees in 0, 180:
            with pdf.transformed(PAGE.centre, degrees=degrees):
                _draw_half(pdf, width, height, spacing, glint)
    return pdf.to_bytes()


def _draw_half(pdf: PdfWriter, width: int, height: int, spacing: float, glint: bool) -> None:
    rules_height = _draw_rules(pdf, glint)
    bottom = -(height + 1.5) * spacing
    for left, name in (
        (-(width + 1.5) * spacing, "paper.one-sheet.key"),
        (1.5 * spacing, "paper.one-sheet.map"),
    ):
        with pdf.transformed((left, bottom)):
            _draw_grid(pdf, say(name), width, height, spacing)
    _draw_dots(pdf, spacing, PAGE.height / 2 - rules_height - 2)
    for x in -_STRIP, _STRIP:
        _draw_compass(pdf, (x, -16))
    _draw_signs(pdf, (_STRIP, -34))
    _draw_die(pdf, (_STRIP, -52))
    _draw_knock_backs(pdf, (_STRIP, -69))
    edge = PAGE.width / 2 - 0.1
    for start, end in ((edge - 2, 0), (edge, 0)), ((0, -2), (0, 0)), ((0, -126.5), (0, -128.5)):
        pdf.line([start, end], 0.15, LIGHT_GREY)


def _draw_rules(pdf: PdfWriter, glint: bool) -> float:
    """Draws the small print along the edge, with what a designer needs on the key. Returns its height."""
    on_key = ["paper.one-sheet.tear", "paper.one-sheet.design", "maze.hand-check", "paper.one-sheet.show"]
    on_map = ["paper.one-sheet.roll", "paper.one-sheet.move", "paper.one-sheet.fight", "paper.one-sheet.win"]
    if glint:
        on_map.append("paper.one-sheet.glint")
    columns = [
        [Text(say(key), _SMALL_PRINT, grey=_INK, gap=0.2) for key in keys] for keys in (on_key, on_map)
    ]
    scale = min(pdf.scale_to_fit(_TEXT_BOX, column) for column in columns)
    height = max(pdf.text_height(column, _TEXT_BOX.width, scale) for column in columns)
    for left, column in zip((-PAGE.width / 2, _TEXT_BOX.left), columns, strict=True):
        pdf.paragraphs(_TEXT_BOX._replace(left=left, height=height), column, scale)
    return height


def _draw_dots(pdf: PdfWriter, spacing: float, depth: float) -> None:
    """Fills the half with even dots, so that each fold runs midway between two lines of them."""
    reach = (int((PAGE.width / 2 - 0.3) / spacing - 0.5) + 0.5) * spacing
    for row in range(int(depth / spacing + 0.5)):
        y = -(row + 0.5) * spacing
        pdf.line([(-reach, y), (reach + 0.02, y)], 0.5, _INK, dash=(0.01, spacing - 0.01))


def _draw_grid(pdf: PdfWriter, name: str, width: int, height: int, spacing: float) -> None:
    """Outlines a grid among the dots, from the origin, and names its rows and columns."""
    pdf.rectangle(Box(0, 0, width * spacing, height * spacing), 0, None, _FAINT, 0.1)
    pdf.label((0, height * spacing + 2.2), _small(name), align=0, widest=width * spacing)
    for column in range(width):
        pdf.label(((column + 0.5) * spacing, -2), _small(str(column + 1)))
    for row in range(height):
        pdf.label((-2, (row + 0.5) * spacing), _small(row_name(row)))


def _draw_compass(pdf: PdfWriter, centre: Point) -> None:
    with pdf.transformed(centre):
        _clear(pdf, 21)
        pdf.circle((0, 0), 1.2, None, LIGHT_GREY, 0.15)
        for direction, (up, right) in DIRECTIONS.items():
            pdf.line([(2.5 * right, 2.5 * up), (5.5 * right, 5.5 * up)], 0.15, LIGHT_GREY)
            pdf.label((8 * right, 8 * up), _small(say("paper.symbol.direction", direction=direction)))


def _draw_signs(pdf: PdfWriter, centre: Point) -> None:
    """Draws horns and a gem, each simple enough to copy in pencil."""
    horns: Sequence[Point] = [(-2, 2), (-2, 0.4), (-1, -0.3), (0, -2), (1, -0.3), (2, 0.4), (2, 2)]
    gem: Sequence[Point] = [(0, 2), (1.7, 0), (0, -2), (-1.7, 0), (0, 2)]
    with pdf.transformed(centre):
        _clear(pdf, 15)
        for y, outline, name in (3.5, horns, "paper.sheet.minotaur"), (-3, gem, "paper.sheet.treasure"):
            with pdf.transformed((-7, y)):
                pdf.line(outline, 0.2, _INK)
                pdf.label((3.5, 0), _small(say(name)), align=0, widest=14)


def _draw_die(pdf: PdfWriter, centre: Point) -> None:
    """Draws the table of rolls, with one player's number along the top and the other's down the side."""
    cell = 3.6
    with pdf.transformed(centre):
        _clear(pdf, 21)
        for row, column in product(range(5), repeat=2):
            if row or column:
                number = silent_roll(row, column) if row and column else row + column
                pdf.label(((column - 2) * cell, (2 - row) * cell), _small(str(number)))
        pdf.line([(-2.4 * cell, 1.5 * cell), (2.4 * cell, 1.5 * cell)], 0.1, LIGHT_GREY)
        pdf.line([(-1.5 * cell, 2.4 * cell), (-1.5 * cell, -2.4 * cell)], 0.1, LIGHT_GREY)


def _draw_knock_backs(pdf: PdfWriter, centre: Point) -> None:
    with pdf.transformed(centre):
        _clear(pdf, 13)
        pdf.label((0, 4), _small(say("paper.sheet.knock-backs")), widest=20)
        for cell in Box(-9, -5, 18, 7).cells(STANDARD_RULES.knockback_limit // 2, 2):
            pdf.circle(cell.centre, 1, None, LIGHT_GREY, 0.12)


def _clear(pdf: PdfWriter, height: float) -> None:
    """Takes the dots from behind a drawing in a strip."""
    pdf.rectangle(Box(-11.3, -height / 2, 22.6, height), 0, WHITE)


def _small(words: str) -> Text:
    return Text(words, 5.2, grey=_INK)
