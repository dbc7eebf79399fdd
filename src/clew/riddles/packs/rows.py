"""Rows of cells, whichever format they came from, and the search for their headings."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from msgspec import Struct

from clew.riddles.packs import limits
from clew.riddles.packs.headings import ANSWERS, LONGEST_HEADING, QUESTIONS, Role, role_of
from clew.riddles.packs.wording import asks, is_sentence, length, plain

#: A text, or in JSON and YAML perhaps a list of texts.
Cell: TypeAlias = str | tuple[str, ...]

_TOP = 50  # Headings are sought in this many rows.


class Row(Struct):
    """A row, and the line that it starts on."""

    line: int
    cells: Sequence[Cell]
    fault: str = ""

    def texts(self, column: int) -> tuple[str, ...]:
        """Everything in a cell."""
        cell = self.cells[column] if column < len(self.cells) else ""
        return cell if isinstance(cell, tuple) else (cell,) if cell else ()

    def text(self, column: int) -> str:
        """The first thing in a cell."""
        return next(iter(self.texts(column)), "")

    def filled(self) -> list[str]:
        """The first thing in each cell that is not empty."""
        return [cell if isinstance(cell, str) else cell[0] for cell in self.cells if cell]


class Table(Struct):
    """Rows under their headings, if they have any, and whatever stood above them."""

    rows: list[Row]
    headings: tuple[str, ...] = ()
    above: list[Row] = []
    sheet: str = ""


class Allowance:
    """Gathers the rows of one pack, and refuses as soon as they are past a limit."""

    def __init__(self) -> None:
        self._rows = self._cells = self._characters = 0

    def gather(self, rows: Iterable[tuple[int, Sequence[str]]]) -> list[Row]:
        """The numbered rows that are not empty, without spaces round a cell or empty cells at the end."""
        kept = []
        for line, raw in rows:
            self._characters += sum(map(len, raw))
            limits.at_most(limits.LARGEST_UNPACKED, self._characters, "characters")
            cells = [cell.strip() for cell in raw[: limits.MOST_COLUMNS]]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                kept.append(Row(line, cells))
                self._rows += 1
                self._cells += len(cells)
                limits.check_rows(self._rows)
                limits.at_most(limits.MOST_VALUES, self._cells, "cells")
        return kept


def names_both(row: Row) -> bool:
    """Whether a row has a heading for questions and one for answers. "Riddle 7" is more likely a riddle."""
    cells = [plain(cell).rstrip("?") for cell in row.filled() if len(cell) <= 2 * LONGEST_HEADING]
    return any(role_of(cell) in ANSWERS for cell in cells) and any(
        role_of(cell) in (*QUESTIONS, Role.CLUE) and not cell[-1].isdigit() for cell in cells
    )


def tables_in(rows: list[Row], sheet: str = "") -> Iterator[Table]:
    """The rows as a table, and as another each time that their headings come again in a new order."""
    start = _headings_at(rows[:_TOP])
    if start is None:
        titles = _titles(rows[:_TOP])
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
    return tuple(plain(row.text(at)[: limits.LONGEST_RAW]).rstrip("?") for at in range(len(row.cells)))


def _titles(rows: list[Row]) -> int:
    """How many rows stand above a table without headings: lone cells, and short details before a gap."""
    lone = next((at for at, row in enumerate(rows) if len(row.filled()) > 1 or asks(row.filled()[0])), 0)
    short = next((at for at, row in enumerate(rows[:10]) if any(map(is_sentence, row.filled()))), 0)
    return short if short > lone and rows[short].line > rows[short - 1].line + 1 else lone


def _headings_at(rows: list[Row]) -> int | None:
    """The row that names both columns, or else a row of short names just above rows of sentences."""
    for at, row in enumerate(rows):
        if names_both(row):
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
            usual = sorted(map(length, below))[len(below) // 2]
            stands_out = all(map(asks, below)) or 2 * max(map(length, cells)) <= usual
            return at if stands_out or any(map(role_of, cells)) else None
    return None
