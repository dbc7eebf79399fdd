"""Minotaur as an implementation of the `Game` contract, in each of its modes."""

from clew.minotaur.game.classic import Minotaur
from clew.minotaur.game.party import MinotaurParty

__all__ = ["Minotaur", "MinotaurParty"]
