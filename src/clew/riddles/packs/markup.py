"""Stripping HTML, Markdown and terminal colours from text."""

import html
import re

from clew.text import one_line

_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_BREAKS = "br|hr|p|div|li|ul|ol|h[1-6]|table|tr|td|blockquote|details|summary"
_SPANS = "a|b|i|u|s|em|strong|span|font|sub|sup|small|big|mark|code|img"
_TAG = re.compile(rf"</?(?:({_BREAKS})|{_SPANS})(?:\s[^<>]*)?/?>", re.IGNORECASE)
_SURELY_HTML = re.compile(r"</\w+>|<br\s*/?>|<img\s|\[sound:", re.IGNORECASE)
_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
_ENTITY = re.compile(r"&#?\w{1,8};")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,2}|`|\|\|)([^\s*_`|](?:[^*_`|]*[^\s*_`|])?)\1(?![\w*])")


def strip_markup(text: str) -> str:
    """One line of text without HTML or terminal colours. A lone ``<b>`` is taken to be meant.

    >>> strip_markup("<div>Salt &amp;<br>pepper</div>"), strip_markup("Is a <b> 3 < 4?")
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


def excerpt(text: str, longest: int = 60) -> str:
    """The start of a text without markup, with an ellipsis if it is cut."""
    line = strip_markup(text[: 10 * longest])
    return line if len(line) <= longest else line[: longest - 1] + "…"
