"""A question and its answer on one line."""

import re
from typing import TypeAlias

from clew.riddles.packs import limits
from clew.riddles.packs.drafts import Draft
from clew.riddles.packs.lines import Line
from clew.riddles.packs.wording import CLOSERS, QUESTION_MARK, asks

Ways: TypeAlias = list[re.Pattern[str]]

_ARROW = r"(?:[-=]{1,2}>|→|⇒|=|[-–—]{1,2})"
#: The ways to put an answer after its question on one line, surest first.
_WAYS: Ways = [
    re.compile(pattern)
    for pattern in (
        rf"(.*[.!…。][{CLOSERS}]?) {_ARROW} ([^?]+)",
        rf"(.*{QUESTION_MARK}[!{CLOSERS}]*+)(?: ?{_ARROW} | ?[:：,;|/—–]| |(?<=[？؟])) ?(.+)",
        r"(.+?) (?:[-=]{1,2}>|→|⇒) (.+)",
        r"(.+) (?:=|[-–—]{1,2}) (.+)",
        r"(.+?) ?([(\[（][^()\[\]（）]+[)\]）])\.?",
        r"(.+)(?:: |：|——)(.+)",
        r"(.{15,}[.!]) ([^.!?,;]{1,25})",
    )
]
_LONGEST_LINE = limits.LONGEST_QUESTION + limits.LONGEST_ANSWER
_BRACKETED = re.compile(r"[(\[（]([^()\[\]（）]+)[)\]）]\.?|(?:[-=]{1,2}>|→|⇒) ?(.+)")


def usual_ways(sample: list[Line]) -> Ways:
    """The ways to split a line, led by a sign that nearly all of these lines use, if there is one."""
    texts = [line.text for line in sample if len(line.text) <= _LONGEST_LINE]
    usual = max(_WAYS[:-1], key=lambda way: sum(bool(way.fullmatch(text)) for text in texts))
    leads = usual not in _WAYS[:2] and sum(bool(usual.fullmatch(text)) for text in texts) >= 0.9 * len(texts)
    return [usual, *_WAYS] if leads else _WAYS


def split(text: str, ways: Ways = _WAYS) -> tuple[str, str] | None:
    """A question and the answer that follows it on the same line."""
    if asks(text) or len(text) > _LONGEST_LINE:
        return None
    for pattern in ways:
        if parts := pattern.fullmatch(text):
            return parts[1], unwrapped(parts[2])
    return None


def unwrapped(answer: str) -> str:
    """An answer without brackets round it or an arrow before it."""
    wrapped = _BRACKETED.fullmatch(answer)
    return wrapped[1] or wrapped[2] if wrapped else answer


def read_line(at: int, text: str, ways: Ways = _WAYS) -> Draft:
    """The riddle on a line. It has no answer if the line cannot be split."""
    if parts := split(text, ways):
        return Draft(at, parts[0], [parts[1]])
    return Draft(at, text)
