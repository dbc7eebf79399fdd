"""Enigma's kit: the rules, six boards, the pieces and riddle cards."""

from collections.abc import Collection, Sequence
from random import Random

from clew.enigma.boards.board import BoardSet
from clew.errors import IllegalError
from clew.paper.boards import board_page, square_size
from clew.paper.cards import card_pages
from clew.paper.cutouts import pieces_page
from clew.paper.pen import Paper, Pen
from clew.paper.rules import enigma_rules
from clew.riddles import builtin_pack
from clew.riddles.card import Card, CardLevel

USUAL_CARDS = 60
USUAL_OWN_CARDS = 240  #: Whoever brings a pack most likely wants the whole of it.


def choose_cards(
    rng: Random,
    pack: Sequence[Card] | None = None,
    levels: Collection[CardLevel] = (),
    most: int | None = None,
) -> list[Card]:
    """Cards picked at random, in their pack's order. By default they are built-in ones, of any level."""
    if most is None:
        most = USUAL_CARDS if pack is None else USUAL_OWN_CARDS
    cards = [
        card for card in (builtin_pack() if pack is None else pack) if not levels or card.level in levels
    ]
    if levels and not cards:
        raise IllegalError(f"No card in this pack has the level {' or '.join(levels)}.")
    return [cards[at] for at in sorted(rng.sample(range(len(cards)), min(most, len(cards))))]


def enigma_kit(
    board_set: BoardSet, cards: Sequence[Card], paper: Paper = "a4", font: bytes | None = None
) -> bytes:
    """The PDF for a playable set. Raises `IllegalError` for text that no font to hand can print."""
    pen = Pen("Enigma", paper, font)
    enigma_rules(pen)
    for number, board in enumerate(board_set.boards, 1):
        board_page(pen, board, number, board_set.rows)
    pieces_page(pen, square_size(board_set.rows))
    card_pages(pen, cards)
    return pen.pdf()
