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
        ("Rain / snow", "It has 4 letters, and begins with R."),
        ("Дождь/снег", "It has 5 letters, and begins with Д."),
        ("A ship or a boat", "It has 4 letters, and begins with S."),
        ("A ship (or a boat)", "It has 4 letters, and begins with S."),
        ("(The) moon", "It has 4 letters, and begins with M."),
        ("(Nothing)", "It has 7 letters, and begins with N."),
        ("Answer: an egg. It must be broken first.", "It has 3 letters, and begins with E."),
        ("None, it was Noah", "It has 4 letters, and begins with N."),
        ("Ice, because it melts", "It has 3 letters, and begins with I."),
        ("A T-shirt because it has no collar", "It has 6 letters, and begins with T."),
        ("12 - all of them have 28 days", "It has 2 digits."),
        ("1/2", "It has 2 digits."),
        ("Trick or treat", "It has 12 letters in 3 words, and begins with T."),
        ("Salt & pepper", "It has 10 letters in 2 words, and begins with S."),
        ("Mr. O'Neil", "It has 7 letters in 2 words, and begins with M."),
        ("e\u0301cho", "It has 4 letters, and begins with É."),
        ("影子。因为有光", "It has 2 letters."),
        ("?", "It has 1 letter."),
    ],
)
def test_the_automatic_clue_gives_the_shape_of_the_answer(answer, clue):
    assert Card("What is it?", answer).clues_to_give == (clue,)
