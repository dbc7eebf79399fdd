"""Reads spelt-out numbers in seven languages, by looking words up in tables of how ICU spells numbers."""

import re
import threading
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from clew.riddles.judging.words import Words, normalized

if TYPE_CHECKING:
    from icu4py.messageformat import MessageFormat

_MULTIPLIERS = (100, 10**3, 10**6, 10**9, 10**12)
_MOST_WORDS = 24  # In one number.
_GAPS = re.compile("[ \N{SOFT HYPHEN}-]")

#: Threads that want the tables at the same time wait for one set, and do not each make their own.
_MAKING_TABLES = threading.Lock()


class _Language(NamedTuple):
    locales: tuple[str, ...]
    #: ICU's rule sets, each with the suffix that its numbers get in digits. Only ordinals have one.
    rule_sets: Mapping[str, str]
    and_word: str
    decimal_points: Mapping[str, str]
    #: Patterns and replacements that turn ICU's spelling into others that people use.
    variants: Mapping[str, str]
    #: What ICU spells as a number, but is more often another word.
    not_numbers: tuple[str, ...] = ()


_GENDERED = {
    "numbering": "",
    "cardinal-masculine": "",
    "cardinal-feminine": "",
    "ordinal-masculine": "º",
    "ordinal-feminine": "ª",
}
_PLURAL = {"ordinal-masculine-plural": "ºs", "ordinal-feminine-plural": "ªs"}
_LANGUAGES = {
    "en": _Language(
        ("en",),
        {"numbering": "", "ordinal": "th"},
        "and",
        {"point": "."},
        {"-": " and ", "forty": "fourty", "^zero$": "nought", "(?<!second)$": "s"},
    ),
    "fr": _Language(
        ("fr", "fr_CH"),
        _GENDERED | _PLURAL,
        "et",
        {"virgule": ","},
        {
            "huitant": "octant",
            "vingts": "vingt",
            "(?<=quatre-vingt-)et-": "",
            "(?<=quatre-vingt-)un": "et-un",
            "mille$": "mil",
            "mil$": "milles",
            "^premier": "unième",
        },
    ),
    "de": _Language(
        ("de",),
        {"numbering": "", "cardinal-masculine": ""}
        | {f"ordinal{end}": "." for end in ("", "-n", "-r", "-s", "-m")},
        "und",
        {"komma": ","},
        {"^zwei": "zwo", "^eine ": ""},
    ),
    "es": _Language(
        ("es",),
        _GENDERED | _PLURAL | {"ordinal-masculine-adjective": "º"},
        "y",
        {"coma": ",", "punto": "."},
        {" y ": " ", "^cien$": "ciento", "^decimo": "décimo", "imoct": "imo oct"},
        ("segundo", "segundos"),
    ),
    "it": _Language(
        ("it",),
        _GENDERED | _PLURAL,
        "e",
        {"virgola": ","},
        {"cento$": "cent", "^tre$": "tré", "^mille.esim": "millesim"},
        ("secondi",),
    ),
    "pt": _Language(
        ("pt", "pt_PT"),
        _GENDERED,
        "e",
        {"vírgula": ","},
        {"catorze": "quatorze", "cinquenta": "cinqüenta", "^cem$": "cento", "noningent": "nongent"},
    ),
    "nl": _Language(
        ("nl",), {"numbering": "", "ordinal": "e"}, "en", {"komma": ","}, {"^een": "één", "ën": "en"}
    ),
}


class _Number(NamedTuple):
    value: int
    suffix: str = ""

    def __str__(self) -> str:
        return f"{self.value}{self.suffix}"


class _Tables(NamedTuple):
    """A language's number words, each with no gaps in it."""

    below_100: dict[str, _Number]
    large: list[tuple[str, _Number]]  #: The hundreds and the multipliers, largest first.
    parts: set[str]  #: Every part that these have between gaps.


def to_digits(words: Words, language: str) -> Words:
    """The words with each spelt-out number as one word in digits.

    >>> to_digits(("the", "twenty", "first", "of", "two", "hundred", "and", "six"), "en")
    ('the', '21st', 'of', '206')
    >>> to_digits(("drei", "komma", "eins", "vier"), "de")
    ('3,14',)
    """
    found = []
    while words:
        digits, rest = _take_whole(words, language)
        point = _LANGUAGES[language].decimal_points.get(rest[0]) if digits.isdecimal() and rest else None
        if point and (decimals := _take_decimals(rest[1:], language))[0]:
            digits, rest = digits + point + decimals[0], decimals[1]
        found.append(digits or words[0])
        words = rest if digits else words[1:]
    return tuple(found)


