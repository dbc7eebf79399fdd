"""Enigma as an implementation of the `Game` contract, in each of its modes."""

from clew.enigma.game.classic import Enigma
from clew.enigma.game.party import EnigmaParty

__all__ = ["Enigma", "EnigmaParty"]
