"""Which font prints each character, and how much room it takes."""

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

LARGEST_FONT = 64_000_000

#: Joiners and variation selectors, which have no ink of their own.
_UNSEEN = dict.fromkeys([0x200C, 0x200D, *range(0xFE00, 0xFE10)])
_MOST_NAMED = 5


class Fonts:
    """A player's own TrueType font, if any, and DejaVu Sans for whatever that lacks. Widths are in ems."""

    def __init__(self, own: bytes | None = None) -> None:
        self.usual = _dejavu().fontName
        self._font_for: dict[str, str] = {}
        self._widths: dict[str, float] = {}
        for font in [_dejavu()] if own is None else [_dejavu(), _own(own)]:
            for code, glyph in font.face.charToGlyph.items():
                if glyph:
                    self._font_for[chr(code)] = font.fontName
                    self._widths[chr(code)] = font.face.charWidths[code] / 1000

    def printable(self, text: str) -> str:
        """The text as it will be printed. Raises `IllegalError`, naming any characters that cannot be."""
        text = " ".join(text.translate(_UNSEEN).split())
        characters = dict.fromkeys(text)
        quote = f"“{text[:50]}{'…' * (len(text) > 50)}”"
        if any(unicodedata.bidirectional(character) in ("R", "AL") for character in characters):
            raise IllegalError(f"Clew cannot print writing that runs from right to left, as in {quote}.")
        if lacking := [character for character in characters if character not in self._widths]:
            named = ", ".join(f"{character} (U+{ord(character):04X})" for character in lacking[:_MOST_NAMED])
            more = f" and {len(lacking) - _MOST_NAMED} more" if len(lacking) > _MOST_NAMED else ""
            raise IllegalError(
                f"The font lacks {named}{more}, in {quote}. "
                "Run clew print with --font and a TrueType file that has what is missing."
            )
        return text

    def width(self, text: str) -> float:
        """The width of printable text."""
        return sum(map(self._widths.__getitem__, text))

    def runs(self, text: str) -> Iterator[tuple[str, str]]:
        """Printable text in stretches, each after the name of its font."""
        return ((font, "".join(run)) for font, run in groupby(text, self._font_for.__getitem__))

    def wrap(self, text: str, width: float) -> Iterator[str]:
        """Printable text in lines. They break at a space, or else wherever they are full."""
        edges = list(accumulate(map(self._widths.__getitem__, text), initial=0))
        start = 0
        while start < len(text):
            end = max(start + 1, bisect(edges, edges[start] + width) - 1)
            space = text.rfind(" ", start, end + 1) if end < len(text) else -1
            yield text[start : space if space > start else end]
            start = space + 1 if space > start else end


@cache
def _dejavu() -> TTFont:
    return _registered(_parsed((files("clew.paper") / "font" / "DejaVuSans.ttf").read_bytes()))


def _own(data: bytes) -> TTFont:
    if len(data) > LARGEST_FONT:
        raise MalformedError(f"A font can be at most {LARGEST_FONT // 10**6} MB.")
    try:
        font = _parsed(data)
        codes = list(font.face.charToGlyph)
        for first in range(0, len(codes), 255):  # Damaged outlines show only when they are embedded.
            font.face.makeSubset(codes[first : first + 255])
    except Exception:  # ReportLab meets a bad file with errors of many kinds.
        raise MalformedError(
            "The font cannot be used. It must be a TrueType file (.ttf or .ttc) that allows embedding. "
            "Most .otf files, web fonts and colour emoji fonts are of other kinds."
        ) from None
    return _registered(font)


def _parsed(data: bytes) -> TTFont:
    return TTFont(sha256(data).hexdigest(), BytesIO(data))


def _registered(font: TTFont) -> TTFont:
    """The font that ReportLab will use under this one's name: the first that it met of the same face."""
    pdfmetrics.registerFont(font)
    return cast(TTFont, pdfmetrics.getFont(font.fontName))
