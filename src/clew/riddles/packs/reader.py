"""`read_pack`: detects a pack's format from its content, and calls that format's reader."""

import re

from clew.errors import MalformedError
from clew.riddles.packs import limits
from clew.riddles.packs.apps.aiken import read_aiken
from clew.riddles.packs.apps.anki import read_anki
from clew.riddles.packs.apps.gift import read_gift
from clew.riddles.packs.drafts import DraftPack, make_cards
from clew.riddles.packs.export import read_exported_json
from clew.riddles.packs.json_yaml.parse import parse_json, parse_yaml
from clew.riddles.packs.json_yaml.read import read_tree
from clew.riddles.packs.markdown.read import read_markdown
from clew.riddles.packs.markup import without_colours
from clew.riddles.packs.result import Columns, ParsedPack
from clew.riddles.packs.tables.read import read_tables
from clew.riddles.packs.text.delimited import DelimitedText
from clew.riddles.packs.text.read import read_text
from clew.text import decode

#: How each kind of file that Clew cannot read begins, and the message that says so.
_UNSUPPORTED = {
    b"%PDF-": "pack.unsupported.pdf",
    b"\xd0\xcf\x11\xe0": "pack.unsupported.old-office",
    b"{\\rtf": "pack.unsupported.rich-text",
    b"<?xml": "pack.unsupported.xml",
    b"<!doctype": "pack.unsupported.web-page",
    b"<html": "pack.unsupported.web-page",
}
_SAMPLE_CHARACTERS = 2**16
_SAMPLE_LINES = 200
_BINARY = re.compile("[\x00-\x08\x0e-\x1a]")
_FENCE = re.compile(r"^(?:```|~~~)[\w-]* *$", re.MULTILINE)
_JSON = re.compile(
    r'(?:\s++|//[^\n]*+|/\*.*?\*/)*+(?:\{\s*+(?:["\'}/]|\w+\s*:)|\[\s*+(?:[\[{"/]|\]\s*+\Z))', re.DOTALL
)
_UNQUOTED_KEY = re.compile(r"\{\s*+(?:'|\w+\s*:)")
_YAML_KEY = re.compile(r"^[^\n:]*+:(?:\s|$)|^ *- ", re.MULTILINE)
_HASH_IN_TEXT = re.compile(r"^[^\"'\n]* #\d", re.MULTILINE)  # "Who is #1?", which YAML would cut short.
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


def read_pack(data: bytes, name: str = "", columns: Columns | None = None) -> ParsedPack:
    """Parses a file or pasted text into cards. Raises `MalformedError` if it has none or is past a limit.

    `name` is the file's, and only a hint. `columns` is the host's choice from the `table` of an earlier
    result, and is ignored for a pack that has no columns.

    >>> read_pack(b"Answer;Riddle\\n007;Which number has a licence?").cards[0].answer
    '007'
    """
    if len(data) > limits.LARGEST_PACK:
        raise limits.LimitError("pack.too-large", megabytes=limits.LARGEST_PACK // 2**20)
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        from clew.riddles.packs.excel.read import read_workbook  # openpyxl is slow to import.

        return make_cards(read_workbook(data, columns))
    if exported := read_exported_json(data):
        return make_cards(exported)
    fenced = _decode_text(data)
    text = _FENCE.sub("", fenced)
    return make_cards(
        _try_json(text, columns)
        or _try_anki(text, columns)
        or read_gift(text, name)
        or read_markdown(fenced)
        or read_aiken(text)
        or _try_yaml(text, name, columns)
        or read_text(text, columns)
    )


def _decode_text(data: bytes) -> str:
    """Decodes a file and strips its colours. Refuses one that is not plain text."""
    for start, code in _UNSUPPORTED.items():
        if data[:100].lstrip(b"\xef\xbb\xbf \r\n").lower().startswith(start.lower()):
            raise MalformedError(code)
    text = decode(data)
    if len(_BINARY.findall(text[:_SAMPLE_CHARACTERS])) > 2 + len(text[:_SAMPLE_CHARACTERS]) // 25:
        raise MalformedError("pack.unsupported.binary")
    end = text.find("\n", len(text.rstrip(" \t\n,;")))  # A spreadsheet may export a million empty rows.
    text = text if end < 0 else text[: end + 1]
    if not text.strip():
        raise MalformedError("pack.empty")
    limits.check_count(limits.MOST_LINES, text.count("\n"), "pack.too-many.lines")
    return without_colours(text).replace("\0", "")


def _try_json(text: str, columns: Columns | None) -> DraftPack | None:
    """Reads the text as JSON, or returns None if it does not look like JSON."""
    if not _JSON.match(text[:_SAMPLE_CHARACTERS]):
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
    return read_tree(tree, columns)


def _try_anki(text: str, columns: Columns | None) -> DraftPack | None:
    table = read_anki(text)
    return read_tables([table], columns) if table else None


def _try_yaml(text: str, name: str, columns: Columns | None) -> DraftPack | None:
    """Reads the text as YAML, or returns None if it does not look like a pack in YAML.

    Much plain text is also valid YAML, so it must have a YAML file name or YAML's own syntax, and riddles.
    """
    top = "\n".join(line[:500] for line in text[:_SAMPLE_CHARACTERS].split("\n")[:_SAMPLE_LINES])
    named = name.lower().endswith((".yaml", ".yml")) and bool(_YAML_KEY.search(top))
    if not named and (not _YAML.search(top) or _HASH_IN_TEXT.search(top)):
        return None
    try:
        found = read_tree(parse_yaml(text), columns)
    except limits.LimitError:
        raise
    except MalformedError:
        if named and not DelimitedText(top.split("\n")).declared_separator():
            raise
        return None
    whole = sum(
        bool(draft.answers) and not _ENDS_IN_LABEL.search(draft.question[-20:]) for draft in found.drafts
    )
    fewest = 2 if found.table and found.table.ambiguous else 1
    return found if (named and found.drafts) or whole >= max(fewest, len(found.drafts) / 2) else None
