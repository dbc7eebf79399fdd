"""Gives each unit of ``units.txt`` one name, so that "100°C" is "100 degrees Celsius"."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from clew.riddles.judging.words import SEPARATOR, Words, has_digit, normalized, split

_LONGEST_NAME = 6
_KINDS = {"degree": ("celsius", "fahrenheit", "kelvin"), "year": ("ad",)}


@cache
def _units() -> Mapping[str, str]:
    lines = (files(__package__) / "units.txt").read_text(encoding="utf-8").splitlines()
    rows = [line.split(", ") for line in lines if not line.startswith("#")]
    return {_key(split(name)): names[0] for names in rows for name in names}


@cache
def _standard_names() -> frozenset[str]:
    return frozenset(_units().values())


@cache
def _first_words() -> frozenset[str]:
    return frozenset(name.partition(" ")[0] for name in _units())


def _key(words: Words) -> str:
    bare = (normalized(word) for word in words if word != SEPARATOR)
    return " ".join(word.removesuffix("s") if len(word) > 2 else word for word in bare)


def _unit_at(words: Words, at: int) -> tuple[str, int] | None:
    """The unit with the longest name that starts here, and where that name ends."""
    if _key(words[at : at + 1]).partition(" ")[0] not in _first_words():
        return None
    for end in range(min(at + _LONGEST_NAME, len(words)), at, -1):
        if SEPARATOR not in (words[at], words[end - 1]) and (unit := _units().get(_key(words[at:end]))):
            return unit, end
    return None


def standard_units(words: Words) -> Words:
    """The words with each unit that follows a number under its standard name.

    >>> standard_units(split("100°C")), standard_units(split("5 kilómetros por hora"))
    (('100', 'celsius'), ('5', 'kph'))
    """
    for at in range(1, len(words)):
        if at < len(words) and words[at - 1][-1].isdecimal() and (found := _unit_at(words, at)):
            words = (*words[:at], found[0], *words[found[1] :])
    return words


def is_unit(word: str) -> bool:
    """Whether a word is the standard name of a unit."""
    return word in _standard_names()


def unit_named(question: Words) -> str | None:
    """The first unit that a question spells out with no number before it, as in "How many days...?"."""
    for at, word in enumerate(question):
        is_counted = at > 0 and has_digit(question[at - 1])
        is_spelt_out = len(word) > 3 and word not in ("second", "segundo")
        if is_spelt_out and not is_counted and (found := _unit_at(question, at)):
            return found[0]
    return None


def units_agree(one: str, other: str) -> bool:
    """Whether two units may be the same. Plain degrees are on any scale."""
    return one == other or other in _KINDS.get(one, ()) or one in _KINDS.get(other, ())
