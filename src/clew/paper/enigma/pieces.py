"""Draws Enigma's pieces, to cut out."""

from clew.i18n import say
from clew.paper import symbols
from clew.paper.pdf_writer import (
    BLACK,
    BODY,
    DARK_GREY,
    PALE_GREY,
    Box,
    PdfWriter,
    Point,
    Text,
)

_FOLD_DASHES = (0.8, 1.2)


def add_pieces_page(pdf: PdfWriter, square_size: float) -> None:
    """Adds a page of twelve standing and twelve flat pieces, sized to fit a board's squares."""
    size = square_size - 1
    with pdf.page(say("paper.pieces.title"), say("paper.pieces.note")):
        _draw_caption(pdf, 218, say("paper.pieces.standing-heading"), say("paper.pieces.standing"))
        for seat, cell in enumerate(Box(0, 126, BODY.width, 90).cells(symbols.PIECE_COUNT, 1)):
            _draw_standing_piece(pdf, cell.centre, size, seat)
        _draw_caption(pdf, 92, say("paper.pieces.flat-heading"), say("paper.pieces.flat"))
        for seat, cell in enumerate(Box(0, 26, BODY.width, 62).cells(symbols.PIECE_COUNT // 2, 2)):
            pdf.circle(cell.centre, size / 2, None, DARK_GREY, 0.2)
            symbols.draw_piece(pdf, cell.centre, size * 0.86, seat)


def _draw_caption(pdf: PdfWriter, bottom: float, heading: str, words: str) -> None:
    pdf.paragraphs(
        Box(0, bottom, BODY.width, 14), [Text(heading, 12, bold=True), Text(words, grey=DARK_GREY, gap=0.3)]
    )


def _draw_standing_piece(pdf: PdfWriter, middle: Point, width: float, seat: int) -> None:
    """Draws a strip that folds into a tent, with the piece upright on both sides."""
    side, half = 28.0, width / 2
    with pdf.transformed(middle):
        for direction in 1, -1:
            pdf.rectangle(Box(-half, direction * (side + half) - half, width, width), 0, PALE_GREY)
            symbols.draw_piece(
                pdf, (0, direction * side * 0.42), width * 0.88, seat, degrees=90 + 90 * direction
            )
        for fold in -side, 0, side:
            pdf.line([(-half, fold), (half, fold)], 0.2, DARK_GREY, _FOLD_DASHES)
        pdf.rectangle(Box(-half, -side - width, width, 2 * (side + width)), 0, None, BLACK, 0.25)
