"""Markdown as the lines of text that a reader of the page sees."""

import re
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from clew.riddles.packs import limits
from clew.riddles.packs.markup import LIST_MARKER, has_picture, html_text, without_emphasis
from clew.riddles.packs.text.lines import Line

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_QUESTION_NUMBER = re.compile(r"(?:Q|Question |Riddle )#?(\d{1,6})(?:[.:)]\s*|\s[-–—]\s|$)", re.IGNORECASE)


class MarkdownLine(Line, gc=False):
    """A line, with what Markdown says of it. A rule, or a picture by itself, has no text."""

    items: tuple[int, ...] = ()  #: The lines on which the list items that hold it start.
    code: bool = False
    picture: bool = False
    rule: bool = False


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # Few packs need it.

    return MarkdownIt().disable(["code", "inline"])  # People indent for looks, and mean no code by it.


@cache
def _inline_parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt()


def markdown_text(text: str) -> str:
    """A paragraph's text, with its line breaks. Code and the signs of a sum stay as typed.

    >>> markdown_text("Is **2*3*4** [a `<b>`](page.md)?")
    'Is 2*3*4 a <b>?'
    """
    if len(text) > limits.LONGEST_RAW or not re.search(r"[*_`<&\\]|\]\(", text):
        return text
    parts = [""]
    in_sum = False
    for token in _inline_parser().parseInline(text)[0].children or ():
        if token.type in ("text", "code_inline"):
            parts.append(token.content)
        elif token.type == "html_inline":
            parts.append(html_text(token.content))
        elif token.type.endswith("break"):
            parts.append("\n")
        elif (token.type == "em_open" and parts[-1][-1:].isalnum()) or (token.type == "em_close" and in_sum):
            in_sum = token.type == "em_open"
            parts.append(token.markup)
    return "".join(parts)


def markdown_lines(text: str, first_line: int) -> Iterator[MarkdownLine]:
    """The lines of a piece of Markdown that starts on `first_line` of its file."""
    items: list[Token] = []
    opening: Token | None = None  # What began the block that the next text is in.
    for token in _parser().parse(text):
        at = first_line + (token.map[0] if token.map else 0)
        if token.type == "list_item_open":
            items.append(opening := token)
        elif token.type == "list_item_close":
            items.pop()
        elif token.type == "heading_open":
            opening = token
        elif token.type == "hr":
            yield MarkdownLine(at, "", True, rule=True)
        elif token.content:
            starts = tuple(first_line + item.map[0] for item in items if item.map)
            for index, shown in enumerate(_shown_lines(token)):
                line = MarkdownLine(at + index, shown, not index, items=starts, code=token.type == "fence")
                line.picture = not line.code and has_picture(token.content)
                if opening and not index:
                    line.heading = opening.type == "heading_open"
                    line.number = int(opening.info) if opening.info else None
                    line.bullet = not line.heading and not opening.info
                _take_number(line)
                if line.text or line.picture:
                    yield line
            opening = None


def _shown_lines(token: "Token") -> list[str]:
    if token.type == "fence":
        return [" ".join(token.content.split())]
    if token.type == "html_block":
        lines = [without_emphasis(line) for line in html_text(token.content).strip().split("\n")]
    else:
        lines = markdown_text(token.content).split("\n")
    return [" ".join(line[: limits.LONGEST_RAW].split()) for line in lines]


def _take_number(line: MarkdownLine) -> None:
    """Moves a question's number, which Markdown took for text, out of the line's text."""
    if line.code or line.bullet or line.number is not None:
        return
    if number := _QUESTION_NUMBER.match(line.text):
        line.number, line.text = int(number[1]), line.text[number.end() :] or " "
    elif (marker := LIST_MARKER.match(line.text)) and (digits := marker[1] or marker[2]):
        line.number, line.text = int(digits), line.text[marker.end() :]
