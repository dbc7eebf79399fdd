"""Draws Minotaur's compasses and tokens, to cut out."""

from itertools import pairwise

from clew.grid import DIRECTIONS
from clew.i18n import say
from clew.paper import symbols
from clew.paper.pdf_writer import (
    BLACK,
    BODY,
    DARK_GREY,
    LIGHT_GREY,
    PALE_GREY,
    WHITE,
    Box,
    PdfWriter,
    Point,
    Text,
)

_TOKEN_SIZE = 20.0


def add_compass_page(pdf: PdfWriter, square_size: float) -> None:
    """Adds a page with a compass, its tokens and two markers for each of two players."""
    with pdf.page(say("paper.compass.title"), say("paper.compass.note")):
        for seat, half in enumerate(BODY.cells(1, 2)):
            card = Box(0.5, half.bottom + 6, 108, 108)
            _draw_compass(pdf, card)
            *wall_tokens, own_token = Box(118, card.top - 58, 70, 50).cells(3, 2)
            pdf.label(
                (120, card.top - 3), Text(say("paper.compass.tokens-heading"), bold=True), align=0, widest=68
            )
            for cell in *wall_tokens, own_token:
                pdf.circle(cell.centre, _TOKEN_SIZE / 2, None, DARK_GREY, 0.2)
            for cell in wall_tokens:
                _draw_bricks(pdf, cell.centre)
            symbols.draw_piece(pdf, own_token.centre, _TOKEN_SIZE * 0.8, seat)
            pdf.label(
                (120, card.bottom + 32),
                Text(say("paper.compass.markers-heading"), bold=True),
                align=0,
                widest=68,
            )
            size = min(_TOKEN_SIZE, square_size * 0.85)
            for explorer, cell in enumerate(Box(118, card.bottom + 2, 70, 25).cells(3, 1)[:2]):
                pdf.circle(cell.centre, size / 2, None, DARK_GREY, 0.2)
                symbols.draw_piece(pdf, cell.centre, size * 0.8, explorer)


def _draw_compass(pdf: PdfWriter, card: Box) -> None:
    pdf.rectangle(card, 5, None, BLACK)
    pdf.label((card.left + 6, card.top - 8), Text(say("paper.compass.heading"), 12, bold=True), align=0)
    pdf.label(
        (card.centre[0], card.bottom + 6),
        Text(say("paper.compass.instruction"), 8.5, grey=DARK_GREY),
        widest=card.width - 8,
    )
    with pdf.transformed((card.centre[0], card.centre[1] + 1)):
        pdf.circle((0, 0), 42, PALE_GREY)
        pdf.circle((0, 0), _TOKEN_SIZE / 2 + 1, WHITE, LIGHT_GREY)
        pdf.label((0, 0), Text(say("paper.compass.you"), 12, grey=DARK_GREY), widest=16)
        for direction, (up, right) in DIRECTIONS.items():
            pdf.circle((27 * right, 27 * up), _TOKEN_SIZE / 2 + 1, WHITE, BLACK, 0.5)
            letter = say("paper.symbol.direction", direction=direction)
            pdf.label((27 * right, 27 * up), Text(letter, 22, bold=True))


def _draw_bricks(pdf: PdfWriter, point: Point) -> None:
    with pdf.transformed(point):
        for row, joints in enumerate([(-6, 0, 6), (-6, -3, 3, 6), (-6, 0, 6)]):
            for left, right in pairwise(joints):
                pdf.rectangle(Box(left, 3.2 * row - 4.8, right - left, 3.2).inset(0.25), 0.3, BLACK)
