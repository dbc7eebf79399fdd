"""Moodle's GIFT and Aiken."""

import pytest

from tests.riddles.packs.samples import cards, doubts, read, skips

WEATHER = ("What falls?", ["rain"], ["fog", "rain"])


@pytest.mark.parametrize(
    ("text", "card"),
    [
        ("What falls?{~fog =rain}", WEATHER),
        (
            "$CATEGORY: sky\n\n// 1 {T}\n::One\\: two::"
            "What falls?\n{\n~fog#no\n\n// x\n=rain#a = b\n####So\n}",
            WEATHER,
        ),
        ("[html]<p>What falls?</p>{~<p>fog</p> =[markdown]**rain**}", WEATHER),
        ("::What falls?::{~%50%fog =rain}", WEATHER),
        (
            "What falls?{~%50%rain ~%50%hail ~%-100%fog}",
            ("What falls?", ["rain", "hail"], ["rain", "hail", "fog"]),
        ),
        ("What falls?{=rain =%100%hail =%50%fog}", ("What falls?", ["rain", "hail"], [])),
        ("Rain {~rises =falls} in May.", ("Rain _____ in May.", ["falls"], ["rises", "falls"])),
        ("Rain is dry.{F#It is wet.#Yes.}", ("Rain is dry.", ["False"], ["True", "False"])),
        ("Is 1 \\= \\{1\\}?{=\\~no \\#1\\\\}", ("Is 1 = {1}?", ["~no #1\\"], [])),
        ("[plain]What is <b></b>?{=bold}", ("What is <b></b>?", ["bold"], [])),
        ("Solve it.{\n=x = 2\n~x = 3\n}", ("Solve it.", ["x = 2"], ["x = 2", "x = 3"])),
        ("When?{#1066:1}", ("When?", ["1066", "1065", "1067"], [])),
        ("When?{#\n=1066:0#Yes\n=%50%1066:9\n}", ("When?", ["1066"], [])),
        ("How much?{#-1.50}", ("How much?", ["-1.50"], [])),
    ],
)
def test_each_kind_of_gift_question(text, card):
    assert cards(text) == [card]


def test_a_gift_choice_without_a_sign_is_not_right():
    assert cards("What falls?{fog =rain}\n\nWhy?{=so}")[0][1] == ["rain"]


def test_gift_questions_need_no_blank_line_between_them():
    assert [card.answer for card in read("One?{=1}\nTwo?{=2}\n::3::Three {=3} it is.").cards] == [
        "1",
        "2",
        "3",
    ]


def test_gift_that_cannot_be_a_card_is_skipped_with_its_reason():
    text = (
        "Why?{=so}\n\n// c\nDiscuss.{}\n\nPair.{=a->b =c->d}\n\n"
        "Pi?{#3.1..3.2}\n\n{=a} and {=b}.\n\nWho?{~a ~b}"
    )
    assert skips(read(text)) == [
        (4, "an essay, a poll or a drawing, which has no right answer"),
        (6, "a matching question, which does not fit on a card"),
        (8, "the answer is a range of numbers"),
        (10, "more than one gap to fill"),
        (12, "no answer"),
    ]


def test_gift_that_moodle_would_mark_more_loosely_is_in_doubt():
    assert [answer for answer, _, _ in doubts("Pi?{#3.14:0.01}\n\nWhat falls?{=rain*}")] == ["3.14", "rain*"]


def test_braces_in_another_format_are_not_gift():
    assert cards("Q: What is the set {T}?\nA: one letter\nQ: Why?\nA: So")[0][1] == ["one letter"]


def test_aiken_is_read_as_typed_and_a_broken_question_spoils_no_other():
    reading = read(
        "Friday\n\n1. Note: which tag\nbreaks a line?\nA)<br>\nB)<p></p>\nANSWER: A\n"
        "Lost?\nA. x\nB. y\n\nToo far?\nA. x\nB. y\nANSWER: C\n\nSecond letter?\nA. B\nB. A\nANSWER: A"
    )
    assert [(card.question, card.answer, card.choices) for card in reading.cards] == [
        ("Note: which tag breaks a line?", "<br>", ("<br>", "<p></p>")),
        ("Second letter?", "B", ("B", "A")),
    ]
    assert skips(reading) == [(8, "no answer"), (12, "the answer does not name one of the choices")]
