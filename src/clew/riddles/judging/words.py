"""Splits typed text into words, and normalizes them for comparison."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import TYPE_CHECKING, TypeAlias

from clew.text import one_line

if TYPE_CHECKING:
    from opencc import OpenCC

Words: TypeAlias = tuple[str, ...]

#: The word that stands for any punctuation which could separate two guesses.
SEPARATOR = ","

_UNSPACED = "\u3005\u3041-\u3096\u30a1-\u30fa\u30fc\u3400-\u9fff"  # Chinese and Japanese: a word a character.
_LETTER = rf"(?:[^\W\d_{_UNSPACED}]|[\u0300-\u036f\u0591-\u05bd\u064b-\u0670\u0900-\u0963\u0971-\u0e4e])"
_NUMBER = r"(?:(?<![\w-])-)?(?:(?<![\w.])\.)?\d+(?:[.,:/]\d+)*(?:(?:st|nd|rd|th)\b)?"
_WORD = re.compile(rf"{_NUMBER}|{_LETTER}+|\S")
_HAN = re.compile("[\u3400-\u9fff]")
_SEPARATORS = frozenset(",;:.!?/\\|()[]—。、،؛؟।")
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"[\u200c\u200d\ufe0e\ufe0f\u0640\U0001f3fb-\U0001f3ff]", ""),  # Joiners, styles and skin tones.
        (r"(?<=\s)(?:[:;=]-?[()dp3]+|<3|xd)(?!\S)", ""),  # Smileys.
        (r"\bl'(?=\w\w)", "le "),
        (r"\bd'(?=\w\w)", "de "),
        (r"\b(?:can'?t|cannot)\b", "can not"),
        (r"\bwon't\b", "will not"),
        (r"\bain'?t\b", "is not"),
        (r"\b(is|are|was|were|do|does|did|has|have|could|would|should)n'?t\b", r"\1 not"),
        (r"\b(it|he|she|that|there|what|who)'s\b", r"\1 is"),
        (r"\b(you|we|they)'re\b", r"\1 are"),
        (r"(?<=\w)'(?=\w)", ""),
        (r"&|(?<=[^\W\d]{2}) ?\+ ?(?=[^\W\d])|(?<=\w\w)[ -]'?n'?[ -](?=\w\w)", " and "),
        (r"(?<=\d) ?[*×] ?(?=\d)", " x "),
        (r"\b([a-z])#", r"\1 sharp"),
        (r"\bww ?(i+|[12])\b", r"world war \1"),
        (r"(?<=\w)(?:, ?| )¿?(?:no|non|não|nicht wahr) ?\?+$", ""),  # It asks for agreement.
        (r"\bequals\b", "="),
        (r"^\W*=|=\W*$", ""),
        (r"([^\W\d])\1{3,}", r"\1\1"),  # "Moooon".
        (r"%", " percent"),
        (r"°", " degrees "),
        (r"\b([ap])\.m\b", r"\1m"),
        (r"\s-+\s", SEPARATOR + " "),
    )
]
_ANY_REWRITE = re.compile("|".join(pattern.pattern for pattern, _ in _REWRITES))
_SAME_MARKS = str.maketrans("’‘`´ʼ−–⁄٫٬", "'''''--/.,")
_SAME_LETTERS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "ة": "ه", "ى": "ي", "ँ": "ं"}
    | {chr(katakana): chr(katakana - 0x60) for katakana in range(0x30A1, 0x30F7)}
)
_ACCENT = re.compile(r"(?!(?<=и)\u0306)[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670\u093c]")


@lru_cache(maxsize=1024)  # Reading a card splits its answer several times.
def split(text: str) -> Words:
    """The words of a text in lower case. Pictures and punctuation count only where there is nothing else.

    >>> split("It's a T-shirt, size 1.5 :)")
    ('it', 'is', 'a', 't', 'shirt', ',', 'size', '1.5')
    >>> split("?"), split("🔥!")
    (('?',), ('🔥',))
    """
    text = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞²³])", " ", one_line(text)).translate(_SAME_MARKS)
    text = re.sub(r"(?<=\d) ?º(?= ?[CFcf]\b)|(?<=[3-9]\d)º|(?<=\d{3})º", "°", text)
    if _HAN.search(text):
        text = _simplifier().convert(text)
    typed = text = unicodedata.normalize("NFKC", text).translate(_SAME_MARKS).lower()
    if _ANY_REWRITE.search(text):
        for pattern, replacement in _REWRITES:
            text = pattern.sub(replacement, text)
    found = _WORD.findall(text)
    if not any(map(str.isalnum, typed)):
        signs = [sign for sign in found if unicodedata.category(sign[0])[0] == "S"]
        return tuple(signs or typed.replace(" ", ""))
    words: list[str] = []
    for word in found:
        if word in _SEPARATORS:
            words += [SEPARATOR] if words and words[-1] != SEPARATOR else []
        elif len(word) > 1 or word.isalnum() or _is_operator(word):
            words.append(word)
    return tuple(words[:-1] if words[-1:] == [SEPARATOR] else words)


def _is_operator(sign: str) -> bool:
    return unicodedata.category(sign) in ("Sm", "Sc") and sign != "~"


@cache
def _simplifier() -> "OpenCC":
    """What turns traditional Chinese characters into simplified ones."""
    from opencc import OpenCC

    return OpenCC("t2s")


def is_unspaced(word: str) -> bool:
    """Whether a word is a Chinese or Japanese character, each of which counts as one."""
    return word >= "\u3005" and bool(re.match(f"[{_UNSPACED}]", word))


@lru_cache(maxsize=4096)
def normalized(word: str) -> str:
    """A word in lower case without accents. Marks that make another letter, as in Hindi or Japanese, stay.

    >>> normalized("crème"), normalized("straße"), normalized("かぎ")
    ('creme', 'strasse', 'かぎ')
    """
    bare = _ACCENT.sub("", unicodedata.normalize("NFD", word.casefold()))
    return unicodedata.normalize("NFC", bare).translate(_SAME_LETTERS)


def has_digit(word: str) -> bool:
    """Whether a word is a number in figures."""
    return not word.isalpha() and any(map(str.isdecimal, word))


def phrase_set(text: str) -> frozenset[str]:
    """The phrases of a list with commas, each as its normalized words with spaces between."""
    return frozenset(" ".join(_WORD.findall(normalized(phrase))) for phrase in text.split(","))


def unstripped_phrases(text: str) -> frozenset[str]:
    """The phrases of a `phrase_set`, with their accents."""
    return frozenset(" ".join(_WORD.findall(phrase)) for phrase in text.split(","))


def is_one_of(words: Words, known: frozenset[str]) -> bool:
    """Whether the words are a phrase of a `phrase_set`."""
    return " ".join(map(normalized, words)) in known
