"""Plain text out of marked-up text, and the signs that it is a question."""

import html
import re

from clew.text import one_line

#: A question mark in any script. Greek types a semicolon for it.
QUESTION_MARK = r"(?:[?？؟\u037e]|(?<=[ά-ώ]);)"
CLOSERS = "\"'”’»」』"

_ASKS = re.compile(rf"{QUESTION_MARK}[{CLOSERS}!)\s]*$")
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_BREAKS = "br|hr|p|div|li|ul|ol|h[1-6]|table|tr|td|blockquote|details|summary"
_SPANS = "a|b|i|u|s|em|strong|span|font|sub|sup|small|big|mark|code|img"
_TAG = re.compile(rf"</?(?:({_BREAKS})|{_SPANS})(?:\s[^<>]*)?/?>", re.IGNORECASE)
_SURELY_HTML = re.compile(r"</\w+>|<br\s*/?>|<img\s|\[sound:", re.IGNORECASE)
_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
_ENTITY = re.compile(r"&#?\w{1,8};")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,2}|`|\|\|)([^\s*_`|](?:[^*_`|]*[^\s*_`|])?)\1(?![\w*])")


def plain(text: str) -> str:
    """One line of text without HTML or terminal colours. A lone ``<b>`` is taken to be meant.

    >>> plain("<div>Salt &amp;<br>pepper</div>"), plain("Is a <b> 3 < 4?")
    ('Salt & pepper', 'Is a <b> 3 < 4?')
    """
    if _SURELY_HTML.search(text):
        text = _TAG.sub(lambda tag: " " if tag[1] else "", _SOUND.sub("", text))
    if "&" in text:
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    return one_line(without_colours(text))


def without_colours(text: str) -> str:
    """Text without the codes that colour it in a terminal."""
    return _COLOUR.sub("", text) if "\x1b" in text else text


def without_emphasis(text: str) -> str:
    """Text without Markdown's bold, italics, code and spoilers. Blanks and sums keep their signs.

    >>> without_emphasis("**Fill** in _this_: ____ is 2*3*4")
    'Fill in this: ____ is 2*3*4'
    """
    return _EMPHASIS.sub(r"\2", text)


def asks(text: str) -> bool:
    """Whether text ends in a question mark."""
    return bool(_ASKS.search(text[-8:]))


def length(text: str) -> int:
    """Roughly how much text says, in letters: a Chinese, Japanese or Korean character counts for three."""
    return len(text) if text.isascii() else len(text) + 2 * sum(c >= "\u2e80" for c in text[:100])


def is_sentence(text: str) -> bool:
    """Whether text could be a riddle, rather than a name or a heading."""
    return asks(text) or (length(text) >= 15 and (text.count(" ") >= 3 or length(text) > 2 * len(text)))


def excerpt(text: str, longest: int = 60) -> str:
    """The start of a text, to show."""
    line = plain(text[: 10 * longest])
    return line if len(line) <= longest else line[: longest - 1] + "…"
