"""Reading delimited text into tables: CSV, TSV and Markdown tables."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from clew.errors import MalformedError
from clew.i18n import message
from clew.riddles.packs import limits
from clew.riddles.packs.markup import LIST_MARKER, without_emphasis
from clew.riddles.packs.sentences import is_question
from clew.riddles.packs.tables.rows import Row, RowCollector, Table, is_heading_row, split_into_tables

#: In order of preference. The last few are also punctuation.
_SEPARATORS = ("\t", "|", "｜", "::", "*", "`", "~", "^", ";", ",")
_ONLY_WITH_HEADINGS = ("；", "，", ":", "=", " - ", "/")
_EXCEL_SEPARATOR = re.compile(r'"?sep=(.)"?[,;\s]*', re.IGNORECASE)
_RULE = re.compile(r"[\s|:+]*+-[-\s|:+]*+")
_SAMPLE_SIZE = 200


class DelimitedText:
    """Lines that may be a delimited table. Each method that detects the separator may give None."""

    def __init__(self, lines: list[str]) -> None:
        self._declared = None
        self._lines = list(lines)
        for at, line in enumerate(lines[:20]):
            if setting := _EXCEL_SEPARATOR.fullmatch(line):
                self._declared, self._lines[at] = setting[1], ""
        self._top = [
            line[: limits.LONGEST_RAW] for line in islice(filter(str.strip, self._lines), _SAMPLE_SIZE)
        ]
        self._samples = {
            separator: RowCollector().collect(split_rows(self._top, separator))
            for separator in (*_SEPARATORS, *_ONLY_WITH_HEADINGS)
            if any(separator in line for line in self._top)
        }

    def declared_separator(self) -> str | None:
        """The separator that the file names, as Excel's can, or that its row of headings has."""
        if self._declared and any(self._declared in line for line in self._top):
            return self._declared
        for separator, rows in self._samples.items():
            top = rows[:1] if separator in _ONLY_WITH_HEADINGS else rows
            at = next((at for at, row in enumerate(top) if is_heading_row(row)), None)
            if at is None:
                continue
            below = rows[at + 1 :]
            if 4 * sum(len(row.cells) > 1 for row in below) >= len(below):
                return separator
        return None

    def likely_separator(self) -> str | None:
        """The separator that divides most rows, and is not there as punctuation."""
        shares = {
            separator: _fraction_split(rows, separator, self._top)
            for separator in _SEPARATORS
            if (rows := _without_title(self._samples.get(separator, [])))
            and not (separator == "*" and any(line.count("**") > 1 for line in self._top))
        }
        best = max([0.55, *(0.8 * share for share in shares.values())])
        return next((separator for separator, share in shares.items() if share >= best), None)

    def possible_separator(self) -> str | None:
        """A comma or semicolon that gives every row the same number of cells."""
        for separator in ";", ",":
            rows = _without_title(self._samples.get(separator, []))
            if len(rows) > 1 and len({len(row.cells) for row in rows}) == 1 and len(rows[0].cells) > 1:
                return separator
        return None

    def tables(self, separator: str) -> Iterator[Table]:
        """The tables that result from splitting the lines at this separator."""
        rows = RowCollector().collect(split_rows(self._lines, separator))
        for table in split_into_tables(rows):
            if separator == "*" and not table.headings:  # Quiz bots write question*answer*another answer.
                _merge_answer_cells(table)
            elif separator in ",;":
                _rejoin_split_cells(table, separator, self._lines)
            if not table.headings:
                table.drop_list_markers()
            yield table


def _without_title(rows: list[Row]) -> list[Row]:
    """The rows from the first that is divided, if that comes soon, and without comments."""
    rows = [row for row in rows if not row.text(0).startswith("# ")]
    start = next((at for at, row in enumerate(rows[:4]) if len(row.cells) > 1 or is_question(row.text(0))), 0)
    return rows[start:] if len(rows) > 2 * start else rows


def _fraction_split(rows: list[Row], separator: str, lines: list[str]) -> float:
    """The fraction of rows that the separator splits into cells.

    A comma or semicolon before a space is punctuation, unless it is beside a quote, or follows a question
    mark in rows of equal width.
    """
    divided = [
        lines[row.line - 1]
        for row in rows
        if len(cells := row.filled()) > 2
        or (len(cells) == 2 and not LIST_MARKER.fullmatch(cells[0] + " "))
        or (separator == "|" and len(row.cells) > 1)
    ]
    if separator in ",;":
        is_even = len({len(row.cells) for row in rows}) == 1
        cut = rf'^"|" ?{separator}|{separator} ?"|\?{separator}\d|{separator}(?![\s,]|\d{{3}}\b|$)'
        divided = [line for line in divided if re.search(cut, line) or (is_even and f"?{separator}" in line)]
    return len(divided) / len(rows)


