"""Makes the PDFs that browsers order from a server. It is here because `server` may not import `paper`."""

from random import Random
from typing import TYPE_CHECKING

from clew.cli.shared.options import seed_or_random
from clew.enigma.boards.sets import check_set, shipped_set
from clew.errors import IllegalError
from clew.i18n import speaking
from clew.riddles.card import read_cards

if TYPE_CHECKING:
    from clew.server.routes.kits import MinotaurOrder, Order, Own


def print_kit(order: "Order", own: "Own") -> bytes:
    """The PDF for an order, with any of the player's own boards, cards or maze."""
    from clew.paper import printable_language

    with speaking(printable_language(order.lang)):
        return _kit(order, own)


def _kit(order: "Order", own: "Own") -> bytes:
    from clew.paper import choose_cards, enigma_kit, puzzle_sheets
    from clew.server.routes.kits import MinotaurOrder, PuzzlesOrder

    if isinstance(order, PuzzlesOrder):
        return puzzle_sheets(seed_or_random(order.seed), order.level, order.count, order.paper)
    if isinstance(order, MinotaurOrder):
        return _minotaur_kit(order, own)
    if own.boards:
        check_set(own.boards)
    pack = None if own.cards is None else read_cards(own.cards)
    cards = choose_cards(Random(order.seed), pack, order.level, order.cards)
    return enigma_kit(own.boards or shipped_set(order.rows), cards, order.paper, parts=order.part)


def _minotaur_kit(order: "MinotaurOrder", own: "Own") -> bytes:
    from clew.paper import make_mazes, minotaur_kit, one_sheet_kit, read_own_maze

    if order.one_sheet:
        if order.part or order.mazes or own.drawing:
            raise IllegalError("kit.one-sheet-alone")
        return one_sheet_kit(order.size, order.size, order.paper, glint=order.glint)
    mazes = [read_own_maze(own.drawing.encode()).maze] if own.drawing else []
    width, height = (mazes[0].width, mazes[0].height) if mazes else (order.size, order.size)
    mazes += make_mazes(Random(order.seed), order.mazes, width, height, order.level)
    return minotaur_kit(width, height, mazes, order.paper, glint=order.glint, parts=order.part)
