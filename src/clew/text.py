"""Text as people really save and type it."""

import codecs
import re
import unicodedata
from collections import Counter

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_JOINERS = "\u200c\u200d"  # Invisible, but Persian, Indic scripts and emoji are spelt with them.
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"

#: Code pages for Latin letters, the commonest first, with the letters beyond A to Z of each language in them.
_WESTERN = "àâæçéèêëîïôœùûü äöüßé áéíñóúüºª áàâãçéêíóôõúºª àèéìíòóùúïç åäöæøéü áæðéíóöúýþ äöõüšž"
_LATIN = {
    "cp1252": _WESTERN,
    "mac_roman": _WESTERN,
    "cp850": _WESTERN,
    "cp1250": "ąćęłńóśźż áčďéěíňóřšťúůýž áäčďéíĺľňóôŕšťúýž áéíóöőúüű ăâîşţ čćđšž",
    "cp1254": "âçğıîöşûü",
}
_OTHER_SCRIPTS = ["cp1251", "koi8_r", "cp866", "cp1253", "iso8859_7", "cp1255", "cp1256"]
_OTHER_SCRIPTS += ["cp932", "gb18030", "big5", "cp949"]
_SIGNS = "\xa0\xad‘’‚“”„«»‹›–—…•·¡¿€£¥¢°±×÷½¼¾²³©®™§µ´\ufffd"
#: Bytes beyond ASCII that start a word and fill it. In Shift-JIS and Big5, every second one may be ASCII.
_FOREIGN_WORD = re.compile(rb"(?<![A-Za-z\x80-\xff])(?:[\x80-\xff]{2}|\x83[@-~])(?:[\x80-\xff][@-\xff])+")
_OUT_OF_PLACE = re.compile(
    r"(?<=[a-z])[À-ÖØ-ÞŠŽŸŒ] | (?<=\w)[¡¿£¥‚„•§] | (?<=[a-z])[“”«»‹›³±¼¾](?=[a-z]) | [À-ÖØ-ÿ](?=[À-ÖØ-ÿ]{3})",
    re.VERBOSE,
)


def decode(data: bytes) -> str:
    """The text of a file in any usual encoding, with ``\\n`` for each line ending."""
    text = data.decode(_encoding(data), errors="replace")
    return text.lstrip("\ufeff").rstrip("\x1a").replace("\r\n", "\n").replace("\r", "\n")


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:4096]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if even + odd > len(head) // 8 or abs(even - odd) > max(4, len(head) // 64, 0.8 * (even + odd)):
        return "utf-16-le" if odd > even else "utf-16-be"
    try:
        data.decode("utf-8")
    except UnicodeDecodeError as error:
        return _legacy_encoding(data, error.start)
    return "utf-8"


def _legacy_encoding(data: bytes, first_fault: int) -> str:
    """The likeliest code page of text that is not UTF-8.

    charset-normalizer needs whole words of another script, and mistakes a file with a few accents. For that,
    the page wins in which the letters are most like one language's, and a close call goes to Windows-1252.
    """
    start = max(0, first_fault - 2**14)
    lines = [line for line in data[start : start + 2**18].splitlines() if not line.isascii()]
    sample = b"\n".join(lines)[: 2**15]
    as_utf8 = sample.decode("utf-8", errors="replace")
    if sum(not c.isascii() for c in as_utf8) > 3 * as_utf8.count("\ufffd"):
        return "utf-8"  # With a little damage.
    oddities = {page: _oddities(sample.decode(page, errors="replace"), _LATIN[page]) for page in _LATIN}
    latin = min(oddities, key=lambda page: oddities[page] + 0.75 * (page != "cp1252"))
    in_whole_words = sum(map(len, _FOREIGN_WORD.findall(sample)))
    if not oddities[latin] or 2 * in_whole_words < sum(byte > 127 for byte in sample):
        return latin

    from charset_normalizer import from_bytes

    match = from_bytes(sample, cp_isolation=_OTHER_SCRIPTS, preemptive_behaviour=False).best()
    return match.encoding if match else latin


def _oddities(text: str, alphabets: str) -> float:
    """How unlike real writing a text is. English borrows letters, so a foreign one counts for little."""
    counts = Counter(c for c in text.replace("İ", "i").lower() if not c.isascii() and c not in _SIGNS)
    known = {c: count for c, count in counts.items() if c in alphabets}
    foreign = min(
        sum(count for c, count in known.items() if c not in alphabet) for alphabet in alphabets.split()
    )
    return counts.total() - sum(known.values()) + len(_OUT_OF_PLACE.findall(text)) + foreign / 2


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
