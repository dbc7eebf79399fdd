"""Tells a typo or a misspelling from a different word."""

import re
from functools import cache, lru_cache
from types import ModuleType

from clew.riddles.judging.numbers.figures import NUMBER_WORDS
from clew.riddles.judging.numbers.numbered_names import roman_value
from clew.riddles.judging.vocabulary.grammar import Grammar, grammar_of
from clew.riddles.judging.vocabulary.lexicon import (
    ENGLISH,
    Languages,
    forms,
    is_common_word,
    is_proper_name,
    lemmas,
)
from clew.riddles.judging.vocabulary.rewrites import Rewrites
from clew.riddles.judging.words import has_digit, normalized

_KEYS = {
    key: (row, column + row / 2)
    for row, keys in enumerate(("qwertyuiop", "asdfghjkl", "zxcvbnm"))
    for column, key in enumerate(keys)
}
_SOUNDS = (
    (r"ph|(?<=[oa]u)gh$|th$|^th(?=[ru])", "f"),
    (r"^[kg](?=n)|^w(?=r)|^p(?=s)|(?<=[wr])h|(?<=m)[bn]$|(?<=.)gh|(?<=g)(?:h|ue$)|t(?=ch)", ""),
    (r"[ts]i(?=on)", "sh"),
    (r"s?c(?=[eiy])|z", "s"),
    (r"d?g(?=[eiy])", "j"),
    (r"qu", "kw"),
    (r"ch(?=[rlo])|c(?!h)|q", "k"),
    (r"x", "ks"),
    (r"(?<=.)y", "i"),
    (r"(?<=[aeiou])w", ""),
    (r"u", "o"),
    (r"^([^aeio]*[aeio])(.*)", lambda word: word[1] + re.sub(r"[aeio](?!$)|e$", "", word[2])),
    (r"(.)\1+", r"\1"),
)
_AS_SAID = Rewrites(_SOUNDS)
_VOWEL = re.compile("[aeiou]")
#: What tells one term of science from another, though no word list may have both.
_TELLING_PARTS = re.compile(
    r"^(?:hypo|hyper|endo|exo|ecto|intra|inter|micro|macro)|(?:[ai]te|ide|[aey]ne|ose|ase)$"
)


def is_typo(typed: str, meant: str, languages: Languages) -> bool:
    """Whether a word misspells another, and is no real word itself in a language that has the other."""
    word, target = normalized(typed), normalized(meant)
    if has_digit(word + target) or target in NUMBER_WORDS:
        return False
    grammar = grammar_of(languages)
    sounds_same = len(target) > 2 and _respelt(target, grammar) in {
        _respelt(one, grammar) for one in forms(word)
    }
    if not sounds_same and not any(_is_near(one, other) for one in forms(word) for other in forms(target)):
        return False
    if roman_value(target) or _is_other_term(word, target) or _is_other_compound(word, target):
        return False
    known_in = [language for language in languages if lemmas(meant, language) or lemmas(target, language)]
    is_risky = len(target) < 7 or abs(len(word) - len(target)) > 1
    has_other_vowel = word != target and _VOWEL.sub("a", word, 1) == _VOWEL.sub("a", target, 1)
    # German's list cannot tell a noun from a name.
    trusted = tuple(one for one in languages if one != "de" or not has_other_vowel)
    if is_risky and not is_common_word(meant, trusted) and not is_common_word(target, trusted):
        is_letter_short = len(word) == len(target) - 1 > 3 and word[0] == target[0] and word[-1] == target[-1]
        if not (sorted(word) == sorted(target) or is_letter_short or sound_alike(word, target, grammar)):
            return False  # No list has every name, and one that differs so may well be another.
    if is_proper_name(typed) and is_proper_name(meant):
        return False
    if known_in == ["en"] and is_proper_name(typed) and not is_proper_name(meant):
        # The list has many rare surnames, and a slip is likelier than one of those.
        return _are_said_alike(word, target) or _is_keyboard_slip(word, target)
    if known_in == ["en"] and len(target) > 5 and _without_weak_vowels(word) == _without_weak_vowels(target):
        return True  # The list has many rare words, such as "calender".
    return not any(lemmas(typed, language) for language in known_in or languages[:1])


def _without_weak_vowels(word: str) -> str:
    """A word with the vowels of its later syllables all alike, as English says them."""
    return re.sub(r"(^[^aeiouy]*[aeiouy]+)|[aeiou]+(?=[^aeiou])", lambda vowels: vowels[1] or "a", word)


