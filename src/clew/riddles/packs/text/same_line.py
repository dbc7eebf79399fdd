"""Splitting a line that holds both a question and its answer."""

import re
from typing import TypeAlias

from clew.i18n import message
from clew.riddles.packs import limits
from clew.riddles.packs.drafts import Draft
from clew.riddles.packs.sentences import CLOSING_QUOTES, QUESTION_MARK, WHAT_TO_GUESS, is_question
from clew.riddles.packs.text.lines import Line

Patterns: TypeAlias = list[re.Pattern[str]]

_ARROW = r"(?:[-=]{1,2}>|→|⇒|=|[-–—]{1,2})"
#: The ways to put an answer after its question on one line, surest first.
_PATTERNS: Patterns = [
    re.compile(pattern)
    for pattern in (
        rf"(.+(?:{WHAT_TO_GUESS}|（[^（）]+）(?= )))(?: ?{_ARROW} ?|[ :：]*)([^?？，。]{{1,25}}。?)",
        rf"(.*[.!…。][{CLOSING_QUOTES}]?) {_ARROW} ([^?]+)",
        rf"(.*{QUESTION_MARK}[!{CLOSING_QUOTES}]*+)(?: ?{_ARROW} | ?[:：,;|/—–]| |(?<=[？؟])) ?(.+)",
        r"(.+?) (?:[-=]{1,2}>|→|⇒) (.+)",
        r"(.+) (?:=|[-–—]{1,2}) (.+)",
        r"(.+?) ?([(\[（][^()\[\]（）]+[)\]）])\.?",
        r"(.+)(?:: |：|——)(.+)",
        r"(.{15,}[.!]) ([^.!?,;]{1,25})",
    )
]
_LONGEST_LINE = limits.LONGEST_QUESTION + limits.LONGEST_ANSWER
_ASKS_BACK = re.compile(rf"([^?？]+{QUESTION_MARK})(?: ?{_ARROW})? ?([^?？]*\w[^?？]*{QUESTION_MARK})")
_BRACKETED = re.compile(r"[(\[（]([^()\[\]（）]+)[)\]）]\.?|(?:[-=]{1,2}>|→|⇒) ?(.+)")


def split_patterns_for(sample: list[Line]) -> Patterns:
    """The patterns to split lines with. One that fits nearly all of the sample is tried first."""
    texts = [line.text for line in sample if len(line.text) <= _LONGEST_LINE]
    fitted = {pattern: sum(bool(pattern.fullmatch(text)) for text in texts) for pattern in _PATTERNS[:-1]}
    usual = max(fitted, key=fitted.__getitem__)
    goes_first = usual not in _PATTERNS[:3] and fitted[usual] >= 0.9 * len(texts)
    return [usual, *_PATTERNS] if goes_first else _PATTERNS


def split_riddle(text: str, patterns: Patterns = _PATTERNS) -> tuple[str, str] | None:
    """Splits a line into its question and answer, or returns None."""
    if is_question(text) or len(text) > _LONGEST_LINE:
        return None
    for pattern in patterns:
        if parts := pattern.fullmatch(text):
            return parts[1], strip_answer_marks(parts[2])
    return None


def strip_answer_marks(answer: str) -> str:
    """An answer without brackets round it or an arrow before it."""
    wrapped = _BRACKETED.fullmatch(answer)
    return wrapped[1] or wrapped[2] if wrapped else answer


def read_line(at: int, text: str, patterns: Patterns = _PATTERNS) -> Draft:
    """The riddle on a line. It has no answer if the line cannot be split."""
    if parts := split_riddle(text, patterns):
        return Draft(at, parts[0], [parts[1]])
    if (asks_back := _ASKS_BACK.fullmatch(text[:_LONGEST_LINE])) and len(asks_back[2]) < len(asks_back[1]):
        return Draft(at, asks_back[1], [asks_back[2]], doubt=message("pack.doubt.answer-asks"))
    return Draft(at, text)
