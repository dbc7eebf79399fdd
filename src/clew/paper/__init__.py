"""Kits for playing on paper, as vector PDFs in black and white."""

from clew.paper.enigma import choose_cards, enigma_kit
from clew.paper.minotaur import make_mazes, minotaur_kit

__all__ = ["choose_cards", "enigma_kit", "make_mazes", "minotaur_kit"]
