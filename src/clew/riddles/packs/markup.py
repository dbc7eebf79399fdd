"""Recognising and stripping HTML, Markdown and terminal colours in text."""

import html
import re

from clew.text import one_line

BLANK = "_____"  #: Where a word is missing from a question.

#: What starts an item of a list.
LIST_MARKER = re.compile(
    r"(?:[#(\[]?(\d{1,6})(?:[.):\]]\s+|[.)](?=[^\W\d]{2}|I )|[、．）]\s*|\t)|#(\d{1,6})\s+|[-*+•–—·▪]\s+)"
)

_PICTURE = re.compile(r"<img\s|!\[[^\[\]]*\]\(", re.IGNORECASE)
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_BREAKS = "br|hr|p|div|li|ul|ol|h[1-6]|table|tr|td|blockquote|details|summary|pre|center"
_SPANS = "a|b|i|u|s|em|strong|span|font|sub|sup|small|big|mark|code|img|kbd|tt|ruby|rb|tbody|th"
_TAG = re.compile(rf"</?(?:({_BREAKS})|{_SPANS})(?:\s[^<>]*)?/?>", re.IGNORECASE)
_SURELY_HTML = re.compile(r"</\w+>|<br\s*/?>|<img\s|\[sound:", re.IGNORECASE)
_UNSEEN = re.compile(
    r"<(style|script|rt)\b[^<>]*+>(?:[^<]++|<(?!/\1))*+(?:</\1>)?|<!--(?:[^-]++|-(?!->))*+(?:-->)?", re.I
)
_POWER = re.compile(r"<sup>([-\d]{1,9})</sup>")
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_SOUND = re.compile(r"\[sound:[^\[\]]*\]")
_ENTITY = re.compile(r"&#?\w{1,8};")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}|_{1,2}|`|\|\|)([^\s*_`|](?:[^*_`|]*[^\s*_`|])?)\1(?![\w*])")


def strip_markup(text: str) -> str:
    """One line of text without HTML or terminal colours. A lone ``<b>`` is taken to be meant.

    >>> strip_markup("<div>Salt &amp;<br>pepper</div>"), strip_markup("Is a <b> 3 < 4?")
    ('Salt & pepper', 'Is a <b> 3 < 4?')
    """
    if _SURELY_HTML.search(text):
        text = _without_tags(_SOUND.sub("", text))
    return one_line(without_colours(_unescaped(text)))


def html_text(text: str) -> str:
    """What a page shows of a text that is known to be HTML.

    >>> html_text("<style>b {}</style>10<sup>2</sup> &lt;<br>101")
    '10² < 101'
    """
    text = _POWER.sub(lambda power: power[1].translate(_RAISED), _UNSEEN.sub("", _SOUND.sub("", text)))
    return _unescaped(_without_tags(text))


def _without_tags(text: str) -> str:
    return _TAG.sub(lambda tag: " " if tag[1] else "", text)


def _unescaped(text: str) -> str:
    """`html.unescape` alone would also change text such as "a&notb", which has no semicolon."""
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text) if "&" in text else text


def has_picture(text: str) -> bool:
    """Whether HTML or Markdown shows a picture."""
    return bool(_PICTURE.search(text))


def escape_markup(text: str) -> str:
    """Escapes a text that is exactly as meant, so that nothing in it is later taken for markup.

    >>> strip_markup(escape_markup("<b>&amp;</b>"))
    '<b>&amp;</b>'
    """
    return text.replace("&", "&amp;").replace("<", "&lt;").replace("|", "&#124;")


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
