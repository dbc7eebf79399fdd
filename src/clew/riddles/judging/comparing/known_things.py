"""The answers of the built-in packs, as a list of things that are known to differ from each other."""

import json
from functools import cache
from importlib.resources import files

from clew.riddles.judging.reading.readings import of_guess
from clew.riddles.judging.vocabulary.grammar import grammar_of
from clew.riddles.judging.vocabulary.lexicon import forms
from clew.riddles.judging.vocabulary.thesaurus import is_listed_name
from clew.riddles.judging.words import Words, split


def are_different_things(one: Words, other: Words, language: str) -> bool:
    """Whether two texts are the answers of two built-in cards, whatever their articles.

    >>> are_different_things(split("the compass needle"), split("a needle"), "en")
    True
    """
    names = {_bare(one, language), _bare(other, language)}
    return len(names) == 2 and names <= _answers(language)


def is_known_thing(words: Words, language: str) -> bool:
    """Whether words are a built-in card's answer, or another everyday thing that the judge has a name for."""
    singulars = ((*words[:-1], form) for form in forms(words[-1]))
    return is_listed_name(words) or not _answers(language).isdisjoint(singulars)


def _bare(words: Words, language: str) -> Words:
    return next(iter(of_guess(words, grammar_of((language,)))), ())


@cache
def _answers(language: str) -> frozenset[Words]:
    pack = files("clew.riddles") / "builtin_cards" / f"{language}.jsonl"  # `builtin` imports the judge.
    lines = pack.read_bytes().splitlines() if pack.is_file() else []
    return frozenset(_bare(split(json.loads(line)["answer"]), language) for line in lines)
