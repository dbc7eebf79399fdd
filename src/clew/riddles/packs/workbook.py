"""Excel workbooks."""

import warnings
from collections.abc import Iterator
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.read_only import EMPTY_CELL
from openpyxl.utils.escape import unescape

from clew.errors import MalformedError
from clew.riddles.packs import limits
from clew.riddles.packs.drafts import Found
from clew.riddles.packs.formatting import as_shown
from clew.riddles.packs.reading import Columns
from clew.riddles.packs.rows import Allowance, Row, tables_in
from clew.riddles.packs.tables import read_tables
from clew.riddles.packs.texts import read_text
from clew.riddles.packs.unpacking import unpacked
from clew.riddles.packs.wording import excerpt

_FURTHEST_ROW = 2**21  # In all sheets together, counting empty rows. One sheet has half as many.


def _sheets(data: bytes) -> tuple[dict[str, list[Row]], list[str]]:
    """The rows of each sheet that shows and has any, by its name, and the names of the hidden sheets."""
    try:
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(unpacked(data), read_only=True, data_only=True, keep_links=False)
            allowance, numbers = Allowance(), iter(range(_FURTHEST_ROW + 2))
            sheets = {
                excerpt(sheet.title): allowance.gather(_rows(sheet, numbers))
                for sheet in book.worksheets
                if sheet.sheet_state == "visible"
            }
            hidden = [excerpt(sheet.title) for sheet in book.worksheets if sheet.sheet_state != "visible"]
    except MalformedError:
        raise
    except Exception as error:  # A damaged workbook can raise nearly anything from zipfile or openpyxl.
        raise MalformedError(
            "This workbook is damaged. Open it in a spreadsheet and save it again."
        ) from error
    return {name: rows for name, rows in sheets.items() if rows}, hidden


def read_workbook(data: bytes, columns: Columns | None) -> Found:
    """The riddles on every sheet that shows."""
    sheets, hidden = _sheets(data)
    several = len(sheets) > 1
    tables = (table for name, rows in sheets.items() for table in tables_in(rows, name if several else ""))
    found = read_tables(tables, columns)
    if sheets and not found.drafts:
        found = read_text(_as_text(max(sheets.values(), key=len)), columns)
    for name in hidden:
        found.note(f"Sheet “{name}” is left out: it is hidden.")
    return found


def _as_text(rows: list[Row]) -> str:
    """A sheet that has everything in one column, as it does if text or CSV was pasted there."""
    lines = {row.line: row.filled()[0].replace("\n", " ") for row in rows}
    return "\n".join(lines.get(line, "") for line in range(1, rows[-1].line + 1))


def _rows(sheet: Any, numbers: Iterator[int]) -> Iterator[tuple[int, list[str]]]:
    sheet.reset_dimensions()  # The size that a sheet declares is often wrong.
    last = None
    for line, cells in enumerate(sheet.iter_rows(max_col=limits.MOST_COLUMNS), 1):
        limits.at_most(_FURTHEST_ROW, next(numbers), "rows, counting empty ones")
        if cells is not last:  # Every missing row is one and the same tuple.
            last, width = cells, len(cells)
            while width and cells[width - 1] is EMPTY_CELL:
                width -= 1
            yield line, [_text(cell) for cell in cells[:width]]


def _text(cell: Any) -> str:
    if cell.value is None or cell.data_type == "e":
        return ""
    if isinstance(cell.value, str):
        return unescape(cell.value)
    return as_shown(cell.value, cell.number_format)
