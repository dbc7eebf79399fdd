"""The clue that a card without one is given."""

import pytest

from clew.riddles import Card


@pytest.mark.parametrize(
    ("answer", "clue"),
    [
        ("x", "It has 1 letter."),
        ("12", "It has 2 digits."),
        ("1 2", "It has 2 digits in 2 words."),
        ("007", "It has 3 digits, and begins with 0."),
        ("the north pole", "It has 9 letters in 2 words, and begins with N."),
    ],
)
def test_the_automatic_clue_gives_the_shape_of_the_answer(answer, clue):
    assert Card("What is it?", answer).clues_to_give == (clue,)
