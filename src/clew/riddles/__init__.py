"""Riddles: cards, the built-in pack and the judge of typed guesses."""

from clew.riddles.builtin import builtin_pack
from clew.riddles.card import Card
from clew.riddles.judging import Verdict, judge

__all__ = ["Card", "Verdict", "builtin_pack", "judge"]
