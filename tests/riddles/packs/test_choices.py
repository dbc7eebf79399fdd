"""Multiple choice in tables, JSON and plain text."""

import json

import pytest

from tests.riddles.packs.samples import cards, read, skips

CARDS = [("What falls?", ["rain"], ["fog", "rain", "sun"]), ("What shines?", ["sun"], ["mud", "oil", "sun"])]


def table(headings, *answers):
    rows = [",".join([q, *choices, answer]) for (q, _, choices), answer in zip(CARDS, answers, strict=True)]
    return "\n".join([headings, *rows])


def records(answer):
    return json.dumps([{"question": q, **answer(a, choices)} for q, [a], choices in CARDS])


@pytest.mark.parametrize(
    "text",
    [
        table("Question,A,B,C,Answer", "B", "c"),
        table("Question,Option A,Option B,Option C,Correct answer", "Rain", "Option C"),
        table("Question,Option 1,Option 2,Option 3,Answer", "2", "3"),
        "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional)\n"
        "What falls?,rain,sun,fog\nWhat shines?,sun,oil,mud",
        records(lambda a, all: {"options": all, "answer": a}),
        records(lambda a, all: {"choices": all, "answer": all.index(a) + 1}),
        records(
            lambda a, all: {"options": dict(zip("ABC", all, strict=True)), "answer": "ABC"[all.index(a)]}
        ),
        records(lambda a, all: {"options": [{"text": text, "isCorrect": text == a} for text in all]}),
        "1. What falls?\na) fog\nb) rain\nc) sun\nAnswer: b\n"
        "2. What shines?\n(a) mud\n(b) oil\n(c) sun\nAnswer: sun",
        "What falls?\nChoices:\nA. fog\n*B. rain\nC. sun\n\nWhat shines?\nA. mud\nB. oil\nC. sun ✓",
        "1. What falls?\nA) fog\nB) rain\nC) sun\n2. What shines?\nA) mud\nB) oil\nC) sun\n"
        "Answers\n1. B\n2. C) sun",
    ],
)
def test_choices_come_with_their_card(text):
    assert cards(text) == CARDS


def test_choices_count_from_0_if_an_answer_is_0():
    text = json.dumps([{"q": f"Pick {n}?", "options": ["1", "2", "3"], "answer": n} for n in (0, 2)])
    assert [card.answer for card in read(text).cards] == ["1", "3"]


def test_choices_without_an_answer_make_no_card():
    assert skips(read("Q: Why?\nA: So\nWhat falls?\nA. fog\nB. rain")) == [(3, "no answer")]


def test_one_question_with_other_choices_is_another_card():
    first, second = read(
        "Q,Correct,Wrong\nWhich is spelt right?,cat,kat\nWhich is spelt right?,dog,dogg"
    ).cards
    assert first.key != second.key


def test_too_many_choices_are_cut_but_never_the_right_one():
    [card] = read(
        json.dumps([{"q": "Last?", "options": [f"n{n}" for n in range(15)], "answer": "n14"}])
    ).cards
    assert (len(card.choices), card.choices[-1]) == (10, "n14")
