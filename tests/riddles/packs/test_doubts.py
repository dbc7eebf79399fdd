"""When a card may be misread, the reading names it."""

from tests.riddles.packs.samples import each, read


def doubts(text):
    reading = read(text)
    return [(reading.cards[doubt.card].answer, doubt.line, str(doubt.reason)) for doubt in reading.doubts]


def test_a_question_about_choices_that_the_card_lacks_is_in_doubt():
    text = each("Q: <q>\nA: <a>\n") + "Q: Which of these is a reptile?\nA: Gecko\n"
    assert doubts(text) == [("Gecko", 7, "The question speaks of choices, but the card has none.")]
    assert str(read(text).notes[-1]) == "1 card may be wrong. Check it before you play."
