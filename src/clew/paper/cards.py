"""Riddle cards, to cut out. A card with too much to say in readable type is made larger."""

from collections.abc import Sequence
from itertools import product

from clew.paper.pen import BODY, DARK, FAINT, Box, Pen, Text
from clew.riddles.card import Card

#: Cards across and down a page, from the usual size to the largest.
_GRIDS = (3, 4), (2, 2), (1, 1)
_SHEET = BODY.inset(4)
_READABLE = 0.75  #: The furthest that type shrinks while a larger card is to be had.
_BETWEEN = 4.0  #: From the riddle to the reader's part.


def card_pages(pen: Pen, cards: Sequence[Card]) -> None:
    """Pages of cards, with those of one size together."""
    piles: dict[tuple[int, int], list[tuple[int, Card]]] = {grid: [] for grid in _GRIDS}
    for number, card in enumerate(cards, 1):
        piles[next((grid for grid in _GRIDS[:-1] if _fits(pen, card, grid)), _GRIDS[-1])].append(
            (number, card)
        )
    for grid, pile in piles.items():
        cells = _SHEET.cells(*grid)
        for first in range(0, len(pile), len(cells)):
            with pen.page("Riddle cards", "Cut from mark to mark. Only the reader looks at a card."):
                _cut_marks(pen, *grid)
                for cell, (number, card) in zip(cells, pile[first : first + len(cells)], strict=False):
                    _draw(pen, cell, number, card)


def _riddle(card: Card) -> list[Text]:
    return [Text(card.question, 9)]


def _for_the_reader(card: Card) -> list[Text]:
    clues = card.clues_to_give
    return [
        Text(card.answer, 9, bold=True),
        *([Text(f"Also: {'; '.join(card.also)}", 7, grey=DARK)] if card.also else []),
        *(
            Text(f"Clue{f' {number}' if len(clues) > 1 else ''}: {clue}", 7, gap=0.3)
            for number, clue in enumerate(clues, 1)
        ),
    ]


def _room(cell: Box) -> Box:
    """Where the words go, less the space between their two parts."""
    inner = cell.inset(4.5)
    return inner._replace(height=inner.height - 3.5 - _BETWEEN)


def _fits(pen: Pen, card: Card, grid: tuple[int, int]) -> bool:
    room = _room(_SHEET.cells(*grid)[0])
    return pen.depth(_riddle(card) + _for_the_reader(card), room.width, _READABLE) <= room.height


def _draw(pen: Pen, cell: Box, number: int, card: Card) -> None:
    room, riddle, rest = _room(cell), _riddle(card), _for_the_reader(card)
    scale = pen.scale_to_fit(room, riddle + rest)
    foot = room._replace(height=pen.depth(rest, room.width, scale))
    pen.panel(cell.inset(1.8), 3, None, DARK)
    pen.label((room.left, cell.top - 5.3), Text(f"Riddle {number}", 6, grey=DARK), align=0)
    pen.label((room.right, cell.top - 5.3), Text(card.level or "", 6, grey=DARK), align=1)
    pen.write(room._replace(bottom=room.bottom + _BETWEEN), riddle, scale)
    pen.line([(room.left, foot.top + 1.5), (room.right, foot.top + 1.5)], 0.2, FAINT)
    pen.write(foot, rest, scale)


def _cut_marks(pen: Pen, across: int, down: int) -> None:
    """A cross at every corner, with longer arms outside the sheet of cards."""
    for column, row in product(range(across + 1), range(down + 1)):
        x, y = _SHEET.left + _SHEET.width * column / across, _SHEET.bottom + _SHEET.height * row / down
        west, east, south, north = (
            3.8 if outer else 1.5 for outer in (column == 0, column == across, row == 0, row == down)
        )
        pen.line([(x - west, y), (x + east, y)], 0.15)
        pen.line([(x, y - south), (x, y + north)], 0.15)
