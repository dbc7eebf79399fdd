"""Every way to read a guess: in full, and without what it adds to an answer."""

from collections.abc import Iterator, Set
from itertools import pairwise
from typing import NamedTuple

from clew.riddles.judging.match import loosest
from clew.riddles.judging.numbers.dates import MONTHS
from clew.riddles.judging.numbers.figures import normalize_numbers
from clew.riddles.judging.numbers.numbered_names import numbered_names
from clew.riddles.judging.numbers.units import is_unit, standard_units, units_agree
from clew.riddles.judging.reading import names, readings
from clew.riddles.judging.reading.explanations import without_reason
from clew.riddles.judging.reading.inside_sentence import Extra, answers_inside
from clew.riddles.judging.reading.question import Question
from clew.riddles.judging.reading.readings import Readings, add, extend, shortened
from clew.riddles.judging.vocabulary.filler_words import ARTICLES
from clew.riddles.judging.vocabulary.thesaurus import symbol_names
from clew.riddles.judging.vocabulary.typos import correct_number_word
from clew.riddles.judging.words import Words, has_digit

_MOST_SENTENCES = 6  # Readings that are searched for an answer inside them.


class Guess(NamedTuple):
    """The readings of a guess."""

    full: Readings  #: With at most the question's own words left out.
    short: Readings  #: Without a detail that either side may leave out.
    without_remark: Readings
    without_adjective: Readings
    without_noun: Readings  #: Without any word that describes the last: "a church bell".
    without_kind: Readings  #: Of a name, without a word such as "King" or "Ocean".
    surnames: Readings


def read_guess(words: Words, question: Question, units: Set[str]) -> Guess:
    """Reads a guess at a card whose answers are in these units, if any."""
    grammar = question.grammar
    foreign = question.word_lists != ("en",) and (
        question.language not in (None, "en") or ARTICLES.isdisjoint(words)
    )
    found: Readings = dict.fromkeys(filter(None, (words, without_reason(words))), "exact")
    extend(found, "form", lambda text: readings.with_figures(text, question, foreign))
    if not question.word_lists or question.language == "en":
        extend(found, "typo", lambda text: [normalize_numbers(tuple(map(correct_number_word, text)))])
    extend(found, "synonym", symbol_names)
    extend(found, "exact", lambda text: readings.of_guess(text, grammar))
    extend(found, "form", lambda text: readings.standard_forms(text, question))
    inner: dict[Extra, Readings] = {"nothing new": {}, "remark": {}, "description": {}}
    for text in sorted(found, key=len)[:_MOST_SENTENCES]:
        for core, extra in answers_inside(text, question):
            if not _drops_unit(text, core):
                add(inner[extra], [core], loosest(found[text], "gist"))
    full = extend(inner["nothing new"], "form", lambda text: numbered_names(text, grammar)) | found

    def shorter(text: Words) -> Iterator[Words]:
        if not _has_other_unit(text, units):
            yield from readings.without_optional_detail(text)
        if text[0] in MONTHS and len(text) in (2, 3) and len(text[-1]) == 4 and text[-1].isdecimal():
            yield from (text[-1:], text[:2])  # A whole date is also its year, and its day.

    def is_detail(part: str) -> bool:
        return question.has(part) or "adjectives" in grammar.roles_of(part)

    if question.language == "de":
        inner["description"] |= shortened(
            found, lambda text: readings.compound_heads(text, is_detail), grammar
        )
    said = inner["remark"] | full
    return Guess(
        full,
        shortened(said, shorter, grammar),
        inner["remark"],
        inner["description"],
        shortened(found, readings.without_noun, grammar),
        shortened(said, lambda text: names.without_kind(text, question), grammar),
        shortened(said, lambda text: names.without_given_names(text, question), grammar),
    )


def _drops_unit(text: Words, core: Words) -> bool:
    """Whether a number is cut from its unit, which has yet to be checked."""
    return has_digit(core[-1]) and any(
        one == core[-1] and is_unit(unit) for one, unit in pairwise(standard_units(text))
    )


def _has_other_unit(words: Words, units: Set[str]) -> bool:
    """Whether a quantity is not in the card's unit, so that "100°F" is no "100" where "100°C" is meant."""
    if len(words) < 2 or not has_digit(words[0]) or not units:
        return False
    standard = standard_units(words)[1]
    return is_unit(standard) and not any(units_agree(standard, unit) for unit in units)
