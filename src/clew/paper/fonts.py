"""Loads fonts, picks one for each character, and measures and wraps text."""

import unicodedata
from bisect import bisect
from collections.abc import Iterator
from functools import cache
from hashlib import sha256
from importlib.resources import files
from io import BytesIO
from itertools import accumulate, groupby
from typing import cast

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from clew.errors import IllegalError, MalformedError
from clew.i18n import excerpt

LARGEST_FONT = 64_000_000

#: Joiners and variation selectors, which print nothing.
_INVISIBLE = dict.fromkeys([0x200C, 0x200D, *range(0xFE00, 0xFE10)])
_MOST_LISTED = 5  #: How many missing characters an error lists.
_LONGEST_QUOTE = 50


class Fonts:
    """A player's own TrueType font, if any, and DejaVu Sans for whatever that lacks. Widths are in ems."""

    def __init__(self, custom: bytes | None = None) -> None:
        self.default_name = _default_font().fontName
        self._font_for: dict[str, str] = {}
        self._widths: dict[str, float] = {}
        for font in [_default_font()] if custom is None else [_default_font(), _custom_font(custom)]:
            for code, glyph in font.face.charToGlyph.items():
                if glyph:
                    self._font_for[chr(code)] = font.fontName
                    self._widths[chr(code)] = font.face.charWidths[code] / 1000

    def printable(self, text: str) -> str:
        """Collapses white space and drops invisible characters. Raises `IllegalError` if unprintable."""
        text = " ".join(text.translate(_INVISIBLE).split())
        characters = dict.fromkeys(text)
        if any(unicodedata.bidirectional(character) in ("R", "AL") for character in characters):
            raise IllegalError("paper.right-to-left", text=_quote(text))
        if missing := [character for character in characters if character not in self._widths]:
            listed = missing[:_MOST_LISTED]
            raise IllegalError(
                "paper.missing-characters",
                characters=", ".join(
                    f"{excerpt(character)} (U+{ord(character):04X})" for character in listed
                ),
                more=len(missing) - len(listed),
                text=_quote(text),
            )
        return text

    def width(self, text: str) -> float:
        """The width of printable text."""
        return sum(map(self._widths.__getitem__, text))

    def runs(self, text: str) -> Iterator[tuple[str, str]]:
        """Splits printable text where its font changes. Yields each font's name and its text."""
        return ((font, "".join(run)) for font, run in groupby(text, self._font_for.__getitem__))

    def wrap(self, text: str, width: float) -> Iterator[str]:
        """Breaks printable text into lines: at a space if there is one, or else where a line is full."""
        edges = list(accumulate(map(self._widths.__getitem__, text), initial=0))
        start = 0
        while start < len(text):
            end = max(start + 1, bisect(edges, edges[start] + width) - 1)
            space = text.rfind(" ", start, end + 1) if end < len(text) else -1
            yield text[start : space if space > start else end]
            start = space + 1 if space > start else end


def _quote(text: str) -> str:
    return excerpt(text, _LONGEST_QUOTE) + ("…" if len(text) > _LONGEST_QUOTE else "")


@cache
def _default_font() -> TTFont:
    return _register(_parse((files("clew.paper") / "font" / "DejaVuSans.ttf").read_bytes()))


def _custom_font(data: bytes) -> TTFont:
    if len(data) > LARGEST_FONT:
        raise MalformedError("paper.font-too-large", megabytes=LARGEST_FONT // 10**6)
    try:
        font = _parse(data)
        codes = list(font.face.charToGlyph)
        for first in range(0, len(codes), 255):  # Damaged outlines show only when they are embedded.
            font.face.makeSubset(codes[first : first + 255])
    except Exception:  # ReportLab raises errors of many kinds for a bad file.
        raise MalformedError("paper.unusable-font") from None
    return _register(font)


def _parse(data: bytes) -> TTFont:
    return TTFont(sha256(data).hexdigest(), BytesIO(data))


def _register(font: TTFont) -> TTFont:
    """Registers a font, and returns the one that ReportLab will use: the first of the same face."""
    pdfmetrics.registerFont(font)
    return cast(TTFont, pdfmetrics.getFont(font.fontName))
