"""Small pictures, each centred on a point and about `size` across."""

from math import cos, pi, sin

from clew.grid import DIRECTIONS
from clew.paper.pen import BLACK, FAINT, WHITE, Pen, Point, Text


def _round(radii: list[float]) -> list[Point]:
    """Corners at even angles and these distances, clockwise from north."""
    step = 2 * pi / len(radii)
    return [(radius * sin(at * step), radius * cos(at * step)) for at, radius in enumerate(radii)]


_SHAPES: tuple[list[Point], ...] = (
    _round([4.2] * 60),
    [(-3.5, -3.5), (3.5, -3.5), (3.5, 3.5), (-3.5, 3.5)],
    _round([4.9] * 4),
    [(-4.7, -2.7), (4.7, -2.7), (0, 5.2)],
    _round([5, 2.9] * 5),
    [(-2, 4.3), (2, 4.3), (2, 2), (4.3, 2), (4.3, -2), (2, -2),
     (2, -4.3), (-2, -4.3), (-2, -2), (-4.3, -2), (-4.3, 2), (-2, 2)],
)  # fmt: skip
PIECES = 2 * len(_SHAPES)


def piece(pen: Pen, point: Point, size: float, seat: int, turn: float = 0) -> None:
    """A seat's piece. Each shape comes once in black and once in white, and carries the seat's number."""
    lap, shape = divmod(seat, len(_SHAPES))
    fill, ink = (WHITE, BLACK) if (lap + shape) % 2 else (BLACK, WHITE)
    with pen.at(point, size / 10.6, turn):
        pen.shape(_SHAPES[shape], fill, weight=0.45)
        pen.label((0, 0), Text(str(seat + 1), 9, bold=True, grey=ink))


def start(pen: Pen, point: Point, size: float) -> None:
    """Where an explorer sets out."""
    with pen.at(point, size / 10):
        pen.circle((0, 0), 3.3, WHITE, BLACK, 0.5)
        pen.label((0, 0), Text("S", 12, bold=True))


def treasure(pen: Pen, point: Point, size: float) -> None:
    """A cut gem."""
    with pen.at(point, size / 10):
        pen.shape([(-2, 2.8), (2, 2.8), (3.6, 0.8), (0, -3.2), (-3.6, 0.8)], WHITE, weight=0.45)
        pen.line([(-3.6, 0.8), (3.6, 0.8)], 0.25)
        pen.line([(0, 2.8), (-1.3, 0.8), (0, -3.2), (1.3, 0.8), (0, 2.8)], 0.25)


def minotaur(pen: Pen, point: Point, size: float) -> None:
    """A bull's head."""
    with pen.at(point, size / 10):
        pen.shape(
            [(-2, 1.4), (0, 1.7), (2, 1.4), (1.4, -2.3), (0.6, -3), (-0.6, -3), (-1.4, -2.3)],
            BLACK,
            weight=0.7,
        )
        for side in -1, 1:
            pen.canvas.bezier(1.8 * side, 1.1, 3.3 * side, 1.2, 3.7 * side, 2, 3.1 * side, 3.4)
            pen.circle((0.6 * side, -2.2), 0.28, WHITE)
        for side in -1, 1:
            pen.line([(1.3 * side, 0.3), (0.7 * side, 0)], 0.5, WHITE)


def rose(pen: Pen, point: Point, size: float) -> None:
    """A compass rose, with north up."""
    with pen.at(point, size / 30):
        pen.circle((0, 0), 7.5, None, FAINT, 0.25)
        for reach, first in (6.5, 45), (11, 0):
            for turn in range(first, 360, 90):
                with pen.at((0, 0), reach, turn):
                    pen.shape([(0, 0), (0, 1), (0.18, 0.18)], BLACK, weight=0.02)
                    pen.shape([(0, 0), (0, 1), (-0.18, 0.18)], WHITE, weight=0.02)
        for direction, (up, right) in DIRECTIONS.items():
            pen.label((13.6 * right, 13.6 * up), Text(direction, 8, bold=direction == "N"))
