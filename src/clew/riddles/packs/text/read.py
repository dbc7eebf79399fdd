"""Reading a text pack that is not JSON or YAML: chooses the delimited, labelled or unlabelled reader."""

import re
from itertools import islice

from clew.riddles.packs import limits
from clew.riddles.packs.apps.quizlet import read_quizlet, read_word_list
from clew.riddles.packs.drafts import DraftPack
from clew.riddles.packs.result import Columns
from clew.riddles.packs.tables.read import read_tables
from clew.riddles.packs.text.answer_key import read_with_answer_key
from clew.riddles.packs.text.delimited import DelimitedText
from clew.riddles.packs.text.labelled import is_labelled, read_labelled
from clew.riddles.packs.text.lettered import with_choices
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
    labelled = not separator and is_labelled(with_choices(list(islice(parse_lines(raw), _SAMPLE_SIZE))))
    if not separator and not labelled and (table := read_quizlet("\n".join(raw))):
        return read_tables([table], columns)
    if not labelled and (separator := separator or delimited.likely_separator()):
        return read_tables(delimited.tables(separator), columns)
    limits.check_text_lines(text)
    lines = with_choices(list(parse_lines(raw)))
    labelled |= any(line.choices for line in lines)
    if found := read_with_answer_key(lines) or (read_labelled(lines) if labelled else read_unlabelled(lines)):
        return found
    if separator := delimited.possible_separator():
        return read_tables(delimited.tables(separator), columns)
    table = read_word_list(text)
    return read_tables([table], columns) if table else DraftPack()
