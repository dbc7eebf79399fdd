"""The judge: reads the guess and the answers every way, and keeps the closest match."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from clew.riddles.judging import readings
from clew.riddles.judging.closeness import is_close
from clew.riddles.judging.explanations import without_explanation, without_reason
from clew.riddles.judging.filler_words import ARTICLES
from clew.riddles.judging.lexicon import ENGLISH, Languages, languages_of, word_list
from clew.riddles.judging.matching import Match, closest, compare, loosest
from clew.riddles.judging.numbers import normalize_foreign_numbers, normalize_numbers
from clew.riddles.judging.thesaurus import respellings, symbol_names, synonyms
from clew.riddles.judging.typos import correct_number_word
from clew.riddles.judging.words import Words, split
from clew.text import one_line

#: The most characters that are read. A longer guess must be the answer to the letter.
LONGEST_TEXT = 500

#: Ways to read a text, each with how loose a match it makes.
Readings: TypeAlias = dict[Words, Match]


class Verdict(Struct, frozen=True):
    """What the judge makes of a guess."""

    match: Match | None  #: How closely a right guess matched. A wrong one has None.
    close: bool = False  #: The guess is refused, but so like an answer that a person should look at it.

    @property
    def right(self) -> bool:
        """Whether the guess counts."""
        return self.match is not None


class _Guess(NamedTuple):
    full: Readings
    short: Readings  #: Without a detail that either side may leave out.
    without_description: Readings  #: Without a describing word.


class _Answer(NamedTuple):
    languages: Languages
    full: Readings
    with_synonyms: Readings  #: With synonyms too.
    short: Readings


def judge(
    guess: str,
    answer: str,
    also: Iterable[str] = (),
    *,
    question: str = "",
    lang: str | None = None,
    english: bool = False,
) -> Verdict:
    """Whether a guess is the answer, or one of the others that count. Any strings are judged.

    `lang` is the card's language as a tag, such as "pt-BR", if it is known. `english` means `lang="en"`.

    >>> judge("is it a candel?", "A candle")
    Verdict(match='typo', close=False)
    >>> judge("chair", "Air").right
    False
    """
    accepted = (answer, *also)
    if guess in accepted and one_line(guess[:LONGEST_TEXT]):
        return Verdict("exact")
    if len(guess) > LONGEST_TEXT:
        return Verdict(None)
    typed = _read_guess(guess)
    english = english or lang == "en"
    match = closest(_match(typed, one[:LONGEST_TEXT], english) for one in accepted)
    return Verdict(
        match, not match and any(is_close(split(guess), split(one[:LONGEST_TEXT])) for one in accepted)
    )


def is_warm() -> bool:
    """Whether the English word list is loaded, so that judging an English card is quick."""
    return word_list.cache_info().currsize > 0


def _match(guess: _Guess, answer: str, english: bool) -> Match | None:
    languages, full, with_synonyms, short = _read_answer(answer, english)
    # Only one side may lose a detail: "3 pears" is not "3 apples", nor "a tulip bulb" a light bulb.
    pairs = (
        (guess.full, with_synonyms),
        (guess.full, short),
        (guess.short, with_synonyms),
        (guess.without_description, full),
    )
    return closest(
        loosest(guess_match, answer_match, match)
        for given, wanted in pairs
        for typed, guess_match in given.items()
        for meant, answer_match in wanted.items()
        if (match := compare(typed, meant, languages))
    )


def _read_guess(guess: str) -> _Guess:
    words = split(guess)
    found: Readings = dict.fromkeys(filter(None, (words, without_reason(words))), "exact")
    _extend(found, "form", lambda text: _number_readings(text, foreign=ARTICLES.isdisjoint(text)))
    _extend(found, "typo", lambda text: [normalize_numbers(tuple(map(correct_number_word, text)))])
    _extend(found, "synonym", symbol_names)
    _extend(found, "exact", readings.of_guess)
    return _Guess(
        found,
        _shortened(found, readings.without_optional_detail),
        _shortened(found, readings.without_description),
    )


@lru_cache(maxsize=4096)
def _read_answer(answer: str, english: bool) -> _Answer:
    languages = ENGLISH if english else languages_of(split(answer))
    found: Readings = dict.fromkeys(filter(None, (split(answer), *without_explanation(answer))), "exact")
    _extend(found, "form", lambda text: _number_readings(text, foreign=languages != ENGLISH))
    _extend(found, "synonym", symbol_names)
    _extend(found, "exact", readings.of_answer)
    _extend(found, "form", respellings)
    with_synonyms = _extend(dict(found), "synonym", synonyms)
    return _Answer(
        languages,
        found,
        with_synonyms,
        _extend(_shortened(found, readings.without_optional_detail), "synonym", synonyms),
    )


def _number_readings(words: Words, foreign: bool) -> list[Words]:
    return [normalize_numbers(words), *(normalize_foreign_numbers(words) if foreign else ())]


def _shortened(full: Readings, way: Callable[[Words], Iterable[Words]]) -> Readings:
    short: Readings = {}
    for words, match in full.items():
        for rest in way(words):
            _add(short, readings.of_answer(rest), loosest(match, "gist"))
    return short


def _extend(found: Readings, step: Match, way: Callable[[Words], Iterable[Words]]) -> Readings:
    """Add the readings that are one step from those found so far."""
    for words, match in list(found.items()):
        _add(found, way(words), loosest(match, step))
    return found


def _add(found: Readings, more: Iterable[Words], match: Match | None) -> None:
    for words in more:
        if words and (best := closest((found.get(words), match))):
            found[words] = best
