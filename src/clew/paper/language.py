"""Which language a kit is printed in."""

import unicodedata

from clew.errors import IllegalError
from clew.i18n import ENGLISH, catalogue
from clew.paper.fonts import Fonts


def printable_language(wanted: str, font: bytes | None = None) -> str:
    """That language if the fonts can print its kits, or else English.

    A script with vowel signs, such as Hindi's, needs shaping, which the PDFs do not have.
    """
    text = "".join(
        words for key, words in catalogue(wanted).items() if key.startswith(("paper.", "maze.hand-check"))
    )
    try:
        Fonts(font).printable(text)
    except IllegalError:
        return ENGLISH
    return ENGLISH if any(unicodedata.category(character) == "Mc" for character in text) else wanted
