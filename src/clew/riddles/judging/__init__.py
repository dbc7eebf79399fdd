"""Decides whether a typed guess is a riddle card's answer.

A guess is right when one way of reading it matches one way of reading the answer, word for word. A reading
leaves out only what is harmless, so a list of guesses or a negation matches nothing. Where none matches,
`extra_words` and `similar_words` try broader rules, which are now and then wrong.

`reading/` lists the readings, `comparing/` compares two, and `verdict` says which to compare.

Known misses: "ballet" passes for "ballot", since a later vowel in a long English word is forgiven. Some wrong
guesses pass as descriptions: nothing tells "a diving bell" from "a church bell" but the list that ends
``synonyms.txt``. A misspelling that is a real word, however rare, is only close, and so are most first names
alone and kana for kanji.
"""

from clew.riddles.judging.match import Match
from clew.riddles.judging.verdict import Verdict, judge
from clew.riddles.judging.vocabulary.lexicon import is_warm

__all__ = ["Match", "Verdict", "is_warm", "judge"]
