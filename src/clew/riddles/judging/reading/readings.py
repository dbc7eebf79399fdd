"""Lists the readings of a guess or an answer: its words, with and without filler words and details."""

import re
from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

from clew.riddles.judging.match import Match, closest, loosest
from clew.riddles.judging.numbers.dates import standard_dates
from clew.riddles.judging.numbers.figures import NUMBER_WORDS, normalize_foreign_numbers, normalize_numbers
from clew.riddles.judging.numbers.numbered_names import numbered_names, roman_value
from clew.riddles.judging.numbers.units import is_unit, standard_units, units_agree
from clew.riddles.judging.reading.question import Question
from clew.riddles.judging.vocabulary import filler_words as filler
from clew.riddles.judging.vocabulary.grammar import Grammar
from clew.riddles.judging.vocabulary.lexicon import lemmas
from clew.riddles.judging.vocabulary.thesaurus import is_listed_name
from clew.riddles.judging.words import SEPARATOR, Words, has_digit, is_one_of, is_unspaced

_LONGEST_PHRASE = 6
_LONGEST_LEAD_IN = 16
_LONGEST_ENDING = 8
_LONGEST_COMPOUND = 30  # Letters.
_MOST_READINGS = 8
_HESITATION = re.compile(r"h+m+|u+[hm]+|e+r+m*|o+h+|a+h+|m{3,}|(?:ha)+h?")


#: Ways to read a text, each with how loose a match it makes.
Readings: TypeAlias = dict[Words, Match]


def extend(found: Readings, step: Match, way: Callable[[Words], Iterable[Words]]) -> Readings:
    """Adds the readings that are one step from those found so far."""
    for words, match in list(found.items()):
        add(found, way(words), loosest(match, step))
    return found


def add(found: Readings, more: Iterable[Words], match: Match | None) -> None:
    """Adds readings. One that is there already keeps the closer match."""
    for words in more:
        if words and (best := closest((found[words], match)) if words in found else match):
            found[words] = best


def shortened(full: Readings, way: Callable[[Words], Iterable[Words]], grammar: Grammar) -> Readings:
    """What is left of some readings when a detail is left out."""
    short: Readings = {}
    for words, match in full.items():
        for rest in way(words):
            add(short, of_answer(rest, grammar), loosest(match, "gist"))
    return short


def with_figures(words: Words, question: Question, foreign: bool) -> list[Words]:
    """The words with their numbers in figures, as read in English and perhaps in other languages."""
    others = normalize_foreign_numbers(words, question.language) if foreign else ()
    return [normalize_numbers(words), *others]


def standard_forms(words: Words, question: Question) -> Iterator[Words]:
    """The words with a unit, a date, a numbered name or a diminutive in its standard form."""
    if any(map(has_digit, words)):
        yield standard_units(words)
        yield from standard_dates(words)
    elif question.has("unit"):
        yield standard_units(("1", *words))[1:]
    yield from numbered_names(words, question.grammar)
    value = len(words) == 1 and len(words[0]) > 1 and roman_value(words[0])
    if value and not (question.tests_numerals or question.quotes(words) or question.quotes((str(value),))):
        yield (str(value),)
    if is_unspaced(words[0]):
        yield from map(tuple, question.grammar.diminutives.each("".join(words)))


def of_answer(words: Words, grammar: Grammar) -> list[Words]:
    """An answer, and what is left of it without each filler phrase at its start.

    >>> from clew.riddles.judging.vocabulary.grammar import grammar_of
    >>> of_answer(("the", "letter", "a"), grammar_of(("en",)))
    [('a',), ('letter', 'a'), ('the', 'letter', 'a')]
    """
    return _shortest({words[start:] for start in _start_indexes(words, grammar.answer_lead_ins)})


def of_guess(words: Words, grammar: Grammar) -> list[Words]:
    """A guess, and what is left of it without each filler phrase at its start or end."""
    if SEPARATOR in words and all(len(word) == 1 and word.isascii() for word in words):
        return [words]  # In "a, b" and "i, o" the first letter is a guess too.
    spoken = tuple("um" if len(word) > 2 and _HESITATION.fullmatch(word) else word for word in words)
    ends = {len(words)}
    for end in range(len(words), max(0, len(words) - _LONGEST_ENDING), -1):
        if end in ends:
            ends |= {
                at for at in range(end)[-_LONGEST_PHRASE:] if is_one_of(spoken[at:end], grammar.guess_endings)
            }
    starts = _start_indexes(spoken, grammar.guess_lead_ins)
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
        case (prefix, *rest) if prefix in filler.NAME_PREFIXES and not is_compound(words):
            yield tuple(rest)
        case (number, "years", "old") | (number, "of", "them") if has_digit(number):
            yield (number,)
        case (hour, minutes, "am" | "pm"):
            yield (hour, minutes)
        case (number, unit) if has_digit(number) and is_unit(unit) and number != "1":
            yield from [(number,), (number, "degree")][: 1 + units_agree(unit, "degree")]
        case (letter, "=", *value) if len(letter) == 1:
            yield tuple(value)
        case ("1", unit) if is_ordinary_word(unit):
            yield from (("1",), (unit,))
        case (number, unit) if has_digit(number) and is_ordinary_word(unit):
            yield (number,)
        case (number, *counted) if has_digit(number) and 0 < len(counted) <= 3:
            if all(is_unspaced(word) and is_ordinary_word(word) for word in counted):
                yield (number,)
        case (determiner, *rest) if determiner in filler.DETERMINERS:
            for at, word in enumerate(rest[:4]):
                if at and word in filler.FORMS_OF_BE and all(map(is_ordinary_word, rest[:at])):
                    yield tuple(rest[at + 1 :])
        case ("he" | "she" | "they" | "you", *rest):
            yield tuple(rest)


def compound_heads(words: Words, is_detail: Callable[[str], bool]) -> Iterator[Words]:
    """The end of a German compound whose start is only a detail: the "Kerze" of "Wachskerze"."""
    if len(words) == 1 and len(word := words[0]) <= _LONGEST_COMPOUND:
        for at in range(3, len(word) - 2):
            if (is_detail(word[:at]) or is_detail(word[:at].removesuffix("s"))) and lemmas(word[at:], "de"):
                yield (word[at:],)


def without_noun(words: Words) -> Iterator[Words]:
    """What is left without any word that describes the last after an article, as in "a church bell"."""
    match words:
        case (article, detail, *rest) if article in filler.DETERMINERS and 0 < len(rest) <= 2:
            names_thing = len(rest[0]) > 2 and all(map(is_ordinary_word, (detail, *rest)))
            if names_thing and rest[0] not in filler.DETERMINERS and not is_compound(words[1:]):
                yield tuple(rest)


def is_ordinary_word(word: str) -> bool:
    """Whether a word is no number, and does not change the meaning of the one beside it."""
    return word.isalpha() and word not in NUMBER_WORDS and not is_one_of((word,), filler.MEANING_CHANGERS)


def is_compound(words: Words) -> bool:
    """Whether the words make the name of another thing, as "sea horse" does."""
    return SEPARATOR not in words and (
        is_listed_name(words) or any(lemmas(gap.join(words), "en") for gap in ("", "-"))
    )