def _merge_answer_cells(table: Table) -> None:
    """Treats every cell after the first as an answer, if the first cells look like questions."""
    if all(len(row.text(0)) > len(row.text(1)) or is_question(row.text(0)) for row in table.rows[:3]):
        table.headings = ("Question", "Answer")
        for row in table.rows:
            row.cells = [row.text(0), tuple(filter(None, row.first_texts()[1:]))]


def _rejoin_split_cells(table: Table, separator: str, lines: list[str]) -> None:
    """Rejoins cells that an unquoted comma or semicolon split, or else marks the row to be skipped."""
    tight = re.compile(f"{separator}(?! )")
    recut = [
        None if '"' in (line := lines[row.line - 1]) else tight.split(line.rstrip(separator + " "))
        for row in table.rows
    ]
    widths = Counter(
        len(cells if cells and len(cells) > 1 else row.cells)
        for row, cells in zip(table.rows, recut, strict=True)
    )
    usual = max(widths, key=lambda width: (width > 1, widths[width], -width), default=0)
    width, widest = len(table.headings) or usual, max(len(table.headings), usual)
    for row, cells in zip(table.rows, recut, strict=True):
        is_cut = len(row.cells) > width or any(
            separator in cell and is_question(cell) and not row.text(0).isdigit() for cell in cells or ()
        )
        if cells and is_cut and 1 < len(cells) <= width and len(cells) < len(row.cells):
            row.cells = [cell.strip() for cell in cells]
        elif len(row.cells) > widest and not _has_intact_riddle(row, lines[row.line - 1], separator):
            row.fault = message("pack.skip.too-many-cells", separator=separator)


def _has_intact_riddle(row: Row, line: str, separator: str) -> bool:
    """Whether a row's extra cells come after an intact question and answer."""
    return is_question(row.text(0)) and not re.search(rf"{separator} |\d,\d", line.rpartition("?")[2])


def split_rows(lines: list[str], separator: str) -> Iterator[tuple[int, Sequence[str]]]:
    """Each row's line number and cells."""
    limits.check_count(
        10 * limits.MOST_VALUES, sum(line.count(separator) for line in lines), "pack.too-many.separators"
    )
    if separator == "|" and any("|" in line and _RULE.fullmatch(line) for line in lines[:_SAMPLE_SIZE]):
        return _markdown_rows(lines)
    if len(separator) > 1:
        return ((at, line.split(separator, limits.MOST_COLUMNS)) for at, line in enumerate(lines, 1))
    return _quoted_rows(lines, separator)


def _markdown_rows(lines: list[str]) -> Iterator[tuple[int, Sequence[str]]]:
    for at, line in enumerate(lines, 1):
        if not _RULE.fullmatch(line) and not line.startswith("#"):
            cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|"), maxsplit=limits.MOST_COLUMNS)
            yield at, [without_emphasis(cell.replace("\\|", "|")) for cell in cells]


def _quoted_rows(lines: list[str], separator: str) -> Iterator[tuple[int, Sequence[str]]]:
    """Parses rows as CSV. A quote that breaks CSV's rules is kept as an ordinary character."""
    padding = re.compile(rf'" +(?={re.escape(separator)}|$)')
    at = wasted = 0
    while at < len(lines):
        if '"' not in lines[at] or separator == '"':
            cells, used = lines[at].split(separator, limits.MOST_COLUMNS), 1
        else:
            rest = (padding.sub('"', lines[later]) + "\n" for later in range(at, len(lines)))
            reader = csv.reader(rest, delimiter=separator, skipinitialspace=separator != " ", strict=True)
            try:
                cells, used = next(reader), reader.line_num
            except csv.Error:
                cells, used = lines[at].split(separator, limits.MOST_COLUMNS), 1
                wasted += reader.line_num - 1
                if wasted > 2 * len(lines) + _SAMPLE_SIZE**2:
                    raise MalformedError("pack.unclosed-quote", line=at + 1) from None
        yield at + 1, cells
        at += used
