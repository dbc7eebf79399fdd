"""Tells a typo or a misspelling from a different word."""

import re
from functools import lru_cache

from clew.riddles.judging.lexicon import Languages, forms, is_proper_name, lemmas
from clew.riddles.judging.numbers import NUMBER_WORDS
from clew.riddles.judging.words import has_digit, normalized

_KEYS = {
    key: (row, column + row / 2)
    for row, keys in enumerate(("qwertyuiop", "asdfghjkl", "zxcvbnm"))
    for column, key in enumerate(keys)
}
_SOUNDS = (
    (r"ph|(?<=[oa]u)gh$", "f"),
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


def is_typo(typed: str, meant: str, languages: Languages) -> bool:
    """Whether a word misspells another, and is no real word itself in a language that has the other."""
    word, target = normalized(typed), normalized(meant)
    if has_digit(word + target) or target in NUMBER_WORDS:
        return False
    if not any(_is_near(one, other) for one in forms(word) for other in forms(target)):
        return False
    known_in = [language for language in languages if lemmas(meant, language) or lemmas(target, language)]
    if (
        not known_in
        and len(target) < 7
        and sorted(word) != sorted(target)
        and _phonetic_key(word) != _phonetic_key(target)
    ):
        return False  # With no list to ask, a short word that differs may well be another word.
    if known_in == ["en"] and is_proper_name(typed) and not is_proper_name(meant):
        # The list has many rare surnames, and a slip is likelier than one of those.
        return _phonetic_key(word) == _phonetic_key(target) or _is_keyboard_slip(word, target)
    return not any(lemmas(typed, language) for language in known_in or languages[:1])


@lru_cache(maxsize=1024)
def correct_number_word(word: str) -> str:
    """The English number that a word misspells, or else the word.

    >>> correct_number_word("ninty"), correct_number_word("nifty")
    ('ninety', 'nifty')
    """
    near = [number for number in NUMBER_WORDS if _is_near(word, number)]
    if not near or has_digit(word) or lemmas(word, "en"):
        return word
    return min(
        near,
        key=lambda number: (
            _phonetic_key(number) != _phonetic_key(word),
            _edit_distance(word, number),
            number,
        ),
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
            or _phonetic_key(word) == _phonetic_key(target)
        )
    if word[0] == target[0] and edits <= 2 + (length > 10) and (length > 6 or sorted(word) == sorted(target)):
        return True
    return edits <= (length + 3) // 2 and _phonetic_key(word) == _phonetic_key(target)


def _is_keyboard_slip(word: str, target: str) -> bool:
    """Whether two words differ only by a swap of two letters, or by the next key on the keyboard."""
    if len(word) != len(target) or _edit_distance(word, target) != 1:
        return False
    wrong = [keys for keys in zip(word, target, strict=True) if keys[0] != keys[1]]
    if len(wrong) != 1:
        return True
    hit, aimed = (_KEYS.get(key) for key in wrong[0])
    return bool(hit and aimed and abs(hit[0] - aimed[0]) <= 1 and abs(hit[1] - aimed[1]) <= 1)


def _edit_distance(word: str, target: str) -> int:
    from rapidfuzz.distance import OSA

    return OSA.distance(word, target)


@lru_cache(maxsize=4096)
def _phonetic_key(word: str) -> str:
    """Roughly how an English word sounds: its consonants, its first vowel and a last one that is heard."""
    for pattern, replacement in _SOUNDS:
        word = re.sub(pattern, replacement, word)
    return word
