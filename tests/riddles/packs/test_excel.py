"""Packs in Excel workbooks."""

from datetime import date, time, timedelta

import pytest
from openpyxl.chart import BarChart

from clew.errors import MalformedError
from tests.riddles.packs.samples import (
    RIDDLES,
    as_workbook,
    each,
    is_whole,
    read,
    skips,
    with_part,
    with_shared_strings,
)

HEADINGS = ("Question", "Answer")
SHEET = "xl/worksheets/sheet1.xml"


def card_with(value, number_format):
    def change(book):
        book.active["B2"].number_format = number_format

    return read(as_workbook([HEADINGS, ("Well?", value)], change=change))


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (12, "General", "12"),
        (0, "General", "0"),
        (0.1 + 0.2, "General", "0.3"),
        (7, "000", "007"),
        (1.5, "0.00", "1.50"),
        (1.25, "0", "1.25"),
        (2 / 3, "0.00", "0.67"),
        (-1000, "#,##0", "-1,000"),
        (0.07, "0%", "7%"),
        (0.05, '"$"#,##0.00_);[Red]("$"#,##0.00)', "$0.05"),
        (5, "[$£-809]0", "£5"),
        (0.5, "# ?/?", "1/2"),
        (1.75, "# ??/??", "1 3/4"),
        (0.5, "# ?/4", "2/4"),
        (False, "General", "FALSE"),
        (date(2024, 1, 2), "m/d", "1/2"),
        (date(2024, 2, 29), "mmmm d", "February 29"),
        (date(2024, 2, 29), "mm-dd-yy", "2024-02-29"),
        (time(15, 5), "h:mm AM/PM", "3:05 PM"),
        (time(6, 30), "h:mm", "6:30"),
        (timedelta(hours=25), "[h]:mm:ss", "25:00"),
    ],
)
def test_a_value_reads_as_its_sheet_shows_it(value, number_format, shown):
    assert card_with(value, number_format).cards[0].answer == shown


def test_a_fraction_that_became_a_date_still_counts_and_is_pointed_out():
    reading = card_with(date(2024, 1, 2), "d-mmm")
    assert (reading.cards[0].answer, reading.cards[0].also) == ("2-Jan", ("1/2", "2/1"))
    assert "Format the cell as text" in str(reading.notes[0])


def test_an_error_or_a_formula_that_was_never_worked_out_is_no_answer():
    reading = read(as_workbook([HEADINGS, ("One?", "#N/A"), (), ("Two?", "=1+1"), *RIDDLES]))
    assert skips(reading) == [(2, "no answer"), (4, "no answer")]


def test_every_sheet_of_riddles_is_read_and_the_others_are_named():
    def change(book):
        book["Round 4"].sheet_state = "hidden"
        book.create_chartsheet().add_chart(BarChart())

    notes = [("How to play", "Read each one aloud to the table"), ("Prize", "Whatever is left in the tin")]
    sheets = notes, [HEADINGS, RIDDLES[0]], [(a, q) for q, a in RIDDLES[1:]], [HEADINGS, ("Old?", "yes")]
    reading = read(as_workbook(*sheets, change=change))
    assert is_whole(reading)
    assert [note.split("”")[0] for note in map(str, reading.notes) if "left out" in note] == [
        "Sheet “Round 1",
        "Sheet “Round 4",
    ]


@pytest.mark.parametrize("shape", ["<q>;<a>\n", "<q>\n<a>\n\n"])
def test_a_sheet_with_one_column_is_read_as_text(shape):
    assert is_whole(read(as_workbook([(line,) for line in each(shape).splitlines()])))


def test_shared_and_styled_text_is_read():
    strings = each("<si><r><t><q></t></r><r><rPr><b/></rPr><t>_x000D_</t></r></si><si><t><a></t></si>")
    assert is_whole(read(with_shared_strings(strings, [(0, 1), (2, 3), (4, 5)])))


def test_a_skipped_row_names_its_sheet():
    reading = read(as_workbook([HEADINGS, *RIDDLES], [HEADINGS, RIDDLES[1]]))
    assert skips(reading) == [(2, "the same question as line 3 of “Round 1” (sheet “Round 2”)")]


@pytest.mark.parametrize("size", [b"A1:A1", b"A1:XFD1048576"])
def test_the_size_that_a_sheet_declares_is_not_believed(size):
    assert is_whole(read(with_part(as_workbook(RIDDLES), SHEET, lambda xml: xml.replace(b"A1:B3", size))))


@pytest.mark.parametrize(
    "data",
    [as_workbook(RIDDLES)[:-300], with_part(as_workbook(RIDDLES), SHEET, lambda xml: xml[:-40])],
    ids=["zip", "xml"],
)
def test_a_damaged_workbook_cannot_be_read(data):
    with pytest.raises(MalformedError, match=r"damaged"):
        read(data)
