"""Rows and tables, whichever format they came from, and finding their heading rows."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from msgspec import Struct

from clew.i18n import Message
from clew.riddles.packs import limits
from clew.riddles.packs.headings import ANSWERS, LONGEST_HEADING, QUESTIONS, Role, role_of
from clew.riddles.packs.markup import LIST_MARKER, strip_markup
from clew.riddles.packs.result import Columns
from clew.riddles.packs.sentences import is_question, is_sentence, weighted_length

#: A text, or in JSON and YAML perhaps a list of texts.
Cell: TypeAlias = str | tuple[str, ...]

_HEADING_SEARCH_ROWS = 50  # Headings are sought in this many rows.
#: What Kahoot and Blooket add to a heading.
_ADVICE = re.compile(r"(?<=.)[-–(（ ]{1,3}(?:max\W+\d|choose at least|only include|5, 10, ).*", re.IGNORECASE)


class Row(Struct):
    """A row, and the line that it starts on."""

    line: int
    cells: Sequence[Cell]
    fault: Message | None = None
    doubt: Message | None = None

    def texts(self, column: int) -> tuple[str, ...]:
        """All the values in a cell."""
        cell = self.cells[column] if column < len(self.cells) else ""
        return cell if isinstance(cell, tuple) else (cell,) if cell else ()

    def text(self, column: int) -> str:
        """The first value in a cell."""
        return next(iter(self.texts(column)), "")

    def first_texts(self) -> list[str]:
        """The first value of each cell."""
        return [self.text(at) for at in range(len(self.cells))]

    def filled(self) -> list[str]:
        """The first value of each cell that is not empty."""
        return [cell if isinstance(cell, str) else cell[0] for cell in self.cells if cell]


class Table(Struct):
    """Rows, their headings if they have any, and the rows above the headings."""

    rows: list[Row]
    headings: tuple[str, ...] = ()
    above: list[Row] = []
    sheet: str = ""
    usual_columns: Columns | None = None  #: Those of its format, for when it has no headings.

    def drop_list_markers(self) -> None:
        """Takes the numbers or bullets from the first column, if every row has one."""
        if all(LIST_MARKER.match(row.text(0)) for row in self.rows):
            for row in self.rows:
                row.cells = [LIST_MARKER.sub("", row.text(0), count=1), *row.cells[1:]]


class RowCollector:
    """Collects the rows of one pack, and raises `LimitError` as soon as they are past a limit."""

    def __init__(self) -> None:
        self._rows = self._cells = self._characters = 0

    def collect(self, rows: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
        """The numbered rows that are not empty, without spaces round a cell or empty cells at the end."""
        kept = []
        for line, raw in rows:
            self._characters += sum(map(len, raw))
            limits.check_count(limits.LARGEST_UNPACKED, self._characters, "pack.too-many.characters")
            cells = [cell.strip() for cell in raw[: limits.MOST_COLUMNS]]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                kept.append(Row(line, cells))
                self._rows += 1
                self._cells += len(cells)
                limits.check_rows(self._rows)
                limits.check_count(limits.MOST_VALUES, self._cells, "pack.too-many.cells")
        return kept


def is_heading_row(row: Row) -> bool:
    """Whether a row has a heading for questions and one for answers. "Riddle 7" is more likely a riddle."""
    cells = [_heading(cell) for cell in row.filled() if len(cell) <= 2 * LONGEST_HEADING]
    return any(role_of(cell) in ANSWERS for cell in cells) and any(
        role_of(cell) in (*QUESTIONS, Role.CLUE) and not cell[-1].isdigit() for cell in cells
    )


def split_into_tables(rows: list[Row], sheet: str = "") -> Iterator[Table]:
    """Splits rows into tables. A new one starts wherever the headings repeat in another order."""
    start = _find_heading_row(rows[:_HEADING_SEARCH_ROWS])
    if start is None:
        titles = _count_title_rows(rows[:_HEADING_SEARCH_ROWS])
        yield Table(rows[titles:], above=rows[:titles], sheet=sheet)
        return
    table = Table([], _headings(rows[start]), rows[:start], sheet)
    names = sorted(cell.casefold() for cell in rows[start].filled())
    for row in rows[start + 1 :]:
        if sorted(cell.casefold() for cell in row.filled()) != names:
            table.rows.append(row)
        elif _headings(row) != table.headings:
            yield table
            table = Table([], _headings(row), sheet=sheet)
    yield table


def _headings(row: Row) -> tuple[str, ...]:
    return tuple(map(_heading, row.first_texts()))


def _heading(cell: str) -> str:
    return _ADVICE.sub("", strip_markup(cell[: limits.LONGEST_RAW])).rstrip("?")


def _count_title_rows(rows: list[Row]) -> int:
    """How many rows above a table without headings are titles: lone cells, or short rows before a gap."""
    lone = next(
        (at for at, row in enumerate(rows) if len(row.filled()) > 1 or is_question(row.filled()[0])), 0
    )
    short = next((at for at, row in enumerate(rows[:10]) if any(map(is_sentence, row.filled()))), 0)
    return short if short > lone and rows[short].line > rows[short - 1].line + 1 else lone


def _find_heading_row(rows: list[Row]) -> int | None:
    """The index of the heading row: one that names both columns, or has short names above sentences."""
    for at, row in enumerate(rows):
        if is_heading_row(row):
            return at
    for at, row in enumerate(rows[:-1]):
        cells = row.filled()
        if len(cells) < 2:
            continue
        if any(map(is_sentence, cells)):
            return None
        if any(
            len(cell) > 2 and cell.isalpha() and role_of(cell) in (Role.QUESTION, *ANSWERS) for cell in cells
        ):
            return at
        below = [max(other.filled(), key=len) for other in rows[at + 1 :]]
        are_names = not any(cell.isdigit() for cell in cells[1:])
        if are_names and is_sentence(below[0]):
            usual = sorted(map(weighted_length, below))[len(below) // 2]
            stands_out = all(map(is_question, below)) or 2 * max(map(weighted_length, cells)) <= usual
            return at if stands_out or any(map(role_of, cells)) else None
    return None
