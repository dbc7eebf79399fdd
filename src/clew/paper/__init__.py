"""Makes print-and-play kits, as black-and-white vector PDFs."""

from clew.paper.enigma.kit import choose_cards, enigma_kit
from clew.paper.enigma.puzzles import puzzle_sheets
from clew.paper.language import printable_language
from clew.paper.minotaur.kit import make_mazes, minotaur_kit, read_own_maze
from clew.paper.minotaur.one_sheet import one_sheet_kit

__all__ = [
    "choose_cards",
    "enigma_kit",
    "make_mazes",
    "minotaur_kit",
    "one_sheet_kit",
    "printable_language",
    "puzzle_sheets",
    "read_own_maze",
]
