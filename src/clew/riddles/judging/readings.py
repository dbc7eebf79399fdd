"""Lists the readings of a guess or an answer: its words, with and without filler words and details."""

import re
from collections.abc import Iterator

from clew.riddles.judging import filler_words as filler
from clew.riddles.judging.lexicon import lemmas
from clew.riddles.judging.numbers import NUMBER_WORDS
from clew.riddles.judging.thesaurus import is_listed_name
from clew.riddles.judging.words import SEPARATOR, Words, has_digit, is_one_of

_LONGEST_PHRASE = 6
_LONGEST_LEAD_IN = 16
_LONGEST_ENDING = 8
_MOST_READINGS = 8
_HESITATION = re.compile(r"h+m+|u+[hm]+|e+r+m*|o+h+|a+h+|m{3,}|(?:ha)+h?")


def of_answer(words: Words) -> list[Words]:
    """An answer, and what is left of it without each filler phrase at its start.

    >>> of_answer(("the", "letter", "a"))
    [('a',), ('letter', 'a'), ('the', 'letter', 'a')]
    """
    return _shortest({words[start:] for start in _start_indexes(words, filler.ANSWER_LEAD_INS)})


def of_guess(words: Words) -> list[Words]:
    """A guess, and what is left of it without each filler phrase at its start or end."""
    if SEPARATOR in words and all(len(word) == 1 and word.isascii() for word in words):
        return [words]  # In "a, b" and "i, o" the first letter is a guess too.
    spoken = tuple("um" if len(word) > 2 and _HESITATION.fullmatch(word) else word for word in words)
    ends = {len(words)}
    for end in range(len(words), max(0, len(words) - _LONGEST_ENDING), -1):
        if end in ends:
            ends |= {
                at for at in range(end)[-_LONGEST_PHRASE:] if is_one_of(spoken[at:end], filler.GUESS_ENDINGS)
            }
    starts = _start_indexes(spoken, filler.GUESS_LEAD_INS)
    return _shortest({words[start:end] for start in starts for end in ends if start < end})


def _shortest(readings: set[Words]) -> list[Words]:
    """The few shortest readings, which bounds the work for a text of nothing but filler words."""
    return sorted(readings, key=lambda words: (len(words), words))[:_MOST_READINGS]


def _start_indexes(words: Words, skipped: frozenset[str]) -> set[int]:
    starts = {0} if words else set()
    for start in range(min(len(words) - 1, _LONGEST_LEAD_IN)):
        if start in starts:
            stops = range(start + 1, len(words))[:_LONGEST_PHRASE]
            starts |= {
                at
                for at in stops
                if is_one_of(words[start:at], skipped) or _is_label(words[start:at], words[at])
            }
    return starts


def _is_label(words: Words, named: str) -> bool:
    if has_digit(named):
        return is_one_of(words, filler.NUMBER_LABELS)
    return len(named) == 1 and is_one_of(words, filler.LETTER_LABELS)


def without_optional_detail(words: Words) -> Iterator[Words]:
    """What is left without a detail that either the card or the player may leave out.

    >>> texts = ("pair", "of", "socks"), ("3", "apples"), ("in", "a", "book")
    >>> [rest for words in texts for rest in without_optional_detail(words)]
    [('socks',), ('3',), ('a', 'book')]
    """
    if is_listed_name(words) and not has_digit(words[0]):
        return
    match words:
        case (measure, "of" | "de", *rest) if measure in filler.MEASURES:
            yield tuple(rest)
        case (prefix, *rest) if prefix in filler.NAME_PREFIXES and not _is_compound(words):
            yield tuple(rest)
        case (number, "years", "old") | (number, "of", "them") if has_digit(number):
            yield (number,)
        case (hour, minutes, "am" | "pm"):
            yield (hour, minutes)
        case ("1", unit) if _is_ordinary_word(unit):
            yield from (("1",), (unit,))
        case (number, unit) if has_digit(number) and _is_ordinary_word(unit):
            yield (number,)
        case (determiner, *rest) if determiner in filler.DETERMINERS:
            for at, word in enumerate(rest[:4]):
                if at and word in filler.FORMS_OF_BE and all(map(_is_ordinary_word, rest[:at])):
                    yield tuple(rest[at + 1 :])
        case ("he" | "she" | "they" | "you", *rest):
            yield tuple(rest)


def without_description(words: Words) -> Iterator[Words]:
    """What is left of a guess without a detail that only a player may add.

    Any word may describe the last after an article, as in "a church bell". That still names one thing.
    """
    match words:
        case (adjective, *rest) if adjective in filler.ADJECTIVES and not _is_compound(words):
            yield tuple(rest)
        case (name, kind) if kind in filler.CATEGORIES and not _is_compound(words):
            yield (name,)
        case (article, detail, *rest) if article in filler.ARTICLES and 0 < len(rest) <= 2:
            names_thing = len(rest[0]) > 2 and all(map(_is_ordinary_word, (detail, *rest)))
            if names_thing and rest[0] not in filler.DETERMINERS and not _is_compound(words[1:]):
                yield tuple(rest)


def _is_ordinary_word(word: str) -> bool:
    return word.isalpha() and word not in NUMBER_WORDS and not is_one_of((word,), filler.MEANING_CHANGERS)


def _is_compound(words: Words) -> bool:
    """Whether the words make the name of another thing, as "sea horse" does."""
    return SEPARATOR not in words and (
        is_listed_name(words) or any(lemmas(gap.join(words), "en") for gap in ("", "-"))
    )
