"""Draws the pieces and the map symbols, each centred on a point and about `size` across."""

from math import cos, pi, sin

from clew.grid import DIRECTIONS, Square, locate
from clew.i18n import say
from clew.paper.pdf_writer import BLACK, LIGHT_GREY, WHITE, PdfWriter, Point, Text


def _radial_points(radii: list[float]) -> list[Point]:
    """Points at these distances from the origin, at even angles clockwise from north."""
    step = 2 * pi / len(radii)
    return [(radius * sin(at * step), radius * cos(at * step)) for at, radius in enumerate(radii)]


_SHAPES: tuple[list[Point], ...] = (
    _radial_points([4.2] * 60),
    [(-3.5, -3.5), (3.5, -3.5), (3.5, 3.5), (-3.5, 3.5)],
    _radial_points([4.9] * 4),
    [(-4.7, -2.7), (4.7, -2.7), (0, 5.2)],
    _radial_points([5, 2.9] * 5),
    [(-2, 4.3), (2, 4.3), (2, 2), (4.3, 2), (4.3, -2), (2, -2),
     (2, -4.3), (-2, -4.3), (-2, -2), (-4.3, -2), (-4.3, 2), (-2, 2)],
)  # fmt: skip
PIECE_COUNT = 2 * len(_SHAPES)


def draw_piece(pdf: PdfWriter, point: Point, size: float, seat: int, degrees: float = 0) -> None:
    """Draws a seat's numbered piece. Each shape comes once in black and once in white."""
    repeat, shape = divmod(seat, len(_SHAPES))
    fill, ink = (WHITE, BLACK) if (repeat + shape) % 2 else (BLACK, WHITE)
    with pdf.transformed(point, size / 10.6, degrees):
        pdf.polygon(_SHAPES[shape], fill, weight=0.45)
        pdf.label((0, 0), Text(str(seat + 1), 9, bold=True, grey=ink))


def draw_start(pdf: PdfWriter, point: Point, size: float) -> None:
    """Draws a maze's start, as a letter in a circle."""
    with pdf.transformed(point, size / 10):
        pdf.circle((0, 0), 3.3, WHITE, BLACK, 0.5)
        pdf.label((0, 0), Text(say("paper.symbol.start-letter"), 12, bold=True))


def draw_treasure(pdf: PdfWriter, point: Point, size: float) -> None:
    """Draws the treasure, as a cut gem."""
    with pdf.transformed(point, size / 10):
        pdf.polygon([(-2, 2.8), (2, 2.8), (3.6, 0.8), (0, -3.2), (-3.6, 0.8)], WHITE, weight=0.45)
        pdf.line([(-3.6, 0.8), (3.6, 0.8)], 0.25)
        pdf.line([(0, 2.8), (-1.3, 0.8), (0, -3.2), (1.3, 0.8), (0, 2.8)], 0.25)


def draw_minotaur(pdf: PdfWriter, point: Point, size: float) -> None:
    """Draws a minotaur, as a bull's head."""
    with pdf.transformed(point, size / 10):
        pdf.polygon(
            [(-2, 1.4), (0, 1.7), (2, 1.4), (1.4, -2.3), (0.6, -3), (-0.6, -3), (-1.4, -2.3)],
            BLACK,
            weight=0.7,
        )
        for side in -1, 1:
            pdf.canvas.bezier(1.8 * side, 1.1, 3.3 * side, 1.2, 3.7 * side, 2, 3.1 * side, 3.4)
            pdf.circle((0.6 * side, -2.2), 0.28, WHITE)
        for side in -1, 1:
            pdf.line([(1.3 * side, 0.3), (0.7 * side, 0)], 0.5, WHITE)


def draw_compass_rose(pdf: PdfWriter, point: Point, size: float) -> None:
    """Draws a compass rose, with north up."""
    with pdf.transformed(point, size / 30):
        pdf.circle((0, 0), 7.5, None, LIGHT_GREY, 0.25)
        for reach, first in (6.5, 45), (11, 0):
            for degrees in range(first, 360, 90):
                with pdf.transformed((0, 0), reach, degrees):
                    pdf.polygon([(0, 0), (0, 1), (0.18, 0.18)], BLACK, weight=0.02)
                    pdf.polygon([(0, 0), (0, 1), (-0.18, 0.18)], WHITE, weight=0.02)
        for direction, (up, right) in DIRECTIONS.items():
            letter = say("paper.symbol.direction", direction=direction)
            pdf.label((13.6 * right, 13.6 * up), Text(letter, 8, bold=direction == "N"))


def square_centre(square: Square, size: float) -> Point:
    """The middle of a square, from the bottom left of its grid."""
    row, column = locate(square)
    return (column + 0.5) * size, (row + 0.5) * size
