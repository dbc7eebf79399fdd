"""Telling a rude name from a real one.

The words are glin-profanity's. Its own matching is made for sentences: it refuses "Peter" and "Analía", and
passes "BigDick". Here a short word counts only when it stands alone, so "Cassandra" is safe.

It knows Clew's languages, Ukrainian and Hindi script least, and disguises such as "sh1t". It does not know
puns, or insults in clean words.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from typing import NamedTuple

from glin_profanity import Filter, convert_homoglyphs  # type: ignore[import-untyped]

from clew.table.classes import word_lists

#: A word of so many letters is unlikely to be inside a real name, or to become one without its accents.
_LONG = 6
#: Digits and signs as the letters that they stand for. A 1 is read both ways.
_AS_LETTERS = [str.maketrans("0345789@$!|+€1", "oeastbgasiite" + one) for one in "il"]
_STARS = re.compile(r"[*#?]")
#: Chinese and Japanese, which put no spaces between words.
_UNSPACED = re.compile("[\u3040-\u30ff\u4e00-\u9fff]")


class _Words(NamedTuple):
    alone: frozenset[str]
    anywhere: frozenset[str]
    padded: re.Pattern[str]
    real: frozenset[str]


def is_rude(name: str) -> bool:
    """Whether a name holds a listed word, plainly or in a common disguise.

    >>> [is_rude(name) for name in ("Scunthorpe", "Sh1t head", "f.u.c.k")]
    [False, True, True]
    """
    words = _words()
    plain = "".join(c for c in unicodedata.normalize("NFKC", name) if unicodedata.category(c) != "Cf")
    if plain.casefold() in words.alone or any(sign in plain for sign in "🖕卍卐"):
        return True
    if any(_hides_a_word(part, words) for part in plain.casefold().split() if _STARS.search(part)):
        return True
    plain = re.sub(r"[^\W\d_]+", lambda part: "" if part[0].casefold() in words.real else part[0], plain)
    return any(_holds_a_word(_parts(reading), words) for reading in set(_readings(plain)))


def _readings(name: str) -> Iterator[str]:
    """The name as it is, and with each disguise taken off."""
    spellings = [name]
    if re.search("[A-Za-z]", name):
        latin = convert_homoglyphs(_without_accents(name))
        without_number = latin.rstrip("0123456789!")
        spellings += [
            latin,
            *(text.translate(way) for text in (latin, without_number) for way in _AS_LETTERS),
        ]
    for spelling in spellings:
        yield spelling
        yield re.sub("(?<=[a-z])(?=[A-Z])", " ", spelling)
        for times in 1, 2:  # Three of a letter are no spelling, so they were one or two.
            yield re.sub(r"(?i)(.)\1{2,}", r"\1" * times, spelling)


def _parts(name: str) -> list[str]:
    """The runs of letters, in lower case."""
    runs = groupby(name.casefold(), key=lambda c: unicodedata.category(c)[0] in "LM")
    return ["".join(run) for is_word, run in runs if is_word]


def _holds_a_word(parts: list[str], words: _Words) -> bool:
    joined = "".join(parts)
    spelt_out = ["".join(run) for short, run in groupby(parts, key=lambda part: len(part) <= 2) if short]
    phrase = [" ".join(parts)]
    return any(word in joined for word in words.anywhere) or any(
        part in words.alone or words.padded.fullmatch(part) for part in parts + spelt_out + phrase
    )


def _hides_a_word(starred: str, words: _Words) -> bool:
    """Whether a listed word fits, as in "sh*t". Stars round a name are only decoration."""
    inner = starred.strip("*#?")
    shapes = [inner] if _STARS.search(inner) else [starred] if starred.startswith(f"{inner[:1]}**") else []
    patterns = [re.compile(".".join(map(re.escape, _STARS.split(shape)))) for shape in shapes]
    return any(pattern.fullmatch(word) for pattern in patterns for word in words.alone)


def _without_accents(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))


@cache
def _words() -> _Words:
    english, listed = _listed("english"), _listed(*word_lists.LANGUAGES)
    listed |= {_without_accents(word) for word in listed if len(word) >= _LONG}
    real = frozenset(word_lists.REAL_NAMES.split())
    listed -= real
    alone = {word for word in listed if len(word) > 2 or not word.isascii()}  # Two letters are initials.
    anywhere = {word for word in alone if len(word) >= (2 if _UNSPACED.search(word) else _LONG + 1)}
    anywhere |= {word for word in alone & english if len(word) >= _LONG} | set(word_lists.ROOTS.split())
    padding = f"(?:{'|'.join(word_lists.PADDING.split())})*"
    short = "|".join(sorted(word for word in alone & english if word.isalpha()))
    return _Words(
        frozenset(alone),
        frozenset(anywhere),
        re.compile(f"{padding}(?:{short})(?:e?s|ed|ing)?{padding}s?"),
        real,
    )


def _listed(*languages: str) -> set[str]:
    words = Filter({"languages": list(languages), "normalize_unicode": False}).words
    return {unicodedata.normalize("NFKC", word).casefold() for word in (*words, *word_lists.MISSING.split())}
