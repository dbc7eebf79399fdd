"""Every way to read one of a card's answers: in full, by another name, and with a detail left out."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from clew.riddles.judging.numbers.dates import MONTHS
from clew.riddles.judging.numbers.units import is_unit
from clew.riddles.judging.reading import names, readings
from clew.riddles.judging.reading.explanations import first_answer, without_explanation
from clew.riddles.judging.reading.question import Question
from clew.riddles.judging.reading.readings import Readings, extend
from clew.riddles.judging.vocabulary.grammar import SMALL
from clew.riddles.judging.vocabulary.lexicon import ENGLISH, Languages, is_common_word
from clew.riddles.judging.vocabulary.thesaurus import respellings, symbol_names, synonyms
from clew.riddles.judging.words import Words, has_digit, is_unspaced, split

_FORMULA = re.compile(r"(?:[A-Z][a-z]?\d*){2,}")


class Answer(NamedTuple):
    """The readings of an answer."""

    languages: Languages
    is_name: bool
    may_be_surname: bool
    may_be_described: bool  #: As "the Moon" may be, but not "Africa" or "the Red Sea".
    plain: tuple[Words, ...]  #: Each thing that it offers, without an article.
    full: Readings
    with_synonyms: Readings  #: With synonyms too.
    short: Readings  #: Without a detail.

    @property
    def units(self) -> set[str]:
        """The units that it is given in."""
        return {
            words[-1] for words in self.full if len(words) == 2 and has_digit(words[0]) and is_unit(words[1])
        }


@lru_cache(maxsize=4096)  # The built-in pack has over 2,000 answers.
def read_answer(answer: str, question: Question) -> Answer:
    """Reads one answer to a question."""
    grammar, languages = question.grammar, question.languages_for(split(answer))
    offered = without_explanation(answer)
    found: Readings = dict.fromkeys(filter(None, (split(answer), *offered)), "exact")
    if _FORMULA.fullmatch(answer) and has_digit(answer):
        found.setdefault(split(answer.replace("O", "0")), "typo")
    extend(found, "form", lambda words: readings.with_figures(words, question, languages != ENGLISH))
    extend(found, "synonym", symbol_names)
    extend(found, "exact", lambda words: readings.of_answer(words, grammar))
    extend(found, "form", lambda words: readings.standard_forms(words, question))
    extend(found, "form", respellings)
    plain = tuple(readings.of_answer(words, grammar)[0] for words in offered)
    is_name = names.is_name(written := first_answer(answer), question)

    def shorter(words: Words) -> Iterator[Words]:
        yield from readings.without_optional_detail(words)
        if len(words) == 3 and words[0] in MONTHS and question.quotes(words[2:]):
            yield words[:2]  # The question gives the year.
        yield from _without_what_is_asked(words, question)
        if question.language == "de" and not is_name:
            yield from readings.compound_heads(words, question.has)
        if is_name or is_unspaced(words[0]):
            yield from names.without_kind(words, question)
        if words in plain and (
            (is_name and written.split()[-1:] != written.lower().split()[-1:]) or "·" in written
        ):
            yield from names.shorter_names(written, words, question)
            yield from names.shorter_titles(words, question)
            yield from names.initials(words, question)

    short = extend(readings.shortened(found, shorter, grammar), "synonym", synonyms)
    is_one_word = all(len(words) == 1 for words in plain)
    return Answer(
        languages=languages,
        is_name=is_name,
        may_be_surname=is_name or (question.asks_for_person and is_one_word and written.istitle()),
        may_be_described=not is_name
        or (is_one_word and all(is_common_word(one[0], languages) for one in plain)),
        plain=plain,
        full=found,
        with_synonyms=extend(dict(found), "synonym", synonyms),
        short=short,
    )


def _without_what_is_asked(words: Words, question: Question) -> Iterator[Words]:
    """An answer without the words that the question gives: "red" for "Which blood cells...?"."""
    start, end = 0, len(words)
    while start < end and question.asks_for(words[start]):
        start += 1
    while start < end and question.asks_for(words[end - 1]):
        end -= 1
    if 0 < start < end and "of" in question.grammar.roles_of(words[start]):
        start += 1
    rest = words[start:end]
    if rest != words and not all(question.grammar.roles_of(word) & SMALL and len(word) > 1 for word in rest):
        yield rest
