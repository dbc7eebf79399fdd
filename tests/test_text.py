"""Text as people save and type it."""

from itertools import cycle, islice

import pytest

from clew.riddles import builtin_pack
from clew.text import decode, one_line

TEXT = "Question,Answer\nWhere do you drink coffee in Paris?,a café\nWhat is this game called?,“Clew”\n"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_in_any_usual_encoding_and_line_ending(encoding, ending):
    assert decode(TEXT.replace("\n", ending).encode(encoding)) == TEXT


@pytest.mark.parametrize("encoding", ["utf-16-be", "utf-16-le", "utf-32-be", "utf-32-le"])
def test_a_byte_order_mark_settles_the_encoding_of_any_script(encoding):
    assert decode("\ufeff迷宮".encode(encoding)) == "迷宮"


@pytest.mark.parametrize(
    ("encodings", "text"),
    [
        ("cp1252 mac_roman", "Which café is it? It’s “mine”…"),
        ("cp1252 mac_roman cp850", "Was läuft ohne Füße und wird größer?"),
        ("cp1252 mac_roman cp850", "¿Qué tiene dientes y no está vivo?"),
        ("cp1250", "Co ma zęby, a nie gryzie? Grzebień. Co rośnie głową w dół?"),
        ("cp1250", "Co má zuby a nekouše? Hřeben. Co běží a nemá nohy? Řeka."),
        ("cp1254", "Dişleri çok, ağzı yok. Küçük müçük, ısırmaz."),
        ("cp1251 cp866 utf-16-le", "Зимой и летом одним цветом?;ёлка"),
        ("cp1253 iso8859_7", "Τι έχει δόντια αλλά δεν τρώει;,η χτένα"),
        ("shift_jis", "パンはパンでも食べられないパンは？,フライパン"),
        ("gbk", "什么东西越洗越脏？,水"),
        ("cp949", "세상에서 가장 빠른 닭은?,후다닥"),
    ],
)
def test_a_legacy_encoding_is_told_by_its_words(encodings, text):
    assert {decode(text.encode(encoding)) for encoding in encodings.split()} == {text}


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("riddles", [5, 20_000])
@pytest.mark.parametrize("last", ["a café", "£5", "Zoë’s “piñata”"])
def test_a_file_whose_first_accent_comes_late_is_read(encoding, riddles, last):
    rows = [f"{card.question}\t{card.answer}\n" for card in builtin_pack()]
    text = "".join(islice(cycle(filter(str.isascii, rows)), riddles)) + f"What is the last one?,{last}\n"
    assert decode(text.encode(encoding)).endswith(f",{last}\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-le"])
def test_box_drawing_characters_are_read(encoding):
    text = "┌───┬───┐\n│ S     │\n├───┼   ┤\n│ F     │\n└───┴───┘\n"
    assert decode(text.encode(encoding)) == text


def test_an_empty_file_and_an_end_of_file_mark_are_no_text():
    assert (decode(b""), decode(b"maze\x1a")) == ("", "maze")


def test_bytes_that_are_no_text_are_replaced():
    assert decode(b"\x00\x01\x02\x81") == "\x00\x01\x02\ufffd"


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
