"""Markdown with ticked choices or folded answers."""

import pytest

from clew.errors import MalformedError
from tests.riddles.packs.samples import cards, each, read, skips

FOLD = "<details>\n<summary><b>Show answer</b></summary>\n\n{}\n\n</details>\n\n"
QUESTIONS = [("What falls?", "rain"), ("Name the wettest thing here.", "water")]


@pytest.mark.parametrize("title", ["", "# Quiz\n\nSome words about it.\n\n## Part one\n\n"])
@pytest.mark.parametrize(
    "asked", ["#### Q<n>. <q>\n\n", "<n>. <q>\n", "**<q>**\n\n", "## Question <n>\n<q>\n\n"]
)
@pytest.mark.parametrize(
    "answered",
    [
        "- [ ] fog\n- [x] <a>\n\nAs everyone knows.\n\n",
        "1. [ ] fog\n   > Not quite.\n1. [X] `<a>`\n\n" + FOLD.format("It is wet."),
        "[ ] a) fog\n[x] b) <a>\n\n---\n\n",
        "- A: fog\n- B: <a>\n\n" + FOLD.format("#### Answer: B\n\nIt is wet."),
        "A) fog\nB) <a>\n" + FOLD.format("✅ **B** - it is wet"),
        "- [ ] fog\n- [ ] <a>\n\n" + FOLD.format("<a>"),
    ],
)
def test_choices_are_read_however_they_are_set_out(title, asked, answered):
    assert cards(title + each(asked + answered, QUESTIONS)) == [(q, [a], ["fog", a]) for q, a in QUESTIONS]


@pytest.mark.parametrize(
    "shape",
    [
        "<details><summary><q></summary><a></details>\n",
        "## Part <n>\n<details open>\n<summary><b><n>. <q></b></summary>\n<p><a></p>\n</details>\n\n",
        "**Q:** <q>\n" + FOLD.format("**A:** <a>\n\nIt is wet."),
        "- <q>\n  <details><summary>Antwort</summary>\n    <a>\n  </details>\n",
        "<q>\n<details><summary>Hint</summary>Wet</details>\n" + FOLD.format("Answer:\n\n<a>"),
    ],
)
def test_a_folded_answer_is_read(shape):
    assert cards(each(shape, QUESTIONS)) == [(q, [a], []) for q, a in QUESTIONS]


def test_a_folded_hint_is_a_clue():
    text = "What falls?\n<details><summary>Hint 1</summary>Wet</details>\n" + FOLD.format("rain")
    assert read(text).cards[0].clues == ("Wet",)


def test_code_stays_as_typed_and_several_choices_may_be_right():
    text = "### What is true?\n```\nx = 2*3*4\n```\n- [x] `<b>` is bold\n- [ ] 2*3*4 is 9\n- [x] x is 24"
    choices = ["<b> is bold", "2*3*4 is 9", "x is 24"]
    assert cards(text) == [("What is true? x = 2*3*4", choices[::2], choices)]


def test_labelled_riddles_and_unticked_questions_are_not_lost():
    reading = read(
        "Q: Why?\nA: So\n\nWhat falls?\n- [x] rain\n- [ ] fog\n\nWhat rises?\n- [ ] rain\n- [ ] fog"
    )
    assert ([card.answer for card in reading.cards], skips(reading)) == (["So", "rain"], [(8, "no answer")])


def test_a_list_of_things_to_do_is_no_quiz():
    with pytest.raises(MalformedError):
        read("# Shopping\n- [x] milk\n- [ ] eggs\n")


def test_a_question_keeps_the_code_and_the_paragraphs_that_it_needs():
    text = "```\nprint(7)\n```\nWhat is printed here?\n" + FOLD.format("7")
    text += "A man lives on the top floor.\n\nWhy does he take the stairs?\n" + FOLD.format("He is short")
    text += "<details><summary>What can you see at night?</summary>Stars</details>"
    assert [question for question, _, _ in cards(text)] == [
        "print(7) What is printed here?",
        "A man lives on the top floor. Why does he take the stairs?",
        "What can you see at night?",
    ]
