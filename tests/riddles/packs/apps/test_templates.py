"""The spreadsheets of Kahoot, Blooket and Quizizz."""

import pytest

from tests.riddles.packs.samples import as_csv, as_workbook, cards, read, skips

SAVERS = [as_workbook, as_csv, lambda rows: as_csv(rows, ";")]
KAHOOT = (
    "Question - max 120 characters",
    *(f"Answer {n} - max 75 characters" for n in (1, 2, 3)),
    "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs",
    "Correct answer(s) - choose at least one",
)
BLOOKET = (
    *("Question Text", "Answer 1", "Answer 2", "Answer 3\n(Optional)"),
    *("Time Limit (sec)\n(Max: 300 seconds)", "Correct Answer(s)\n(Only include Answer #)"),
)
QUIZIZZ = ("Question Text", "Question Type", "Option 1", "Option 2", "Correct Answer", "Time in seconds")


@pytest.mark.parametrize("save", SAVERS)
@pytest.mark.parametrize("headings", [KAHOOT, BLOOKET])
def test_the_right_choices_are_given_by_number_from_1(headings, save):
    rows = [
        ("Quiz template",),
        ("", *headings),
        (1, "How many?", 3, 1, 2, 20, 1),
        (2, "What falls?", "rain", "fog", "hail", 20, "1, 3"),
        (3, "Which tag?", "<br>", "", "<b></b>", 20, 3),
        (4, "Too far?", "x", "y", "", 20, 3),
        (5,),
    ]
    assert cards(save(rows)) == [
        ("How many?", ["3"], ["3", "1", "2"]),
        ("What falls?", ["rain", "hail"], ["rain", "fog", "hail"]),
        ("Which tag?", ["<b></b>"], ["<br>", "<b></b>"]),
    ]
    assert [reason for _, reason in skips(read(save(rows)))] == [
        "the answer does not name one of the choices"
    ]


@pytest.mark.parametrize("save", SAVERS)
def test_quizizz_has_kinds_of_question(save):
    rows = [
        QUIZIZZ,
        ("What falls?", "Fill-in-the-Blank", "rain", "hail"),
        ("Best?", "Poll", "x", "y", "", 30),
    ]
    assert cards(save(rows)) == [("What falls?", ["rain", "hail"], [])]
    assert skips(read(save(rows))) == [(3, "an essay, a poll or a drawing, which has no right answer")]


def test_answers_that_are_typed_out_are_not_numbers_of_choices():
    rows = [QUIZIZZ, ("What falls?", "", "fog", "rain", "rain"), ("One and one?", "", 2, 3, 2)]
    assert [card.answer for card in read(as_csv(rows)).cards] == ["rain", "2"]


def test_a_template_survives_a_trip_through_other_programs():
    headings = [name.replace("(", "（").replace(")", "）") for name in BLOOKET]
    rows = [headings, ("<p>What falls?</p>", "<p>rain</p>", "fog", "sun", "20.0", "1.0")]
    assert cards(as_csv([row[::-1] for row in rows])) == [("What falls?", ["rain"], ["rain", "fog", "sun"])]
