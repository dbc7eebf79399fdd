"""Makes print-and-play kits, as black-and-white vector PDFs."""

from clew.paper.enigma import choose_cards, enigma_kit
from clew.paper.language import printable_language
from clew.paper.minotaur import make_mazes, minotaur_kit
from clew.paper.puzzles import puzzle_sheets

__all__ = ["choose_cards", "enigma_kit", "make_mazes", "minotaur_kit", "printable_language", "puzzle_sheets"]
