"""Dictionary look-ups: which words exist in a language, and which are forms of one word."""

import re
import threading
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import TypeAlias

from clew.riddles.judging.filler_words import DETERMINERS, FOREIGN_DETERMINERS
from clew.riddles.judging.words import Words, is_one_of, normalized, phrase_set

Languages: TypeAlias = tuple[str, ...]

ENGLISH: Languages = ("en",)
_BY_SCRIPT: Mapping[str, Languages] = {
    "LATIN": ("en", "fr", "es", "de"),
    "CYRILLIC": ("ru",),
    "GREEK": ("el",),
    "ARABIC": ("ar",),
    "DEVANAGARI": ("hi",),
}

#: Threads that want a list at the same time wait for one load, and do not each make their own.
_LOADING = threading.Lock()

_NOT_PLURALS = phrase_set("news, glasses, shorts, goods, pants, tights, mars, lens, odds, spectacles, canvas")
_SINGULARS = (
    (r"(?<=\w\w[^s])s$", ""),
    (r"(?:(?<=\w[sxz])|(?<=[cs]h)|(?<=\w\wo))es$", ""),
    (r"(?<=\w\w)ies$", "y"),
    (r"(?<=[aelor])ves$", "f"),
    (r"(?<=i)ves$", "fe"),
    (r"men$", "man"),
    (r"(?<=[ml])ice$", "ouse"),
    (r"(?<=f)eet$", "oot"),
    (r"(?<=t)eeth$", "ooth"),
    (r"(?<=g)eese$", "oose"),
    (r"(?<=child)ren$|(?<=^ox)en$", ""),
    (r"^(cact|fung|octop|hippopotam)i$", r"\1us"),
    (r"^dice$", "die"),
    (r"people$", "person"),
)
_AMERICAN = (
    (r"(?<=\w{3})our", "or"),
    (r"(?<=\w\w[tb])re$", "er"),
    (r"(?<=\w{3}[iy])s(?=e$|er$|ed$|ing$|ation$)", "z"),
    (r"(?<=\w{3})ogue$", "og"),
    (r"(?<=\w{3}el)l(?=er$|ed$|ing$)", ""),
)


@cache
def word_list(language: str) -> Mapping[str, str]:
    """Each word of a language, with its dictionary form. The list stays packed, to spare memory."""
    from simplemma.strategies.dictionaries import LOW_MEMORY_DICTIONARY_FACTORY

    with _LOADING:
        return LOW_MEMORY_DICTIONARY_FACTORY.get_dictionary(language)


@lru_cache(maxsize=4096)
def lemmas(word: str, language: str) -> frozenset[str]:
    """The dictionary forms of a word, which are none if the language has no such word or name."""
    spelt = normalized(word) if language == "ar" else word  # Its list has no vowel marks.
    found = map(word_list(language).get, (spelt, spelt.capitalize()))
    return frozenset(normalized(lemma) for lemma in found if lemma)


def is_proper_name(word: str) -> bool:
    """Whether English has a word only with a capital letter."""
    return word not in word_list("en") and word.capitalize() in word_list("en")


def languages_of(answer: Words) -> Languages:
    """The languages with a word list that an answer may be in."""
    words = [word for word in answer if word[0].isalpha()]
    if len(words) < 2 or not is_one_of(answer[:1], FOREIGN_DETERMINERS):
        known = sum(bool(lemmas(word, "en") or lemmas(normalized(word), "en")) for word in words)
        if not words or words[0] in DETERMINERS or known > len(words) / 2:
            return ENGLISH
    return _BY_SCRIPT.get(unicodedata.name(words[0][0], "").partition(" ")[0], ())


@lru_cache(maxsize=4096)
def forms(word: str) -> frozenset[str]:
    """A normalized word, and whatever it could be in the singular and in American spelling.

    >>> sorted(forms("colours"))
    ['color', 'colors', 'colour', 'colours']
    """
    found = {word}
    if word not in _NOT_PLURALS:
        found |= {re.sub(pattern, ending, word) for pattern, ending in _SINGULARS}
    return frozenset(found | {re.sub(old, new, form) for form in found for old, new in _AMERICAN})


def same_word(one: str, other: str, languages: Languages) -> bool:
    """Whether two words are forms of one: "mice" and "mouse". English verbs are not: a saw is no "see"."""
    if forms(normalized(one)) & forms(normalized(other)):
        return True
    if normalized(one)[:2] not in normalized(other) and normalized(other)[:2] not in normalized(one):
        return False  # Too unlike to be worth loading a list for.
    return any(lemmas(one, language) & lemmas(other, language) for language in languages if language != "en")
