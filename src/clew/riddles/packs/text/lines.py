"""Parsing plain text or Markdown into lines, with numbers, bullets and emphasis stripped."""

import re
from collections.abc import Iterable, Iterator

from msgspec import Struct

from clew.riddles.packs import limits
from clew.riddles.packs.markup import LIST_MARKER, strip_markup, without_emphasis
from clew.riddles.packs.sentences import CLOSING_QUOTES, is_question, is_sentence

_RULE = re.compile(r"[-=_*~%#\s]*")
_HEADING = re.compile(r"#{1,6}\s+|//\s*")


class Line(Struct, gc=False):
    """A non-blank line, and the list or heading markup that it had."""

    at: int
    text: str
    gap: bool = False  #: A blank line or a rule is above it.
    number: int | None = None
    bullet: bool = False
    heading: bool = False
    choices: tuple[str, ...] = ()  #: Those listed under it, with their letters.


def is_title(line: Line) -> bool:
    """Whether a line is a Markdown heading or a comment that is not itself a riddle."""
    if not line.heading or line.number is not None or is_question(line.text):
        return False
    return not (is_sentence(line.text) and line.text.rstrip(CLOSING_QUOTES).endswith((".", "!", "…")))


def parse_lines(lines: Iterable[str]) -> Iterator[Line]:
    """Parses the non-blank lines, numbered from 1. A very long line is cut, yet stays too long for a card."""
    gap = True
    for at, raw in enumerate(lines, 1):
        text = raw[: limits.LONGEST_RAW].strip().lstrip("> ")
        if _RULE.fullmatch(text) and (len(text) != 1 or text == "%"):
            gap = True
            continue
        line = Line(at, "", gap)
        if heading := _HEADING.match(text):
            line.heading, text = True, text[heading.end() :]
        text = without_emphasis(text)
        if marker := LIST_MARKER.match(text):
            number = marker[1] or marker[2]
            line.number, line.bullet, text = int(number) if number else None, not number, text[marker.end() :]
        line.text = strip_markup(text)
        if line.text:
            gap = False
            yield line
