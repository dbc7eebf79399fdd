"""The ways to read a guess or an answer: with and without the words around its heart."""

import re
from collections.abc import Iterator

from clew.riddles.judging import small_words as small
from clew.riddles.judging.lexicon import lemmas
from clew.riddles.judging.numbers import NUMBER_WORDS
from clew.riddles.judging.thesaurus import is_name
from clew.riddles.judging.words import PAUSE, Words, among, has_digit

_LONGEST_PHRASE = 6
_LONGEST_LEAD_IN = 16
_LONGEST_SIGN_OFF = 8
_MOST_READINGS = 8
_DRAWL = re.compile(r"h+m+|u+[hm]+|e+r+m*|o+h+|a+h+|m{3,}|(?:ha)+h?")


def of_answer(words: Words) -> list[Words]:
    """An answer, and what is left of it after each of its opening words.

    >>> of_answer(("the", "letter", "a"))
    [('a',), ('letter', 'a'), ('the', 'letter', 'a')]
    """
    return _shortest({words[start:] for start in _starts(words, small.OPENINGS)})


def of_guess(words: Words) -> list[Words]:
    """A guess, and what is left of it without each lead-in and sign-off."""
    if PAUSE in words and all(len(word) == 1 and word.isascii() for word in words):
        return [words]  # In "a, b" and "i, o" the first letter is a guess too.
    calm = tuple("um" if len(word) > 2 and _DRAWL.fullmatch(word) else word for word in words)
    ends = {len(words)}
    for end in range(len(words), max(0, len(words) - _LONGEST_SIGN_OFF), -1):
        if end in ends:
            ends |= {at for at in range(end)[-_LONGEST_PHRASE:] if among(calm[at:end], small.SIGN_OFFS)}
    starts = _starts(calm, small.LEAD_INS)
    return _shortest({words[start:end] for start in starts for end in ends if start < end})


def _shortest(readings: set[Words]) -> list[Words]:
    """The few that are nearest the heart, which bounds the work for a text of nothing but small words."""
    return sorted(readings, key=lambda words: (len(words), words))[:_MOST_READINGS]


def _starts(words: Words, skipped: frozenset[str]) -> set[int]:
    starts = {0} if words else set()
    for start in range(min(len(words) - 1, _LONGEST_LEAD_IN)):
        if start in starts:
            stops = range(start + 1, len(words))[:_LONGEST_PHRASE]
            starts |= {
                at for at in stops if among(words[start:at], skipped) or _is_label(words[start:at], words[at])
            }
    return starts


def _is_label(words: Words, named: str) -> bool:
    if has_digit(named):
        return among(words, small.NUMBER_LABELS)
    return len(named) == 1 and among(words, small.LETTER_LABELS)


def gists(words: Words) -> Iterator[Words]:
    """What is left without a detail that either the card or the player may leave out.

    >>> [*gists(("pair", "of", "socks")), *gists(("3", "apples")), *gists(("in", "a", "book"))]
    [('socks',), ('3',), ('a', 'book')]
    """
    if is_name(words) and not has_digit(words[0]):
        return
    match words:
        case (measure, "of" | "de", *rest) if measure in small.MEASURES:
            yield tuple(rest)
        case (preface, *rest) if preface in small.PREFACES and not _is_compound(words):
            yield tuple(rest)
        case (number, "years", "old") | (number, "of", "them") if has_digit(number):
            yield (number,)
        case (hour, minutes, "am" | "pm"):
            yield (hour, minutes)
        case ("1", unit) if _is_harmless(unit):
            yield from (("1",), (unit,))
        case (number, unit) if has_digit(number) and _is_harmless(unit):
            yield (number,)
        case (determiner, *rest) if determiner in small.DETERMINERS:
            for at, word in enumerate(rest[:4]):
                if at and word in small.VERBS and all(map(_is_harmless, rest[:at])):
                    yield tuple(rest[at + 1 :])
        case ("he" | "she" | "they" | "you", *rest):
            yield tuple(rest)


def undescribed(words: Words) -> Iterator[Words]:
    """What is left of a guess without a detail that only a player may add.

    Any word may describe the last after an article, as in "a church bell". That still names one thing.
    """
    match words:
        case (adjective, *rest) if adjective in small.ADJECTIVES and not _is_compound(words):
            yield tuple(rest)
        case (name, kind) if kind in small.KINDS and not _is_compound(words):
            yield (name,)
        case (article, detail, *rest) if article in small.ARTICLES and 0 < len(rest) <= 2:
            names_thing = len(rest[0]) > 2 and all(map(_is_harmless, (detail, *rest)))
            if names_thing and rest[0] not in small.DETERMINERS and not _is_compound(words[1:]):
                yield tuple(rest)


def _is_harmless(word: str) -> bool:
    return word.isalpha() and word not in NUMBER_WORDS and not among((word,), small.SPOILERS)


def _is_compound(words: Words) -> bool:
    """Whether the words make the name of another thing, as "sea horse" does."""
    return PAUSE not in words and (is_name(words) or any(lemmas(gap.join(words), "en") for gap in ("", "-")))
