"""When a card may be misread, the reading names it."""

import pytest

from tests.riddles.packs.samples import doubts, each, read

SURE = each("Q: <q>\nA: <a>\n")


@pytest.mark.parametrize(
    ("text", "answer", "reason"),
    [
        ("Q: Which of these is a reptile?\nA: Gecko", "Gecko", "speaks of choices"),
        ("Q: What falls?\na) sun\nb) snow\nAnswer: rain", "rain", "not one of the choices"),
        ("Q: What falls?\na) rain\nb) snow\nc) Both A and B\nAnswer: c", "Both A and B", "by their letters"),
        ("What has a neck and no head?\na bottle", "a bottle", "has no label"),
    ],
)
def test_a_doubt_names_its_card_its_line_and_its_reason(text, answer, reason):
    [doubt] = doubts(SURE + text)
    assert doubt[:2] == (answer, 7)
    assert reason in doubt[2]
    assert str(read(SURE + text).notes[-1]) == "1 card may be wrong. Check it before you play."


def test_a_question_that_had_a_picture_is_in_doubt():
    assert doubts('Q,A\nWho is this? <img src="a.png">,Ada') == [
        ("Ada", 2, "The question had a picture, which a card cannot show.")
    ]
