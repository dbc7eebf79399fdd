"""Packs that are too big, of another kind, or noise."""

import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clew.errors import MalformedError
from clew.riddles.packs import LARGEST_PACK, MOST_CARDS, Columns, limits
from clew.text import one_line
from tests.riddles.packs.samples import RIDDLES, as_workbook, each, read, with_part, with_shared_strings

BOOK = as_workbook(RIDDLES)
SHEET = "xl/worksheets/sheet1.xml"
LAUGHS = "a0: &a0 [ha, ha]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
CHAIN = "a0: &a0 [ha]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(50))


def in_sheet(xml):
    return with_part(BOOK, SHEET, lambda sheet: sheet.replace(b"</sheetData>", xml + b"</sheetData>"))


def one_part_for_many_sheets():
    def repeat(xml):
        return re.sub(rb"<sheet .*?/>", lambda sheet: sheet[0] * 50, xml)

    return with_part(in_sheet(b" " * 2**20), "xl/workbook.xml", repeat)


TOO_BIG = {
    "larger than 20 MB": lambda: b"x" * (LARGEST_PACK + 1),
    "50,000 riddles": lambda: "Why?,So\n" * (MOST_CARDS + 1000),
    "1,000,000 lines": lambda: "\n" * 1_000_001 + "x",
    "nested too deeply": lambda: "[" * 100_000,
    "more than 32 levels": lambda: "---\n" + "- " * 100_000 + "x",
    "32 levels": lambda: CHAIN,
    "1,000,000 values": lambda: LAUGHS,
    "characters": lambda: f"a: &a {'x' * 2**20}\nb: [{'*a, ' * 100}]",
    "bytes unzipped": lambda: in_sheet(b" " * limits.LARGEST_UNPACKED),
    "100,000 rows": lambda: in_sheet(b"<row/>" * 200_000),
    "counting empty ones": lambda: in_sheet(b'<row r="2000000000"/>'),
    "one XML tag": lambda: in_sheet(b'<row x="' + b"x" * 2**20 + b'"/>'),
    "250,000 texts": lambda: with_shared_strings("<si/>" * 300_000, []),
    "864 characters": lambda: with_shared_strings(f"<si><t>{'x' * 2**20}</t></si>", [(0, 0)] * 100),
    "keys in one mapping": lambda: "{" + '"k": 1,' * 61_000 + "}",
    "XML entities": lambda: with_part(BOOK, SHEET, lambda xml: b'<!DOCTYPE x [<!ENTITY a "ha">]>' + xml),
    "sheets repeat": one_part_for_many_sheets,
}


@pytest.mark.parametrize("message", TOO_BIG)
def test_a_pack_past_a_limit_is_refused_by_name(message):
    with pytest.raises(MalformedError, match=message):
        read(TOO_BIG[message]())


@pytest.mark.parametrize(
    "shape",
    ['"<q>",<a>\n', "Q: <q>\nA: <a>\n", "<q>\n<a>\n", '{"q": "<q>", "a": "<a>"}\n', "- q: <q>\n  a: <a>\n"],
)
def test_the_most_cards_are_read_and_no_more(shape, monkeypatch):
    monkeypatch.setattr(limits, "MOST_CARDS", 3)
    assert len(read(each(shape)).cards) == 3
    with pytest.raises(MalformedError, match="more than 3 riddles"):
        read(each(shape, [*RIDDLES, ("One more?", "no")]))


def test_twenty_thousand_cards_are_a_pack():
    assert len(read("".join(f"What follows {n}?,{n + 1}\n" for n in range(20_000))).cards) == 20_000


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"%PDF-1.7\n", "a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old Office file"),
        (b"{\\rtf1 Why? So}", "rich text"),
        (b"<!DOCTYPE html><p>Why? So</p>", "web page"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 4, "neither text"),
        (b"PK\x05\x06" + bytes(18), "no Excel workbook"),
    ],
)
def test_another_kind_of_file_is_named(data, message):
    with pytest.raises(MalformedError, match=message):
        read(data)


LABELS = ["question", "answer", "Answers", "riddles", "hint", "level", "correct", "options", "text", "Q", "A"]
WORDS = st.sampled_from(
    [*LABELS, "What has keys?", "Say my name and I am gone.", "a piano", "2-Jan", "", *"1² é\ud800"]
)
SIGNS = st.sampled_from(
    [*"\n\n\n\t,;|*\"':?-#[]{}&<>\\\0", ": ", "\n- ", "\n  ", "\n1. ", "sep=", "#separator:", "---"]
)
TEXTS = st.lists(WORDS | SIGNS, max_size=40).map("".join)
TREES = st.recursive(
    WORDS | st.none(), lambda inner: st.lists(inner) | st.dictionaries(WORDS, inner), max_leaves=20
)
TABLES = st.builds(
    lambda rows, sign: "\n".join(map(sign.join, rows)),
    st.lists(st.lists(WORDS, max_size=4), max_size=6),
    SIGNS,
)
FILES = st.one_of(
    st.binary(),
    (TEXTS | TABLES | TREES.map(json.dumps)).map(lambda text: text.encode(errors="replace")),
    st.builds(
        lambda at, noise: BOOK[:at] + noise + BOOK[at + len(noise) :], st.integers(0, len(BOOK)), st.binary()
    ),
)
COLUMNS = st.none() | st.builds(Columns, st.integers(-1, 3), st.integers(-1, 3))


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(FILES, st.sampled_from(["", "a.yaml"]), COLUMNS)
def test_any_file_gives_tidy_cards_or_a_plain_refusal(data, name, columns):
    try:
        texts = [
            t for c in read(data, name, columns).cards for t in (c.question, c.answer, *c.also, *c.clues)
        ]
    except MalformedError as error:
        texts = [str(error)]
    assert texts
    assert all(text and text == one_line(text) for text in texts)
