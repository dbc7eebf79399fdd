"""Reading a text pack that is not JSON or YAML: chooses the delimited, labelled or unlabelled reader."""

import re
from itertools import islice

from clew.riddles.packs import limits
from clew.riddles.packs.drafts import DraftPack
from clew.riddles.packs.result import Columns
from clew.riddles.packs.tables.read import read_tables
from clew.riddles.packs.text.answer_key import read_with_answer_key
from clew.riddles.packs.text.delimited import DelimitedText
from clew.riddles.packs.text.labelled import is_labelled, read_labelled
from clew.riddles.packs.text.lines import parse_lines
from clew.riddles.packs.text.unlabelled import read_unlabelled

_SAMPLE_SIZE = 200
_ONE_CELL = re.compile(r'"(?:[^"]++|"")*+"')


def read_text(text: str, columns: Columns | None) -> DraftPack:
    """The riddles in a text. Layouts are tried from the most explicit to the least."""
    raw = text.split("\n")
    if all(_ONE_CELL.fullmatch(line) for line in raw if line):  # A spreadsheet had it all in one column.
        raw = [line[1:-1].replace('""', '"') for line in raw]
    delimited = DelimitedText(raw)
    separator = delimited.declared_separator()
    labelled = not separator and is_labelled(list(islice(parse_lines(raw), _SAMPLE_SIZE)))
    if not labelled and (separator := separator or delimited.likely_separator()):
        return read_tables(delimited.tables(separator), columns)
    limits.check_count(
        limits.MOST_TEXT_LINES, sum(bool(line.strip()) for line in raw), "pack.too-many.text-lines"
    )
    lines = list(parse_lines(raw))
    if found := read_with_answer_key(lines) or (read_labelled(lines) if labelled else read_unlabelled(lines)):
        return found
    separator = delimited.possible_separator()
    return read_tables(delimited.tables(separator), columns) if separator else DraftPack()
