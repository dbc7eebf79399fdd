"""Telling what kind of file a pack is, by what is in it."""

import re

from clew.errors import MalformedError
from clew.riddles.packs import limits
from clew.riddles.packs.drafts import Found, finish
from clew.riddles.packs.nested import read_nested
from clew.riddles.packs.nodes import parse_json, parse_yaml
from clew.riddles.packs.reading import Columns, Reading
from clew.riddles.packs.separated import Separated
from clew.riddles.packs.texts import read_text
from clew.riddles.packs.wording import without_colours
from clew.text import decode

_UNREAD = {
    b"%PDF-": "a PDF",
    b"\xd0\xcf\x11\xe0": "an old Office file, or one with a password",
    b"{\\rtf": "rich text",
    b"<?xml": "XML",
    b"<!doctype": "a web page",
    b"<html": "a web page",
}
_ADVICE = "Save it as .xlsx, CSV or plain text, or paste its text."
_TOP = 2**16
_SAMPLE = 200
_BINARY = re.compile("[\x00-\x08\x0e-\x1a]")
_FENCE = re.compile(r"^(?:```|~~~)[\w-]* *$", re.MULTILINE)
_JSON = re.compile(r'(?:\s++|//[^\n]*+|/\*.*?\*/)*+(?:\{\s*+(?:["\'}/]|\w+\s*:)|\[\s*+[\[\]{"/])', re.DOTALL)
_UNQUOTED_KEY = re.compile(r"\{\s*+(?:'|\w+\s*:)")
_YAML_KEY = re.compile(r"^[^\n:]*+:(?:\s|$)|^ *- ", re.MULTILINE)
_NO_COMMENT = re.compile(r"^[^\"'\n]* #\d", re.MULTILINE)  # "Who is #1?", which YAML would cut short.
_ENDS_IN_LABEL = re.compile(r"[.?!] \W*\w+$")  # What YAML makes of "What falls? Answer: rain".
_YAML = re.compile(
    r"""
      \A\s*+(?:---|%YAML)
    | ^[ ]*+-[ ]++[\w ]{1,30}:[ ].*+\n[ ]++[\w ]{1,30}:      # A list of records,
    | ^[ ]*+-[ ]++(?:[{\[&]|-[ ])                               # or of rows.
    | ^[^\n]*:[ ]*+\n[ ]*+-[ ]                               # A key over a list,
    | ^[^\n]*:[ ]*+\n[ ]++[^\n:]++:\s                        # or over more keys.
    | ^[ ]*+(?:"[^"\n]*+"|'[^\n]*'):\s                       # A quoted key.
    | :[ ](?:[|>][-+]?$|[&*]\w|\[|'.*'$|".*"$)
    """,
    re.MULTILINE | re.VERBOSE,
)


def read_pack(data: bytes, name: str = "", columns: Columns | None = None) -> Reading:
    """The riddles in a file or in pasted text, or a `MalformedError` if it has none or is past a limit.

    `name` is the file's, and only a hint. `columns` is the host's choice from the `table` of an earlier
    reading, and counts for nothing in a pack that has no columns.

    >>> read_pack(b"Answer;Riddle\\n007;Which number has a licence?").cards[0].answer
    '007'
    """
    if len(data) > limits.LARGEST_PACK:
        raise limits.LimitError(f"This pack is too big: it is larger than {limits.LARGEST_PACK // 2**20} MB.")
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        from clew.riddles.packs.workbook import read_workbook  # openpyxl is slow to import.

        return finish(read_workbook(data, columns))
    text = _text(data)
    return finish(_as_json(text, columns) or _as_yaml(text, name, columns) or read_text(text, columns))


def _text(data: bytes) -> str:
    for start, kind in _UNREAD.items():
        if data[:100].lstrip(b"\xef\xbb\xbf \r\n").lower().startswith(start.lower()):
            raise MalformedError(f"This is {kind}, which Clew cannot read. {_ADVICE}")
    text = decode(data)
    if len(_BINARY.findall(text[:_TOP])) > 2 + len(text[:_TOP]) // 25:
        raise MalformedError(f"This is neither text nor a workbook. {_ADVICE}")
    end = text.find("\n", len(text.rstrip(" \t\n,;")))  # A spreadsheet may export a million empty rows.
    text = text if end < 0 else text[: end + 1]
    if not text.strip():
        raise MalformedError("No riddles were found. The pack is empty.")
    limits.at_most(limits.MOST_LINES, text.count("\n"), "lines")
    return _FENCE.sub("", without_colours(text)).replace("\0", "")


def _as_json(text: str, columns: Columns | None) -> Found | None:
    if not _JSON.match(text[:_TOP]):
        return None
    try:
        tree = parse_json(text)
    except limits.LimitError:
        raise
    except MalformedError as error:
        if not _UNQUOTED_KEY.search(text[:100]):
            raise
        try:
            tree = parse_yaml(text)  # Which takes JavaScript's and Python's ways of writing it.
        except MalformedError:
            raise error from None
    return read_nested(tree, columns)


def _as_yaml(text: str, name: str, columns: Columns | None) -> Found | None:
    """Much plain text is also YAML, so it takes the file's name, or YAML's own marks, and riddles too."""
    top = "\n".join(line[:500] for line in text[:_TOP].split("\n")[:_SAMPLE])
    named = name.lower().endswith((".yaml", ".yml")) and bool(_YAML_KEY.search(top))
    if not named and (not _YAML.search(top) or _NO_COMMENT.search(top)):
        return None
    try:
        found = read_nested(parse_yaml(text), columns)
    except limits.LimitError:
        raise
    except MalformedError:
        if named and not Separated(top.split("\n")).declared():
            raise
        return None
    whole = sum(
        bool(draft.answers) and not _ENDS_IN_LABEL.search(draft.question[-20:]) for draft in found.drafts
    )
    fewest = 2 if found.table and found.table.ambiguous else 1
    return found if (named and found.drafts) or whole >= max(fewest, len(found.drafts) / 2) else None
