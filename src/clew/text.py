"""Decoding files in any usual encoding, and cleaning typed text."""

import unicodedata

_JOINERS = "\u200c\u200d"  # Invisible, but Persian, Indic scripts and emoji are spelt with them.
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"

_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    # Without ISO-8859-1, chardet takes English with a few accents for cp850.
    *("iso8859-1", "cp1252", "mac-roman", "cp850", "cp1250", "cp1254"),
    *("cp1251", "koi8-r", "cp866", "cp1253", "iso8859-7", "cp1255", "cp1256"),
    *("cp932", "gb18030", "big5", "cp949"),
)


def decode(data: bytes) -> str:
    """The text of a file in any usual encoding, with ``\\n`` for each line ending."""
    import chardet  # Slow to import, and most commands read no file.

    # It gets the whole file, because the first accent may come late. It names no encoding for binary data.
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS, prefer_superset=True)
    text = data.decode(found["encoding"] or "utf-8", errors="replace")
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def one_line(text: str) -> str:
    r"""Typed text on one line, without the characters that hide, reorder or command what is around them.

    >>> one_line("  Jo\u202e \n\x1bAnn ")
    'Jo Ann'
    """
    text = unicodedata.normalize("NFC", text)
    if text.isprintable() and not any(blank in text for blank in _BLANK_LETTERS):
        return " ".join(text.split())
    kept = (
        character
        for character in text
        if character not in _BLANK_LETTERS
        and (
            character.isspace()
            or character in _JOINERS
            or unicodedata.category(character) not in ("Cc", "Cf", "Cs")
        )
    )
    return " ".join("".join(kept).split()).strip(_JOINERS + " ")
