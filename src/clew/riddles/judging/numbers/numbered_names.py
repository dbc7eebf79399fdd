"""Rewrites the number in a name, so that "Henry VIII", "Henry the eighth" and "Henry 8" are the same."""

import re
from collections.abc import Iterator

from clew.riddles.judging.vocabulary.grammar import SMALL, Grammar
from clew.riddles.judging.words import SEPARATOR, Words

_ROMAN = r"(?=[lxvi])(?:xl|l?x{0,3})(?:ix|iv|v?i{0,3})"
_VALUES = {"i": 1, "v": 5, "x": 10, "l": 50}
_ORDINAL = re.compile(rf"(\d+)(?:st|nd|rd|th|[ºª.])|({_ROMAN})(?:e|[eè]me|er|th)?")
#: The ending of an ordinal that was split from its figures: "19e", "2º", "19." and the 世 of a king.
_ENDINGS = frozenset({"e", "er", "ere", "ère", "eme", "ème", "o", "a", "nde", "世", SEPARATOR})


def roman_value(word: str) -> int | None:
    """The value of a Roman numeral below 90.

    >>> roman_value("xiv"), roman_value("viv")
    (14, None)
    """
    if not re.fullmatch(_ROMAN, word):
        return None
    values = [_VALUES[letter] for letter in word]
    return sum(-one if one < after else one for one, after in zip(values, [*values[1:], 0], strict=True))


def numbered_names(words: Words, grammar: Grammar) -> Iterator[Words]:
    """The words with an ordinal or a Roman numeral as a plain number after the name that it counts.

    >>> from clew.riddles.judging.vocabulary.grammar import grammar_of
    >>> texts = ("henry", "the", "8th"), ("2nd", "world", "war"), ("the", "8th")
    >>> [found for words in texts for found in numbered_names(words, grammar_of(("en",)))]
    [('henry', '8'), ('world', 'war', '2')]
    """

    def is_name(part: Words) -> bool:
        return (
            bool(part)
            and part[0].isalpha()
            and not (len(part[0]) == 1 and part[0].isascii())
            and not grammar.roles_of(part[0]) & SMALL
        )

    for at, word in enumerate(words):
        before, after = words[:at], words[at + 1 :]
        if word.isdecimal() and after[:1] and after[0] in _ENDINGS:
            number, after = word, after[1:]
        elif word == "segundo":  # Anywhere else it is more often a unit of time.
            number = "2"
        elif found := _ORDINAL.fullmatch(word):
            number = found[1] or str(roman_value(found[2]))
        else:
            continue
        if before and "determiners" in grammar.roles_of(before[-1]):
            before = before[:-1]
        if is_name(before[-1:]) and (word != "i" or not is_name(after)):
            yield (*before, number, *after)
        elif not before and is_name(after) and len(word) + word.isdecimal() > 1:
            yield (*after, number)