def _is_other_compound(word: str, target: str) -> bool:
    """Whether an added letter makes another word of a compound's second half: "Newtown" for "Newton"."""
    has_more_inside = word[-1:] == target[-1:] and len(re.sub(r"(.)\1", r"\1", word)) > len(target)
    return has_more_inside and any(
        word[:at] == target[:at]
        and all(is_common_word(part, ENGLISH) for part in (word[:at], word[at:], target[at:]))
        for at in range(3, len(target) - 2)
    )


def sound_alike(word: str, target: str, grammar: Grammar) -> bool:
    """Whether two normalized words would be said alike, in English or in a grammar's language."""
    return _are_said_alike(word, target) or _respelt(word, grammar) == _respelt(target, grammar)


def sounds_the_same(word: str, target: str, grammar: Grammar) -> bool:
    """Whether two normalized words are one sound spelt in two ways, and not two terms or compounds."""
    if _is_other_term(word, target) or _is_other_compound(word, target):
        return False
    if grammar.sounds:
        return _respelt(word, grammar) == _respelt(target, grammar)
    return _are_said_alike(word.replace("ch", "sh"), target.replace("ch", "sh"))


def sounds_like_start(word: str, target: str) -> bool:
    """Whether two long words start with the same sounds in English."""
    one, other = _phonetic_key(word), _phonetic_key(target)
    return len(one) > 5 and one[:5] == other[:5]


@lru_cache(maxsize=4096)
def _respelt(word: str, grammar: Grammar) -> str:
    return re.sub(r"(.)\1", r"\1", grammar.sounds.in_turn(word)) if grammar.sounds else word


def _is_other_term(word: str, target: str) -> bool:
    """Whether two words differ as "sulfite" and "sulfate" do."""
    one, other = _TELLING_PARTS.findall(word), _TELLING_PARTS.findall(target)
    same_rest = _TELLING_PARTS.sub("", word) == _TELLING_PARTS.sub("", target)
    return same_rest and len(one) == len(other) and one != other


@lru_cache(maxsize=1024)
def correct_number_word(word: str) -> str:
    """The English number that a word misspells, or else the word.

    >>> correct_number_word("ninty"), correct_number_word("nifty")
    ('ninety', 'nifty')
    """
    if has_digit(word) or lemmas(word, "en"):
        return word
    near = (number for number in NUMBER_WORDS if _is_near(word, number))
    return min(
        near, key=lambda one: (not _are_said_alike(word, one), _edit_distance(word, one), one), default=word
    )


def _is_near(word: str, target: str) -> bool:
    """Whether a word is within a few edits of the target. A longer target allows more."""
    length = len(target)
    if min(len(word), length) < 3 or abs(len(word) - length) > 3:
        return False
    edits = _edit_distance(word, target)
    if edits <= 1:
        return (
            length > 4
            or len(word) != length
            or _is_keyboard_slip(word, target)
            or _are_said_alike(word, target)
        )
    if word[0] == target[0] and edits <= 2 + (length > 10) and (length > 6 or sorted(word) == sorted(target)):
        return True
    return edits <= (length + 3) // 2 and _are_said_alike(word, target)


def _is_keyboard_slip(word: str, target: str) -> bool:
    """Whether two words differ only by a swap of two letters, or by the next key on the keyboard."""
    if len(word) != len(target) or _edit_distance(word, target) != 1:
        return False
    wrong = [keys for keys in zip(word, target, strict=True) if keys[0] != keys[1]]
    if len(wrong) != 1:
        return True
    hit, aimed = (_KEYS.get(key) for key in wrong[0])
    return bool(hit and aimed and abs(hit[0] - aimed[0]) <= 1 and abs(hit[1] - aimed[1]) <= 1)


def similarity(one: str, other: str) -> float:
    """The share of their letters that two texts have in the same order, from 0 to 1."""
    return float(_distances().Indel.normalized_similarity(one, other))


def _edit_distance(word: str, target: str) -> int:
    return int(_distances().OSA.distance(word, target))


@cache
def _distances() -> ModuleType:
    from rapidfuzz import distance  # Slow to import, and most commands judge nothing.

    return distance


def _are_said_alike(word: str, target: str) -> bool:
    return _phonetic_key(word) == _phonetic_key(target)


@lru_cache(maxsize=4096)
def _phonetic_key(word: str) -> str:
    """Roughly how an English word sounds: its consonants, its first vowel and a last one that is heard."""
    return _AS_SAID.in_turn(word)
