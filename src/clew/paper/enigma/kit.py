"""Makes Enigma's PDF kit: the rules, the boards, the pieces and riddle cards."""

from collections.abc import Collection, Sequence
from random import Random
from typing import get_args

from clew.enigma.boards.board import BOARDS_IN_A_SET, BoardSet
from clew.enigma.classic.dealing import player_counts
from clew.errors import IllegalError
from clew.i18n import OneOf, language, message, say
from clew.kit_parts import EnigmaPart
from clew.paper.enigma.boards import add_board_page, square_size
from clew.paper.enigma.cards import add_card_pages
from clew.paper.enigma.pieces import add_pieces_page
from clew.paper.enigma.rules import add_rules_page
from clew.paper.pdf_writer import PaperSize, PdfWriter
from clew.riddles.builtin import builtin_pack, pack_language
from clew.riddles.card import Card, CardLevel

DEFAULT_CARD_COUNT = 60
DEFAULT_CUSTOM_CARD_COUNT = 240  #: Whoever brings a pack most likely wants the whole of it.


def choose_cards(
    rng: Random,
    pack: Sequence[Card] | None = None,
    levels: Collection[CardLevel] = (),
    most: int | None = None,
) -> list[Card]:
    """Picks cards at random, keeping their pack's order. By default, built-in ones of any level."""
    if most is None:
        most = DEFAULT_CARD_COUNT if pack is None else DEFAULT_CUSTOM_CARD_COUNT
    if pack is None:
        pack = builtin_pack(pack_language(language()))
    cards = [card for card in pack if not levels or card.level in levels]
    if levels and not cards:
        names = [message("paper.cards.level", level=level) for level in levels]
        raise IllegalError("paper.no-card-of-level", levels=OneOf(names))
    return [cards[at] for at in sorted(rng.sample(range(len(cards)), min(most, len(cards))))]


def enigma_kit(
    board_set: BoardSet,
    cards: Sequence[Card],
    paper: PaperSize = "a4",
    font: bytes | None = None,
    parts: Collection[EnigmaPart] = (),
) -> bytes:
    """Makes the PDF for a playable set, with these parts, or else all.

    Raises `IllegalError` for text that the fonts cannot print, or if there would be no page.
    """
    wanted = set(parts or get_args(EnigmaPart))
    if wanted == {"cards"} and not cards:
        raise IllegalError("kit.no-cards")
    pdf = PdfWriter(say("paper.enigma.name"), paper, font)
    if "rules" in wanted:
        add_rules_page(pdf, _who_can_play(board_set))
    if "boards" in wanted:
        for number, board in enumerate(board_set.boards, 1):
            add_board_page(pdf, board, number, board_set.rows, len(board_set.boards))
    if "pieces" in wanted:
        add_pieces_page(pdf, square_size(board_set.rows))
    if "cards" in wanted:
        add_card_pages(pdf, cards)
    return pdf.to_bytes()


def _who_can_play(board_set: BoardSet) -> str:
    if len(board_set.boards) == BOARDS_IN_A_SET:
        return say("paper.enigma.rules-note")
    return say("paper.enigma.short-set-note", counts=OneOf(player_counts(board_set)))
