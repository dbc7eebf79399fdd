"""Cards that a host has typed: what is refused, and that each export reads back whole."""

from io import BytesIO

import pytest
from openpyxl import load_workbook

from clew.errors import MalformedError
from clew.riddles import builtin_pack
from clew.riddles.card import Card
from clew.riddles.packs import read_pack
from clew.riddles.packs.edited import check_cards
from clew.riddles.packs.export import as_json, as_workbook

PACKS = {
    "one card": [Card("chien", "dog")],
    "like formulas and numbers": [
        Card("=1+1", "+2", ("@two", "-0")),
        Card("1/2", "007"),
        Card("TRUE", "1e3"),
    ],
    "like lists": [Card("Which two?", "salt, pepper", ("a; b", "c | d", "e / f"), ("one, two", "3; 4"))],
    "like markup": [Card("What does <b>x</b> make?", "&amp;"), Card("Is **this** _x0041_?", "`yes`")],
    "like headings": [Card("Question", "Answer"), Card("Level", "easy"), Card("1. Who?", "A: me")],
    "like a date": [Card("When is May Day?", "1-May")],
    "answers that ask": [Card("Paris", "What is the capital?"), Card("Rome", "Where is the Forum?")],
    "other scripts": [Card("מה זה?", "חתול", level="tough"), Card("谜语", "猫", level="children")],
    "choices": [
        Card("Which is red?", "Mars", choices=("Venus", "Mars", "Earth")),
        Card("Which are even?", "4", ("2", "four"), ("Halve it.",), "family", ("1", "2", "3", "4")),
        Card("Which is red?", "Blood", choices=("Blood", "Milk")),
        Card("Which is a vowel?", "A", choices=("B", "C", "A")),
        Card("What is 1 + 1?", "2", choices=("2", "3", "1")),
        Card("What purrs?", "a cat", ("a kitten",)),
    ],
    "as long as may be": [
        Card("q" * 1000, "a" * 500, tuple("bcdefghijklmnopqrstuvwxyz12345"), tuple("abcdefghij"))
    ],
    "built in": builtin_pack()[:200],
}


@pytest.mark.parametrize("write", [as_json, as_workbook])
@pytest.mark.parametrize("name", PACKS)
def test_an_export_reads_back_whole(name, write):
    cards = check_cards(PACKS[name])
    read = read_pack(write(cards))
    assert (list(read.cards), read.skipped, read.doubts) == (cards, (), ())


def test_an_export_that_was_edited_in_a_spreadsheet_is_still_read():
    book = load_workbook(BytesIO(as_workbook([Card("Which is red?", "Mars", choices=("Venus", "Mars"))])))
    book.active["B2"] = "Mercury"
    book.active.append(["What is 6 × 7?", 42])
    book.active.append(["What is missing?"])
    book.save(file := BytesIO())
    read = read_pack(file.getvalue())
    assert read.cards == (Card("Which is red?", "Mercury"), Card("What is 6 × 7?", "42"))
    assert ([doubt.line for doubt in read.doubts], [skip.line for skip in read.skipped]) == ([2], [4])


@pytest.mark.parametrize(
    ("card", "reason"),
    [
        (Card("\u200b", "a dog"), "no question"),
        (Card("What barks?", "x" * 501), "an answer is longer than 500 characters"),
        (Card("What barks?", "a dog", clues=tuple("abcdefghijk")), "10 clues"),
        (Card("What barks?", "a dog", choices=("a cat", "a cow")), "a right choice and a wrong one"),
        (Card("What barks?", "a dog", ("a fox",), choices=("a dog", "a fox")), "a wrong one"),
    ],
)
def test_a_card_that_cannot_be_played_is_refused_by_its_number(card, reason):
    with pytest.raises(MalformedError, match=f"Card 2 cannot be kept: .*{reason}"):
        check_cards([Card("What purrs?", "a cat"), card])


def test_typed_text_is_tidied_and_takes_no_built_in_id():
    typed = Card(" What\npurrs? ", "a cat", ("", "a cat", "a \x1bkitten"), id="bottle")
    assert check_cards([typed]) == [Card("What purrs?", "a cat", ("a kitten",))]
