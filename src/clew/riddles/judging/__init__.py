"""Decides whether a typed guess is a riddle card's answer.

A guess is right when one way of reading it matches one way of reading the answer, word for word. A reading
leaves out only what is harmless, so a list of guesses or a negation matches nothing. Where none matches,
`surroundings` and `resemblance` try broader rules, which are now and then wrong.

`question`, `answers` and `guesses` make the readings, `matching` compares two, and `verdict` says which.
"""

from clew.riddles.judging.matching import Match
from clew.riddles.judging.verdict import Verdict, is_warm, judge

__all__ = ["Match", "Verdict", "is_warm", "judge"]
