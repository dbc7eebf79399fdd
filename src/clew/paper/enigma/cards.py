"""Draws riddle cards to cut out. A card whose text would be too small to read is made larger."""

from collections.abc import Sequence
from itertools import product
from random import Random

from clew.i18n import say
from clew.paper.pdf_writer import BODY, DARK_GREY, LIGHT_GREY, Box, PdfWriter, Text
from clew.riddles.card import Card
from clew.riddles.choices import clue_by_letters, lettered, right_choices
from clew.riddles.drawn_card import DrawnCard

#: Cards across and down a page, from the usual size to the largest.
_GRIDS = (3, 4), (2, 2), (1, 1)
_CARD_AREA = BODY.inset(4)
_SMALLEST_SCALE = 0.75  #: Text that must shrink more than this gets a larger card, if there is one.
_ANSWER_GAP = 4.0  #: The space between the question and the answer.


def add_card_pages(pdf: PdfWriter, cards: Sequence[Card]) -> None:
    """Adds pages of cards, grouped by card size."""
    cards_by_grid: dict[tuple[int, int], list[tuple[int, DrawnCard]]] = {grid: [] for grid in _GRIDS}
    for number, each in enumerate(cards, 1):
        card = DrawnCard.of(each, Random(f"{number} {each.key}"))  # The same cards always give the same PDF.
        grid = next((grid for grid in _GRIDS[:-1] if _fits(pdf, card, grid)), _GRIDS[-1])
        cards_by_grid[grid].append((number, card))
    for grid, numbered in cards_by_grid.items():
        cells = _CARD_AREA.cells(*grid)
        for first in range(0, len(numbered), len(cells)):
            with pdf.page(say("paper.cards.title"), say("paper.cards.note")):
                _draw_cut_marks(pdf, *grid)
                for cell, (number, card) in zip(cells, numbered[first : first + len(cells)], strict=False):
                    _draw_card(pdf, cell, number, card)


def _question_texts(drawn: DrawnCard) -> list[Text]:
    """The paragraphs above a card's line: the question and any choices."""
    card = drawn.card
    choices = (Text(lettered(card.choices, at), 8, gap=0.25) for at in range(len(card.choices)))
    return [Text(card.question, 9), *choices]


def _answer_texts(drawn: DrawnCard) -> list[Text]:
    """The paragraphs below a card's line: the answer, other accepted answers and clues."""
    card, clues = drawn.card, drawn.clues
    answer, *also = [lettered(card.choices, at) for at in right_choices(card)] or (card.answer, *card.also)
    texts = [Text(answer, 9, bold=True)]
    if also:
        texts.append(Text(say("paper.cards.also", answers="; ".join(also)), 7, grey=DARK_GREY))
    if drawn.struck:
        clues = (clue_by_letters(drawn.struck),)
    for number, clue in enumerate(clues, 1):
        line = say("paper.cards.clue", count=len(clues), number=number, clue=clue)
        texts.append(Text(line, 7, gap=0.3))
    return texts


def _text_area(cell: Box) -> Box:
    """The box that a card's text must fit, less the gap between the question and the answer."""
    inner = cell.inset(4.5)
    return inner._replace(height=inner.height - 3.5 - _ANSWER_GAP)


def _fits(pdf: PdfWriter, card: DrawnCard, grid: tuple[int, int]) -> bool:
    area = _text_area(_CARD_AREA.cells(*grid)[0])
    texts = _question_texts(card) + _answer_texts(card)
    return pdf.text_height(texts, area.width, _SMALLEST_SCALE) <= area.height


def _draw_card(pdf: PdfWriter, cell: Box, number: int, drawn: DrawnCard) -> None:
    card = drawn.card
    area, question, answer = _text_area(cell), _question_texts(drawn), _answer_texts(drawn)
    scale = pdf.scale_to_fit(area, question + answer)
    answer_area = area._replace(height=pdf.text_height(answer, area.width, scale))
    title = say("paper.cards.number", number=number)
    level = say("paper.cards.level", level=card.level) if card.level else ""
    pdf.rectangle(cell.inset(1.8), 3, None, DARK_GREY)
    pdf.label((area.left, cell.top - 5.3), Text(title, 6, grey=DARK_GREY), align=0)
    pdf.label((area.right, cell.top - 5.3), Text(level, 6, grey=DARK_GREY), align=1)
    pdf.paragraphs(area._replace(bottom=area.bottom + _ANSWER_GAP), question, scale)
    pdf.line([(area.left, answer_area.top + 1.5), (area.right, answer_area.top + 1.5)], 0.2, LIGHT_GREY)
    pdf.paragraphs(answer_area, answer, scale)


def _draw_cut_marks(pdf: PdfWriter, across: int, down: int) -> None:
    """Draws a cross at every card's corners, with longer arms at the edge of the grid."""
    for column, row in product(range(across + 1), range(down + 1)):
        x = _CARD_AREA.left + _CARD_AREA.width * column / across
        y = _CARD_AREA.bottom + _CARD_AREA.height * row / down
        west, east, south, north = (
            3.8 if outer else 1.5 for outer in (column == 0, column == across, row == 0, row == down)
        )
        pdf.line([(x - west, y), (x + east, y)], 0.15)
        pdf.line([(x, y - south), (x, y + north)], 0.15)
