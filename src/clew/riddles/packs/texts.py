"""Text that is neither JSON nor YAML, and the choice of a way to read it."""

import re
from itertools import islice

from clew.riddles.packs import limits
from clew.riddles.packs.answer_key import read_with_key
from clew.riddles.packs.drafts import Found
from clew.riddles.packs.labelled import is_labelled, read_labelled
from clew.riddles.packs.lines import tidy_lines
from clew.riddles.packs.prose import read_prose
from clew.riddles.packs.reading import Columns
from clew.riddles.packs.separated import Separated
from clew.riddles.packs.tables import read_tables

_SAMPLE = 200
_ONE_CELL = re.compile(r'"(?:[^"]++|"")*+"')


def read_text(text: str, columns: Columns | None) -> Found:
    """The riddles in a text. The ways to read it are tried from the one that it states to the faintest."""
    raw = text.split("\n")
    if all(_ONE_CELL.fullmatch(line) for line in raw if line):  # A spreadsheet had it all in one column.
        raw = [line[1:-1].replace('""', '"') for line in raw]
    separated = Separated(raw)
    separator = separated.declared()
    labelled = not separator and is_labelled(list(islice(tidy_lines(raw), _SAMPLE)))
    if not labelled and (separator := separator or separated.evident()):
        return read_tables(separated.tables(separator), columns)
    limits.at_most(limits.MOST_TEXT_LINES, sum(bool(line.strip()) for line in raw), "lines of plain text")
    lines = list(tidy_lines(raw))
    if found := read_with_key(lines) or (read_labelled(lines) if labelled else read_prose(lines)):
        return found
    separator = separated.possible()
    return read_tables(separated.tables(separator), columns) if separator else Found()
