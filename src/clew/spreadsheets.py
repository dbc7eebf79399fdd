"""Writing rows as CSV or as an Excel workbook, in which players' text never becomes a formula."""

import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from io import BytesIO, StringIO
from itertools import chain, islice, zip_longest
from typing import Any, TypeAlias

Cell: TypeAlias = str | int | float | None
Rows: TypeAlias = Iterable[Sequence[Cell]]

CSV_TYPE = "text/csv; charset=utf-8"
XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"

_UNWRITABLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_FORMULA = re.compile(r"[\t\r\n]|\s*[-=+@－＝＋＠]")
_LIKE_AN_ESCAPE = re.compile(r"_(?=x[0-9A-Fa-f]{4}_)")  # Excel reads "_x0041_" as "A".
_NOT_IN_A_TITLE = re.compile(r"[][\\/*?:'\s]+")
_LONGEST_TITLE = 31
_ROWS_MEASURED, _NARROWEST, _WIDEST = 100, 10, 60


def write_csv(rows: Rows) -> bytes:
    r"""UTF-8 with the mark by which Excel knows it. Text that could start a formula gets an apostrophe.

    >>> write_csv([["=1+1", -2, None, "a, b"]]).decode("utf-8-sig")
    '\'=1+1,-2,,"a, b"\r\n'
    """
    file = StringIO()
    csv.writer(file).writerows(map(_csv_cell, row) for row in rows)
    return file.getvalue().encode("utf-8-sig")


def write_xlsx(sheets: Mapping[str, Rows]) -> bytes:
    """A workbook with a sheet for each title. A sheet's first row holds its headings, which stay in view."""
    from openpyxl import Workbook  # Slow to import, and most commands write no workbook.
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    for title, rows in sheets.items():
        sheet = book.create_sheet(_NOT_IN_A_TITLE.sub(" ", _writable(title)).strip()[:_LONGEST_TITLE])
        sheet.freeze_panes = "A2"
        rest = iter(rows)
        first = list(islice(rest, _ROWS_MEASURED))
        for number, column in enumerate(zip_longest(*first), 1):
            width = max(_NARROWEST, *(len(str(cell)) + 2 for cell in column))
            sheet.column_dimensions[get_column_letter(number)].width = min(width, _WIDEST)
        for row in chain(first, rest):
            sheet.append([_text_cell(sheet, cell) if isinstance(cell, str) else cell for cell in row])
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def _writable(text: str) -> str:
    return _UNWRITABLE.sub("\ufffd", text)


def _csv_cell(cell: Cell) -> Cell:
    if not isinstance(cell, str):
        return cell
    return "'" + _writable(cell) if _FORMULA.match(cell) else _writable(cell)


def _text_cell(sheet: Any, text: str) -> Any:
    """A cell that is text, and stays so when someone edits it."""
    from openpyxl.cell import WriteOnlyCell

    if not text:
        return None
    cell = WriteOnlyCell(sheet, _LIKE_AN_ESCAPE.sub("_x005F_", _writable(text)))
    cell.data_type, cell.number_format = "s", "@"
    return cell
