"""Three riddles, and ways to save them."""

import csv
import io
import zipfile

from openpyxl import Workbook
from openpyxl.xml.constants import SHEET_MAIN_NS

from clew.riddles.packs import read_pack

RIDDLES = [
    ("I have teeth, yet I never eat. What am I?", "a comb"),
    ("Which naïve guest comes down and never goes up?", "rain"),
    ("How many sides has a circle?", "2"),
]


def read(text, name="", columns=None):
    return read_pack(text if isinstance(text, bytes) else text.encode(), name, columns)


def pairs(reading):
    return [(card.question, card.answer) for card in reading.cards]


def skips(reading):
    return [(skip.line, str(skip.reason)) for skip in reading.skipped]


def is_whole(reading):
    """Whether a reading has the three riddles and leaves no doubt."""
    assert (pairs(reading), skips(reading)) == (RIDDLES, [])
    return not (reading.table and reading.table.ambiguous)


def each(template, riddles=RIDDLES):
    """The template once for each riddle, with its <q>, <a> and number <n>."""
    return "".join(
        template.replace("<q>", question).replace("<a>", answer).replace("<n>", str(number))
        for number, (question, answer) in enumerate(riddles, 1)
    )


def as_csv(rows, delimiter=","):
    file = io.StringIO()
    csv.writer(file, delimiter=delimiter).writerows(rows)
    return file.getvalue()


def as_workbook(*sheets, change=lambda book: None):
    book = Workbook()
    book.remove(book.active)
    for number, rows in enumerate(sheets, 1):
        sheet = book.create_sheet(f"Round {number}")
        for row in rows:
            sheet.append(row)
    change(book)
    book.save(file := io.BytesIO())
    return file.getvalue()


def with_shared_strings(strings, rows):
    """A workbook as Excel saves it, whose cells are numbers into one list of ``<si>`` elements."""
    kind = b"application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    override = b'<Override PartName="/xl/sharedStrings.xml" ContentType="' + kind + b'"/></Types>'
    table = f'<sst xmlns="{SHEET_MAIN_NS}">{strings}</sst>'.encode()
    book = with_part(as_workbook(rows), "[Content_Types].xml", lambda xml: xml.replace(b"</Types>", override))
    book = with_part(book, "xl/worksheets/sheet1.xml", lambda xml: xml.replace(b't="n"', b't="s"'))
    return with_part(book, "xl/sharedStrings.xml", lambda _: table)


def with_part(workbook, name, change):
    """A workbook with one of its zipped parts rewritten."""
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook)) as old,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new,
    ):
        parts = {name: b""} | {part: old.read(part) for part in old.namelist()}
        for part, data in parts.items():
            new.writestr(part, change(data) if part == name else data)
    return file.getvalue()


def cards(text, name=""):
    """Each card as its question, all its answers, and its choices."""
    return [(card.question, [card.answer, *card.also], [*card.choices]) for card in read(text, name).cards]


def doubts(text):
    reading = read(text)
    return [(reading.cards[doubt.card].answer, doubt.line, str(doubt.reason)) for doubt in reading.doubts]
