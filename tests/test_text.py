"""Text as people save and type it."""

import pytest

from clew.text import decode, one_line

TEXT = "Café “Clew”\nA7 B7\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_in_any_usual_encoding_and_line_ending(encoding, ending):
    assert decode(TEXT.replace("\n", ending).encode(encoding)) == TEXT


@pytest.mark.parametrize("encoding", ["utf-16-be", "utf-16-le", "utf-32-be", "utf-32-le"])
def test_a_byte_order_mark_settles_the_encoding_of_any_script(encoding):
    assert decode("\ufeff迷宮".encode(encoding)) == "迷宮"


def test_an_empty_file_and_an_end_of_file_mark_are_no_text():
    assert (decode(b""), decode(b"maze\x1a")) == ("", "maze")


def test_bytes_that_are_no_text_are_replaced():
    assert decode(b"a\x81b") == "a\ufffdb"


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  two\t\nwords\u00a0 ", "two words"),
        ("Zoe\u0308", "Zoë"),
        ("\u202eJo\u200b\x00\x1b", "Jo"),
        ("Jo\ud800", "Jo"),
        ("\u3164\u2800\u200d \u200c", ""),
    ],
)
def test_typed_text_is_tidied_onto_one_line(typed, kept):
    assert one_line(typed) == kept


@pytest.mark.parametrize("typed", ["<b>Jo</b>", "שרה", "می\u200cروم", "👩\u200d🚀"])
def test_what_a_player_meant_to_type_is_kept(typed):
    assert one_line(typed) == typed
