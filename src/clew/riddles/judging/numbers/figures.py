"""Rewrites numbers and times in one standard form, so that they can be compared."""

import re
import unicodedata
from collections.abc import Callable
from decimal import Decimal
from functools import lru_cache
from math import gcd

from clew.riddles.judging.numbers.number_words import to_digits
from clew.riddles.judging.words import Words, phrase_set

NUMBER_WORDS = phrase_set("""
    zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen,
    fifteen, sixteen, seventeen, eighteen, nineteen, twenty, thirty, forty, fifty, sixty, seventy, eighty,
    ninety, hundred, thousand, million, billion, first, second, third, fourth, fifth, sixth, seventh, eighth,
    ninth, tenth, eleventh, twelfth
""")

_FOREIGN = ("fr", "de", "es", "it", "pt", "nl")
_CURRENCIES = {"$": "dollars", "£": "pounds", "€": "euros"}
_PARTS = {"half": 2, "halves": 2, "quarter": 4, "quarters": 4}


def _fraction(top: int, bottom: int) -> str:
    """A proper fraction in its lowest terms is a decimal if it can be. Others, such as 50/50, stay."""
    ends = 0 < top < bottom and gcd(top, bottom) == 1 and 1000 % bottom == 0
    return str(top / bottom) if ends else f"{top}/{bottom}"


def _chinese_number(numerals: str) -> str:
    total = digit = 0
    for value in (int(unicodedata.numeric(numeral, 2)) for numeral in numerals.split()):
        if value < 10:
            digit = digit * 10 + value
        elif value < 10_000:
            total, digit = total + (digit or 1) * value, 0
        else:
            total, digit = (total + digit or 1) * value, 0
    return str(total + digit)


# Each pattern matches whole words, and works on what those above it have left.
_RULES: list[tuple[str, str | Callable[[re.Match[str]], str]]] = [
    (
        "[零一二两三四五六七八九十百千万](?: [零一二两三四五六七八九十百千万])*",
        lambda m: _chinese_number(m[0]),
    ),
    (r"-?[1-9]\d{0,2}(?:(?:,\d{3})+(?:\.\d+)?|(?:\.\d{3}){2,}|[. ]000(?: 000)*)", lambda m: _ungrouped(m[0])),
    (r"[1-9]\d{0,2} \d00(?: 000)*", lambda m: _ungrouped(m[0])),
    (r"100 分 之 (\S+)", r"\1 percent"),
    (r"(\d+) 分 之 (\d+)", r"\2/\1"),
    (r"公 元 前 (\d+)(?: 年)?", r"\1 bc"),
    (r"摄 氏 (\d+) 度", r"\1 celsius"),
    (r"(\d{1,4}) (?:over|out of) (\d{1,4})", r"\1/\2"),
    (r"(?<=[a-z] )(squared|cubed)", lambda m: "2" if m[1] == "squared" else "3"),
    (r"(-?\d+),(\d+)", r"\1.\2"),
    (r"\d+(?:,\d+){2,}", lambda m: m[0].replace(",", " , ")),
    (r"(?:point |\.)(\d+)", r"0.\1"),
    (r"(\d{1,3}(?:\.\d{1,3})?) (1000+)", lambda m: str(int(Decimal(m[1]) * int(m[2])))),
    (r"half (?:a )?dozen", "6"),
    (r"(?:(\d{1,3}) )?(?<!bakers )dozen", lambda m: str(12 * int(m[1] or 1))),
    (r"(\d+) (?:et demie?|y medi[oa]|e mei[oa]|e mezz[oa]|einhalb)", r"\1.5"),
    (r"half past (\d+)", r"\1:30"),
    (r"(?:a )?(quarter|\d\d?) (past|to) (\d\d?)", lambda m: _clock_time(m[1], m[2], int(m[3]))),
    (r"(?:a |(\d) )?(half|halves|quarters?)", lambda m: f"{m[1] or 1}/{_PARTS[m[2]]}"),
    (r"(\d) (\d\d?)(?:rd|th)s?", r"\1/\2"),
    (r"(\d{1,4})/(\d{1,4})", lambda m: _fraction(int(m[1]), int(m[2]))),
    (r"(\d+) (?:and )?0(\.\d+)", r"\1\2"),
    (r"(-?\d+\.\d*?)0+", lambda m: m[1].rstrip(".")),
    (r"(?<!\d )(?:minus|negative|moins|menos|минус) (\d\S*)", r"-\1"),
    (r"(?<=[a-z\d] )plus(?= [a-z\d])", "+"),
    (r"(per|\d+) 2nd", r"\1 second"),
    (r"ad (\d+)", r"\1 ad"),
    (r"(1[3-9]|20|1[0-2](?= [6-9])) (\d\d)", r"\1\2"),
    (r"(1[3-9]|2[0-3]):(\d\d)", lambda m: f"{int(m[1]) - 12}:{m[2]} pm"),
    (r"0?(\d\d?)(?::00| o ?clock)", r"\1"),
    (r"0?(\d\d?):(\d\d)", r"\1 \2"),
    (r"([$£€]) (\d\S*)", r"\2 \1"),
    (r"[$£€]", lambda m: _CURRENCIES[m[0]]),
]
_ANY_RULE = "|".join(pattern for pattern, _ in _RULES)


def _ungrouped(number: str) -> str:
    return number.replace(",", "") if "," in number else re.sub("[. ]", "", number)


def _clock_time(minutes: str, way: str, hour: int) -> str:
    count = 15 if minutes == "quarter" else int(minutes)
    return f"{hour}:{count:02}" if way == "past" else f"{hour - 1 or 12}:{60 - count:02}"


@lru_cache(maxsize=1024)
def normalize_numbers(words: Words, language: str = "en") -> Words:
    """The words with every number in figures, so that two ways to write a number come out the same.

    >>> normalize_numbers(("twenty", "one", "days")), normalize_numbers(("1/2",))
    (('21', 'days'), ('0.5',))
    >>> normalize_numbers(("douze",), "fr")
    ('12',)
    """
    text = " ".join(to_digits(words, language))
    if not text.isascii():
        text = re.sub(r"\d", lambda digit: str(int(digit[0])), text)
    return _apply_rules(text)


@lru_cache(maxsize=64)  # Most texts come out of every language the same.
def _apply_rules(text: str) -> Words:
    if re.search(_ANY_RULE, text):
        for pattern, replacement in _RULES:
            text = re.sub(rf"(?<!\S)(?:{pattern})(?!\S)", replacement, text)
    return tuple(text.split())


def normalize_foreign_numbers(words: Words, known: str | None = None) -> list[Words]:
    """`normalize_numbers` in a `known` language, or in each but English. "Une clé" has no number."""
    found = (normalize_numbers(words, language) for language in ([known] if known in _FOREIGN else _FOREIGN))
    return [figures for figures in found if "1" not in figures[:-1]]
