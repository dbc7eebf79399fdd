"""Whether a typed guess is a card's answer.

A guess is right when one way of reading it matches one way of reading the answer, word for word. Only
what is known to be harmless is ever left out, so a list of guesses or a negation matches nothing.
"""

from clew.riddles.judging.matching import Match
from clew.riddles.judging.verdict import Verdict, is_warm, judge, warm_up

__all__ = ["Match", "Verdict", "is_warm", "judge", "warm_up"]
