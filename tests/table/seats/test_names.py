from random import Random

import pytest

from clew.errors import IllegalError
from clew.table.codes import new_code, read_code
from clew.table.names import seat_name


@pytest.mark.parametrize("name", ["", "   ", "\u200b\u200d", "\u3164", "\u202e", "\u0301", "\n"])
def test_a_name_that_shows_nothing_is_refused(name):
    with pytest.raises(IllegalError, match="Type a name"):
        seat_name(name, [])


def test_a_very_long_name_is_refused():
    with pytest.raises(IllegalError, match="at most 20"):
        seat_name("a" * 100_000, [])


@pytest.mark.parametrize("name", ["Jo", "JO", " jo ", "J\u200bo", "Ｊｏ", "J o"])
def test_a_name_that_looks_like_another_is_numbered(name):
    assert seat_name(name, ["Jo", "Jo 2"]).endswith(" 3")


@pytest.mark.parametrize("name", ["<b>Jo</b>", "مريم", "李", "🐙", "Zoë"])
def test_any_visible_name_stays_as_it_was_typed(name):
    assert seat_name(name, ["Jo"]) == name


def test_codes_have_no_vowels_look_alikes_or_rude_words():
    rng = Random(0)
    codes = " ".join(new_code(rng) for _ in range(20_000))
    assert not set(codes) & set("AEIOUYLQSZBG0123456789")
    assert not any(rude in codes for rude in ("FCK", "FK", "CNT", "KKK", "WTF", "DCK"))


@pytest.mark.parametrize(
    ("typed", "code"), [("ktrw", "KTRW"), ("K T R W", "KTRW"), ("KTR", None), ("../x", None)]
)
def test_a_code_ignores_case_and_spaces(typed, code):
    assert read_code(typed) == code
