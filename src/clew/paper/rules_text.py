"""Lays a game's rules out on one page, with room for an illustrated example at the bottom."""

from collections.abc import Mapping, Sequence

from clew.i18n import say
from clew.paper.pdf_writer import BODY, LIGHT_GREY, Box, PdfWriter, Text

#: Catalogue keys: each heading, and the paragraphs under it.
Column = Mapping[str, Sequence[str]]

_EXAMPLE_HEIGHT = 48.0
_GUTTER = 9.0


def draw_rules_text(pdf: PdfWriter, columns: tuple[Column, Column], example_key: str) -> None:
    """Draws two columns of rules and the example's text, all at one scale that fits the page."""
    width = (BODY.width - _GUTTER) / 2
    boxes = [
        Box(left, _EXAMPLE_HEIGHT + 3, width, BODY.height - _EXAMPLE_HEIGHT - 7)
        for left in (0, width + _GUTTER)
    ]
    texts = [[text for section in column.items() for text in _section_texts(*section)] for column in columns]
    scale = min(map(pdf.scale_to_fit, boxes, texts))
    for box, column in zip(boxes, texts, strict=True):
        pdf.paragraphs(box, column, scale)
    for y in BODY.top, _EXAMPLE_HEIGHT:
        pdf.line([(0.2, y), (BODY.right - 0.2, y)], 0.25, LIGHT_GREY)
    example_box = Box(width + _GUTTER, 0, width, _EXAMPLE_HEIGHT - 8)
    pdf.paragraphs(example_box, _section_texts("paper.example-heading", [example_key]), scale)


def _section_texts(heading: str, paragraphs: Sequence[str]) -> list[Text]:
    """A heading and its paragraphs, looked up by their catalogue keys."""
    return [Text(say(heading), 14, bold=True, gap=1), *(Text(say(key), 11, gap=0.5) for key in paragraphs)]