def _take_whole(words: Words, language: str) -> tuple[str, Words]:
    """The whole number that the words start with, leading zeros included, and the words after it."""
    digits = ""
    while not digits.strip("0") and (first := next(_leading_numbers(words, language), None)):
        digits, words = digits + str(first[0]), first[1]
    return digits, words


def _take_decimals(words: Words, language: str) -> tuple[str, Words]:
    """The digits after a decimal point, and the words after them, such as the "million" of 3.5 million."""
    for number, rest in _leading_numbers(words, language):
        if not number.suffix and (number.value < 1000 or number.value % 1000):
            digits, rest = _take_decimals(rest, language)
            return f"{number}{digits}", rest
    return "", words


def _leading_numbers(words: Words, language: str) -> Iterator[tuple[_Number, Words]]:
    """Each number that the words could start with, longest first, and the words after it."""
    if language == "en" and words[:1] == ("o",) and any(_leading_numbers(words[1:], language)):
        yield _Number(0), words[1:]  # As in "nineteen o five".
    parts, count = _tables()[language].parts, 0
    for word in words[:_MOST_WORDS]:
        if word not in parts and not _parse(word, language):
            break
        count += 1
    for end in range(count, 0, -1):
        if number := _parse("".join(words[:end]), language):
            yield number, words[end:]


@lru_cache(maxsize=4096)
def _parse(text: str, language: str, below: int = 10**15) -> _Number | None:
    """The number that a text with no gaps spells: a count of its largest word, and then the rest."""
    tables = _tables()[language]
    if text in tables.below_100:
        return tables.below_100[text]
    for word, (size, suffix) in tables.large:
        if word not in text or size >= below:
            continue
        head, _, tail = text.partition(word)
        count = _parse(head, language, size) if head else _Number(1)
        if not count or count.suffix or not 0 < count.value < size or (head and size not in _MULTIPLIERS):
            continue
        rest = _parse_rest(tail, language, size) if tail else _Number(0, suffix)
        if rest and suffix in ("", rest.suffix):
            return _Number(count.value * size + rest.value, rest.suffix)
    return None


def _parse_rest(text: str, language: str, size: int) -> _Number | None:
    """The smaller number that follows a large word, with or without "and"."""
    for spelling in text, text.removeprefix(_LANGUAGES[language].and_word):
        if (rest := _parse(spelling, language, size)) and 0 < rest.value < (size if size > 999 else 100):
            return rest
    return None


@cache
def _tables() -> dict[str, _Tables]:
    """Every language's tables. They are made together, so that only the first verdict is slow."""
    with _MAKING_TABLES:
        return {language: _make_tables(language) for language in _LANGUAGES}


@cache
def _make_tables(language: str) -> _Tables:
    below_100: dict[str, _Number] = {}
    large: dict[str, _Number] = {}
    formatters = _formatters(language)
    every_part = {_LANGUAGES[language].and_word}
    for value in (*range(100), *range(200, 1000, 100), *_MULTIPLIERS):
        for spelling, suffix in _spellings(value, language, formatters):
            parts = _GAPS.split(spelling)
            every_part.update(parts)
            starts_with_count = value in _MULTIPLIERS and parts[0] in below_100 and len(parts) > 1
            word = "".join(parts[1:] if starts_with_count else parts)
            if word not in _LANGUAGES[language].not_numbers:
                (below_100 if value < 100 else large).setdefault(word, _Number(value, suffix))
    return _Tables(below_100, sorted(large.items(), key=lambda item: -item[1].value), every_part)


def _spellings(
    value: int, language: str, formatters: list[tuple["MessageFormat", str]]
) -> Iterator[tuple[str, str]]:
    """Each way to spell a number, with its suffix. "Two million" is spelt too, for the plural "millions"."""
    for formatter, suffix in formatters:
        for count in (1, 2) if value in _MULTIPLIERS and not suffix else (1,):
            spelling = formatter.format({"n": count * value}).lower()
            found = [spelling]
            for pattern, replacement in _LANGUAGES[language].variants.items():
                found += [re.sub(pattern, replacement, one) for one in found if re.search(pattern, one)]
            for one in (*found, *(normalized(one) for one in found if not one.isascii())):
                # English takes its suffix from the word: 1st, 2nd, 3rds.
                yield one, one[-3 if one.endswith("s") else -2 :] if suffix == "th" else suffix


def _formatters(language: str) -> list[tuple["MessageFormat", str]]:
    """ICU's formatter for each rule set, with its suffix. They are large, so they are not kept."""
    from icu4py.messageformat import MessageFormat

    return [
        (MessageFormat(f"{{n,spellout,%spellout-{rule_set}}}", locale), suffix)
        for locale in _LANGUAGES[language].locales
        for rule_set, suffix in _LANGUAGES[language].rule_sets.items()
    ]
