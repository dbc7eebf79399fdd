"""Looks up synonyms and other spellings in ``spellings.txt`` and ``synonyms.txt``."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files

from clew.riddles.judging.vocabulary.lexicon import forms
from clew.riddles.judging.words import Words, has_digit, is_unspaced, normalized

_LONGEST_NAME = 4
FIRST_PICTURE = "\U0001f300"


@cache
def _table(name: str) -> Mapping[str, list[Words]]:
    """For each name, all those on a line with it."""
    table: dict[str, list[Words]] = {}
    for line in (files(__package__) / f"{name}.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            names = [tuple(name if is_unspaced(name) else name.split()) for name in line.split(", ")]
            for words in names:
                table.setdefault(_key(words), []).extend(names)
    return table


def _key(words: Words) -> str:
    return (" " if any(map(has_digit, words)) else "").join(map(normalized, words))


def _names(words: Words, table: str) -> list[Words]:
    return [name for form in forms(_key(words)) for name in _table(table).get(form, ())]


def _substitutions(words: Words, table: str) -> Iterator[Words]:
    for start in range(len(words)):
        for end in range(start + 1, min(start + _LONGEST_NAME, len(words)) + 1):
            yield from (words[:start] + name + words[end:] for name in _names(words[start:end], table))


def respellings(words: Words) -> Iterator[Words]:
    """The words with one of them spelt another way: "grey hair" and "gray hair"."""
    return _substitutions(words, "spellings")


def synonyms(words: Words) -> Iterator[Words]:
    """The words with one name changed for another: "garbage truck" and "trash truck"."""
    return _substitutions(words, "synonyms")


def is_listed_name(words: Words) -> bool:
    """Whether the words are listed as one name, as "guinea pig" is."""
    return bool(_names(words, "synonyms"))


def symbol_names(words: Words) -> Iterator[Words]:
    """The Unicode name of a lone symbol or emoji. Any other words have no such name.

    >>> [*symbol_names(("🔥",)), *symbol_names(("?",)), *symbol_names(("x",))]
    [('fire',), ('question', 'mark')]
    """
    sign = "".join(words)
    if len(sign) == 1 and not sign.isalnum():
        name = tuple(re.sub(r" (?:sign|face)$|-", " ", unicodedata.name(sign, "").lower()).split())
        yield name
        if sign >= FIRST_PICTURE and len(name) == 2 and not is_listed_name(name):
            yield name[1:]  # A "bactrian camel" is a camel.
