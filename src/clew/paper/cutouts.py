"""What moves about the table: Enigma's pieces, and Minotaur's compasses and tokens."""

from itertools import pairwise

from clew.grid import DIRECTIONS
from clew.paper import figures
from clew.paper.pen import BLACK, BODY, DARK, FAINT, PALE, WHITE, Box, Pen, Point, Text

_FOLD = (0.8, 1.2)
_TOKEN = 20.0


def pieces_page(pen: Pen, square: float) -> None:
    """Twelve pieces that fit squares of that size, both to stand up and to lie flat."""
    size = square - 1
    with pen.page(
        "Pieces", "Take one each, of either kind. Pawns from another game, or buttons, do as well."
    ):
        _caption(
            pen,
            218,
            "To stand",
            "Cut out a strip and fold it back on the dashes. Glue one grey end over the other.",
        )
        for seat, cell in enumerate(Box(0, 126, BODY.width, 90).cells(figures.PIECES, 1)):
            _standing(pen, cell.centre, size, seat)
        _caption(
            pen,
            92,
            "To lie flat",
            "Cut round the rings. They are easier to pick up if you stick them on card.",
        )
        for seat, cell in enumerate(Box(0, 26, BODY.width, 62).cells(figures.PIECES // 2, 2)):
            pen.circle(cell.centre, size / 2, None, DARK, 0.2)
            figures.piece(pen, cell.centre, size * 0.86, seat)


def compass_page(pen: Pen, square: float) -> None:
    """For each of two players: a compass, its tokens, and markers for squares of that size."""
    with pen.page("Compasses and tokens", "One set for each player. Cut round the outlines, or use coins."):
        for seat, half in enumerate(BODY.cells(1, 2)):
            card = Box(0.5, half.bottom + 6, 108, 108)
            _compass(pen, card)
            *walls, you = Box(118, card.top - 58, 70, 50).cells(3, 2)
            pen.label((120, card.top - 3), Text("For the compass", bold=True), align=0)
            for cell in *walls, you:
                pen.circle(cell.centre, _TOKEN / 2, None, DARK, 0.2)
            for cell in walls:
                _bricks(pen, cell.centre)
            figures.piece(pen, you.centre, _TOKEN * 0.8, seat)
            pen.label((120, card.bottom + 32), Text("For the key and the map", bold=True), align=0)
            size = min(_TOKEN, square * 0.85)
            for explorer, cell in enumerate(Box(118, card.bottom + 2, 70, 25).cells(3, 1)[:2]):
                pen.circle(cell.centre, size / 2, None, DARK, 0.2)
                figures.piece(pen, cell.centre, size * 0.8, explorer)


def _caption(pen: Pen, bottom: float, heading: str, words: str) -> None:
    pen.write(Box(0, bottom, BODY.width, 14), [Text(heading, 12, bold=True), Text(words, grey=DARK, gap=0.3)])


def _standing(pen: Pen, middle: Point, width: float, seat: int) -> None:
    """A strip that folds into a tent, with the piece upright on both sides."""
    side, half = 28.0, width / 2
    with pen.at(middle):
        for way in 1, -1:
            pen.panel(Box(-half, way * (side + half) - half, width, width), 0, PALE)
            figures.piece(pen, (0, way * side * 0.42), width * 0.88, seat, turn=90 + 90 * way)
        for fold in -side, 0, side:
            pen.line([(-half, fold), (half, fold)], 0.2, DARK, _FOLD)
        pen.panel(Box(-half, -side - width, width, 2 * (side + width)), 0, None, BLACK, 0.25)


def _compass(pen: Pen, card: Box) -> None:
    pen.panel(card, 5, None, BLACK)
    pen.label((card.left + 6, card.top - 8), Text("Compass", 12, bold=True), align=0)
    pen.label(
        (card.centre[0], card.bottom + 6), Text("A token on every side that is a wall.", 8.5, grey=DARK)
    )
    with pen.at((card.centre[0], card.centre[1] + 1)):
        pen.circle((0, 0), 42, PALE)
        pen.circle((0, 0), _TOKEN / 2 + 1, WHITE, FAINT)
        pen.label((0, 0), Text("You", 12, grey=DARK))
        for direction, (up, right) in DIRECTIONS.items():
            pen.circle((27 * right, 27 * up), _TOKEN / 2 + 1, WHITE, BLACK, 0.5)
            pen.label((27 * right, 27 * up), Text(direction, 22, bold=True))


def _bricks(pen: Pen, point: Point) -> None:
    with pen.at(point):
        for row, joints in enumerate([(-6, 0, 6), (-6, -3, 3, 6), (-6, 0, 6)]):
            for left, right in pairwise(joints):
                pen.panel(Box(left, 3.2 * row - 4.8, right - left, 3.2).inset(0.25), 0.3, BLACK)
