"""Riddle cards, and the type on them."""

import re
from importlib.resources import files

import pytest

from clew.errors import IllegalError, MalformedError
from clew.paper.enigma.cards import add_card_pages
from clew.paper.fonts import Fonts
from clew.paper.pdf_writer import PdfWriter
from clew.riddles import Card, builtin_pack
from clew.riddles.packs import limits
from tests.paper.pages import assert_prints_on_either_paper, pages, places, words

VERA = (files("reportlab") / "fonts" / "Vera.ttf").read_bytes()


def printed(*cards, font=None):
    pdf = PdfWriter("Enigma", "letter", font)
    add_card_pages(pdf, cards)
    return pdf.to_bytes()


def assert_holds(page, card):
    letters = "".join(words(page).replace("\ufffe", "-").split())  # PDFium marks a hyphen that ends a line.
    for text in card.question, card.answer, *card.also, *card.clues_to_give:
        assert text.replace(" ", "") in letters


def test_every_built_in_card_is_whole_on_a_card_of_the_usual_size():
    sheets = pages(printed(*builtin_pack()))
    assert len(sheets) == -(-len(builtin_pack()) // 12)
    for number, card in enumerate(builtin_pack()):
        assert_holds(sheets[number // 12], card)


@pytest.mark.parametrize("filler", ["W", "Щ", "a long way round "])
def test_the_longest_card_that_a_pack_can_hold_fits_a_page(filler):
    def text(length, number=0):
        return f"{number}{filler * length}"[:length].strip()

    also = tuple(text(limits.LONGEST_ANSWER, number) for number in range(1, limits.MOST_ALSO + 1))
    clues = tuple(text(limits.LONGEST_CLUE, number + 50) for number in range(limits.MOST_CLUES))
    card = Card(text(limits.LONGEST_QUESTION), text(limits.LONGEST_ANSWER, 99), also, clues)
    (page,) = pages(printed(card))
    assert_holds(page, card)
    assert_prints_on_either_paper(page)


@pytest.mark.parametrize("length", [20, 60, 75, 90, 190])
def test_a_long_riddle_keeps_to_its_own_card_and_above_its_answer(length):
    page = pages(printed(Card("word " * length + "END", "ANSWER"), Card("word " * length, "b")))[0]
    (end,), (answer,), (first, second) = places(page, "END"), places(page, "ANSWER"), places(page, "Clue")
    assert end[1] > answer[1] + 4
    assert sum(x < second[0] - 9 for x, _ in places(page, "word")) == length
    assert first[1] < answer[1]


def test_only_the_long_card_gets_a_larger_size():
    short, long = Card("Why?", "because"), Card("Why, " * 199, "because")
    assert [words(page).count("because") for page in pages(printed(short, long, short))] == [2, 1]


@pytest.mark.parametrize(
    "text",
    [
        "Où est l’œuf de Łódź, señor Nguyễn?",
        "Τι έχει δόντια και δεν τρώει;",
        "Зимой и летом одним цветом? Їжак, ђак.",
        '<b>bold</b> <img src="x"/> &amp; </para> (a\\) Tj',
        "It's '{clue}' # {0, plural} ''",
    ],
)
def test_a_players_text_is_printed_as_typed(text):
    card = Card(text, text.upper(), clues=(text[::-1],))
    assert_holds(pages(printed(card))[0], card)


def test_a_character_that_the_font_lacks_is_named():
    with pytest.raises(IllegalError, match=r"lacks 猫 \(U\+732B\), in “What is a 猫\?”.*--font"):
        printed(Card("What is a 猫?", "a cat"))


def test_only_the_first_five_missing_characters_are_listed():
    with pytest.raises(IllegalError, match=r"五 \(U\+4E94\) and 2 more, in “一二三四五六七”") as raised:
        printed(Card("一二三四五六七", "seven"))
    assert raised.value.code == "paper.missing-characters"


def test_writing_from_right_to_left_is_refused_rather_than_printed_backwards():
    with pytest.raises(IllegalError, match="right to left"):
        printed(Card("What is peace?", "שלום"))


def test_your_own_font_prints_what_it_has_and_clews_prints_the_rest():
    card = Card("What is ёж?", "a hedgehog")
    pdf = printed(card, font=VERA)
    assert_holds(pages(pdf)[0], card)
    assert b"+BitstreamVeraSans" in pdf
    assert b"+DejaVuSans" in pdf


@pytest.mark.parametrize("data", [b"", b"not a font", b"OTTO" + VERA[4:], VERA[:300], VERA[:30_000]], ids=len)
def test_a_file_that_is_no_truetype_font_is_refused(data):
    with pytest.raises(MalformedError, match="TrueType"):
        Fonts(data)


def test_choices_are_shuffled_and_the_answer_and_the_clue_have_their_letters():
    card = Card("Who painted the lilies?", "Monet", choices=("Monet", "Manet", "Degas", "Renoir"))
    (page,) = pages(printed(*[card] * 12))
    cards = re.findall(r"lilies\?(.*?)Clue: It is not (\w) or (\w)\.", words(page), re.DOTALL)
    letters = [re.findall(r"(\w)\. Monet", text) for text, *_ in cards]
    assert len(cards) == 12
    assert len({listed for listed, _ in letters}) > 2
    for (listed, answer), (_, *struck) in zip(letters, cards, strict=True):
        assert listed == answer not in struck
