import csv
from io import BytesIO, StringIO

import pytest
from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from clew.spreadsheets import write_csv, write_xlsx

FORMULAS = ["=1+1", "+1", "-1+2", "@SUM(A1)", " =1+1", "\t=1", "＝1+1"]
PLAIN = ["007", "1/2", "#N/A", "TRUE", 'say "a, b"', "two\nlines", "_x0041_", "שלום", "谜语", "🧶"]


def read_csv(data):
    return list(csv.reader(StringIO(data.decode("utf-8-sig"), newline="")))


@pytest.mark.parametrize("text", FORMULAS)
def test_in_csv_what_could_start_a_formula_gets_an_apostrophe(text):
    assert read_csv(write_csv([[text]])) == [["'" + text]]


def test_csv_keeps_other_text_and_numbers_and_is_marked_as_utf_8():
    data = write_csv([PLAIN, [-3, 0.5, None]])
    assert data.startswith(b"\xef\xbb\xbf")
    assert read_csv(data) == [PLAIN, ["-3", "0.5", ""]]


def test_in_a_workbook_text_is_text_and_numbers_are_numbers():
    texts, numbers = load_workbook(BytesIO(write_xlsx({"One": [FORMULAS + PLAIN, [-3, 0.5]]}))).active.rows
    assert [(unescape(cell.value), cell.data_type) for cell in texts] == [(t, "s") for t in FORMULAS + PLAIN]
    assert [cell.value for cell in numbers[:3]] == [-3, 0.5, None]


def test_characters_that_a_file_cannot_hold_are_replaced():
    rows = [["a\x00b\x1bc\ud800d\uffff"]]
    assert read_csv(write_csv(rows)) == [["a�b�c�d�"]]
    assert load_workbook(BytesIO(write_xlsx({"One": rows}))).active["A1"].value == "a�b�c�d�"


def test_any_title_makes_a_sheet():
    book = load_workbook(BytesIO(write_xlsx({"Week 1/2: [maths]?": [], "x" * 40: [["a"]], "": []})))
    assert book.sheetnames == ["Week 1 2 maths", "x" * 31, "Sheet"]
