"""Text as people really save and type it."""

import codecs
import unicodedata

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_JOINERS = "\u200c\u200d"  # Invisible, but Persian, Indic scripts and emoji are spelt with them.
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def decode(data: bytes) -> str:
    """The text of a file in any usual encoding, with ``\\n`` for each line ending."""
    text = data.decode(_encoding(data), errors="replace")
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:4096]
    if head.count(0) > len(head) // 8:
        return "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def one_line(text: str) -> str:
    r"""Typed text on one line, without the characters that hide, reorder or command what is around them.

    >>> one_line("  Jo\u202e \n\x1bAnn ")
    'Jo Ann'
    """
    kept = (
        character
        for character in unicodedata.normalize("NFC", text)
        if character not in _BLANK_LETTERS
        and (
            character.isspace()
            or character in _JOINERS
            or unicodedata.category(character) not in ("Cc", "Cf", "Cs")
        )
    )
    return " ".join("".join(kept).split()).strip(_JOINERS + " ")
