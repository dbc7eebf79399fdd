"""Reading a pack from an Excel workbook."""

import warnings
from collections.abc import Iterator
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.read_only import EMPTY_CELL
from openpyxl.utils.escape import unescape

from clew.errors import MalformedError
from clew.i18n import message
from clew.riddles.packs import limits
from clew.riddles.packs.drafts import DraftPack
from clew.riddles.packs.excel.cell_formats import format_cell
from clew.riddles.packs.excel.unzip import unzip_within_limits
from clew.riddles.packs.export import read_exported_sheets
from clew.riddles.packs.markup import excerpt
from clew.riddles.packs.result import Columns
from clew.riddles.packs.tables.read import read_tables
from clew.riddles.packs.tables.rows import Row, RowCollector, split_into_tables
from clew.riddles.packs.text.read import read_text

_FURTHEST_ROW = 2**21  # In all sheets together, counting empty rows. One sheet has half as many.


def _load_sheets(data: bytes) -> tuple[dict[str, list[Row]], list[str]]:
    """The rows of each visible, non-empty sheet by its name, and the names of the hidden sheets."""
    try:
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(unzip_within_limits(data), read_only=True, data_only=True, keep_links=False)
            collector, numbers = RowCollector(), iter(range(_FURTHEST_ROW + 2))
            sheets = {
                excerpt(sheet.title): collector.collect(_sheet_rows(sheet, numbers))
                for sheet in book.worksheets
                if sheet.sheet_state == "visible"
            }
            hidden = [excerpt(sheet.title) for sheet in book.worksheets if sheet.sheet_state != "visible"]
    except MalformedError:
        raise
    except Exception as error:  # A damaged workbook can raise nearly anything from zipfile or openpyxl.
        raise MalformedError("pack.workbook.damaged") from error
    return {name: rows for name, rows in sheets.items() if rows}, hidden


def read_workbook(data: bytes, columns: Columns | None) -> DraftPack:
    """The riddles on every visible sheet."""
    sheets, hidden = _load_sheets(data)
    several = len(sheets) > 1
    tables = (
        table for name, rows in sheets.items() for table in split_into_tables(rows, name if several else "")
    )
    found = read_exported_sheets(sheets) or read_tables(tables, columns)
    if sheets and not found.drafts:
        found = read_text(_as_text(max(sheets.values(), key=len)), columns)
    for name in hidden:
        found.note(message("pack.note.hidden-sheet", sheet=name))
    return found


def _as_text(rows: list[Row]) -> str:
    """A one-column sheet as lines of text, for when text or CSV was pasted into it."""
    lines = {row.line: row.filled()[0].replace("\n", " ") for row in rows}
    return "\n".join(lines.get(line, "") for line in range(1, rows[-1].line + 1))


def _sheet_rows(sheet: Any, numbers: Iterator[int]) -> Iterator[tuple[int, list[str]]]:
    sheet.reset_dimensions()  # The size that a sheet declares is often wrong.
    last = None
    for line, cells in enumerate(sheet.iter_rows(max_col=limits.MOST_COLUMNS), 1):
        limits.check_count(_FURTHEST_ROW, next(numbers), "pack.too-many.rows-with-empty")
        if cells is not last:  # Every missing row is one and the same tuple.
            last, width = cells, len(cells)
            while width and cells[width - 1] is EMPTY_CELL:
                width -= 1
            yield line, [_cell_text(cell) for cell in cells[:width]]


def _cell_text(cell: Any) -> str:
    if cell.value is None or cell.data_type == "e":
        return ""
    if isinstance(cell.value, str):
        return unescape(cell.value)
    return format_cell(cell.value, cell.number_format)
