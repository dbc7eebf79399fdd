"""Packs in plain text and Markdown."""

import pytest

from clew.errors import MalformedError
from clew.riddles import Card
from tests.riddles.packs.samples import RIDDLES, each, is_whole, pairs, read, skips

STATEMENTS = [
    ("The more you take, the more you leave behind.", "footsteps"),
    ("Say my name and I am gone.", "silence"),
    ("I am always coming, but I never arrive.", "tomorrow"),
]
SHAPES = [
    "Q: <q>\nA: <a>\n",
    "Q<n>. <q>\nA<n>. <a>\n\n",
    "<n>) Question: <q>\n   Answer: <a>\n   Category: things\n\n",
    "Riddle #<n>: <q>\n\nAnswer - <a>\n\n---\n",
    "Riddle <n>\n<q>\nAnswer\n<a>\n\n",
    "## Riddle <n>\n\n<q>\n\n> **Answer:** <a>\n\n",
    "- **Q:** <q>\n  **A:** <a>\n",
    "- Q: <q>\n  A: <a>\n",
    "Q:\t<q>\nA:\t<a>\n",
    "Question:\n<q>\nAnswer:\n<a>\n\n",
    "Answer: <a>\nRiddle: <q>\n\n",
    "A: <a>\nQ: <q>\n",
    "- <q> Answer: <a>\n",
    "\x1b[1m<n>. Q: <q>\x1b[0m\nA: <a>\n",
    "Frage: <q>\nAntwort: <a>\n",
    "Q : <q>\nR : <a>\n",
    "谜面：<q>\n谜底：<a>\n",
    "<q>\nAnswer: <a>\n",
    "<n>. <q> Answer: <a>\n",
    "<q> (Answer: <a>)\n",
    "Q: <q> | A: <a>\n",
    "<n>. <q>\n<details><summary>Show</summary><a></details>\n\n",
    "<q>\n<a>\n",
    "<q>\n<a>\n\n",
    "<q>\n\n<a>\n\n",
    "<n>. <q>\n<a>\n",
    "<n>. <q>\n   - <a>\n",
    "* <q>\n  * <a>\n",
    "### <q>\n<a>\n\n",
    "<q>\n(<a>)\n%\n",
    "<q> - <a>\n",
    "<n>.\t<q> — <a>\n",
    "- **<q>** -> *<a>*\n",
    "<q> = <a>\n\n",
    "<q> (<a>)\n",
    "<q>: <a>\n",
    "<q> <a>\n",
]


@pytest.mark.parametrize("title", ["", "Riddles for the car\n\n", "# Riddles\n", "Riddles:\n"])
@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("riddles", [RIDDLES, STATEMENTS, [*STATEMENTS, *RIDDLES]])
def test_riddles_are_read_as_people_type_them(title, shape, riddles):
    reading = read(title + each(shape, riddles))
    assert (pairs(reading), skips(reading)) == (riddles, [])


@pytest.mark.parametrize("shape", ["Q: <q>\nA: <a>", "<q>\n<a>", "<q> <a>", "<q>|<a>", '"<q>",<a>'])
def test_one_riddle_is_a_pack(shape):
    assert pairs(read(each(shape, RIDDLES[:1]))) == RIDDLES[:1]


@pytest.mark.parametrize(
    "shape",
    [
        "Q: <q>\nA: <a>\n",
        "<q>\nAnswer: <a>\n\n",
        "<q>\n<a>\n\n",
        "<n>. <q>\n<a>\n",
        "<q>\n\n<a>\n\n",
        "<q>\n<a>\n",
    ],
)
def test_a_verse_is_one_question(shape):
    verses = [
        ("I run all day and never walk,\nI have a mouth and never talk.\nWhat am I?", "a river"),
        ("Thirty white horses\nUpon a red hill\nNow they stamp\nAnd now they stand still.", "teeth"),
        ("What is it?\nIt has a bed but never sleeps,\nAnd has a bank but no money.", "a stream"),
    ][: 2 if shape == "<q>\n<a>\n" else 3]
    assert pairs(read(each(shape, verses))) == [(q.replace("\n", " "), a) for q, a in verses]


@pytest.mark.parametrize("shape", ["<q> (<a>)\n", "<q>: <a>\n", "<q> - <a>\n"])
def test_the_sign_that_every_line_uses_outranks_a_question_mark(shape):
    riddles = [*STATEMENTS, ("Who left a brush here? It ran off.", "a hedgehog")]
    assert pairs(read(each(shape, riddles))) == riddles


def test_a_labelled_clue_may_stand_among_unlabelled_lines():
    reading = read(each("<q>\nHint: clue <n>\n<a>\n\n"))
    assert is_whole(reading)
    assert [card.clues for card in reading.cards] == [("clue 1",), ("clue 2",), ("clue 3",)]


@pytest.mark.parametrize("shape", ["<a>\n<q>\n", "<a>\n<q>\n\n"])
def test_unlabelled_answers_above_their_questions_are_not_paired_with_the_wrong_ones(shape):
    with pytest.raises(MalformedError, match="above its question or below"):
        read(each(shape))


def test_a_stray_line_is_skipped_and_joins_no_question():
    reading = read(each("<q>\n<a>\nRound <n>\n"))
    assert (pairs(reading), [line for line, _ in skips(reading)]) == (RIDDLES, [3, 6, 9])


def test_an_answer_that_looks_like_a_label_is_an_answer():
    assert pairs(read(each("Question <n>?\nAnswer <n>\n")))[2] == ("Question 3?", "Answer 3")


def test_answers_may_be_listed_at_the_end():
    assert is_whole(read("Quiz\n\n" + each("<n>. <q>\n") + "\nAnswers:\n" + each("<n>. <a>\n")))


def test_labels_give_clues_levels_and_other_answers():
    text = "Level: easy\nQ: What falls?\nHint: Wet\nA: rain\nAlso: snow, hail\nExplanation: It does.\n"
    assert read(text).cards == (Card("What falls?", "rain", ("snow", "hail"), ("Wet",), "children"),)


@pytest.mark.parametrize(
    "shape", ["Q: <q>\nA: <a>\n", "<q>\n<a>\n", "<q>\n<a>\n\n", "<q> <a>\n", "<n>. <q>\n<a>\n"]
)
@pytest.mark.parametrize("riddles", [RIDDLES, STATEMENTS])
def test_a_missing_answer_does_not_put_the_rest_out_of_step(shape, riddles):
    reading = read(each(shape, [riddles[0], ("Which one of these has no answer?", ""), *riddles[1:]]))
    assert (pairs(reading), skips(reading)) == (riddles, [(1 + shape.count("\n"), "no answer")])


@pytest.mark.parametrize("shape", ["Q: <q>\nA: <a>\n", "<q>\n<a>\n", "<q>\n<a>\n\n", "<q> <a>\n"])
def test_an_answer_keeps_its_explanation_and_its_signs(shape):
    riddles = [
        ("What has keys?", "A piano, because it has 88 of them - and no locks."),
        ("What is 2*3 - 7?", "-1"),
        ("Who is #1?", "No. 2; he tries harder"),
        ("What starts the alphabet?", "A"),
        ("When is it noon?", "12:00"),
        ("What is half of three?", "1.50"),
    ]
    assert pairs(read(each(shape, riddles))) == riddles


@pytest.mark.parametrize("shape", ["<q>\n<a>\n", "<q> <a>\n", "<q>,<a>\n", "<q>\t<a>\n"])
@pytest.mark.parametrize(
    "riddles",
    [
        [("什么东西越洗越脏？", "水"), ("什么门永远关不上？", "球门")],
        [("Τι έχει δόντια αλλά δεν τρώει;", "η χτένα"), ("Τι ανεβαίνει πάντα;", "η ηλικία")],
        [("ما الذي له أسنان ولا يعض؟", "المشط"), ("ما الذي يمشي بلا أرجل؟", "النهر")],
    ],
)
def test_other_scripts_have_their_own_question_marks(shape, riddles):
    assert pairs(read(each(shape, riddles))) == riddles


@pytest.mark.parametrize(
    "text",
    [
        "",
        " \n\n",
        "hello",
        "milk\neggs\nflour\nsugar\n",
        "Question,Answer\n",
        each("<q>\n"),
        "ANSWERS\n" + each("<a>\n"),
        "Answer\n" + each("<a>\n"),
        "a candle\na bottle\n12\n",
        each("<q>\n", STATEMENTS),
        "Question\n" + each('"<q>"\n'),
        "Dear Sam,\n\nThank you for the parcel you sent.\nThe socks fit very well indeed.\n\nLove, Jo",
    ],
)
def test_text_without_riddles_cannot_be_read(text):
    with pytest.raises(MalformedError, match="No riddles"):
        read(text)


@pytest.mark.parametrize("shape", ["<q>\n<a>\n", "<q>\n<a>\n\n", "<q> <a>\n", "<n>. <q>\n<a>\n"])
@pytest.mark.parametrize("copies", [1, 10])
def test_a_labelled_answer_does_not_hide_the_unlabelled_ones_round_it(shape, copies):
    before, after = (
        [(f"{word} {n} times. {q}", a) for n in range(copies) for q, a in RIDDLES] for word in ("Try", "Go")
    )
    text = each(shape, before) + "What has a trunk?\nAnswer: an elephant\n\n" + each(shape, after)
    assert pairs(read(text)) == [*before, ("What has a trunk?", "an elephant"), *after]


@pytest.mark.parametrize(
    "shape", ["<q>\n<a>\n", "<q>\n<a>\n\n", "<q> <a>\n", "<q> - <a>\n", "Q: <q> A: <a>\n"]
)
@pytest.mark.parametrize("place", [0, 1, 3])
def test_an_answer_may_end_in_a_question_mark(shape, place):
    riddles = [*RIDDLES[:place], ("What did the sea say to the sand?", "Long time no sea?"), *RIDDLES[place:]]
    assert pairs(read(each(shape, riddles))) == riddles


@pytest.mark.parametrize(
    "shape", ["<q> <a>\n", "<q><a>\n", "<n>、<q>——<a>\n", "<q>\n<a>\n", "<q>谜底：<a>\n"]
)
def test_a_chinese_riddle_keeps_what_to_guess(shape):
    riddles = [
        ("越洗越瘦（打一用品）", "肥皂"),
        ("什么东西夜里挂天上？(打一自然物)", "月亮"),
        ("一口咬掉牛尾巴。（猜一字）", "告"),
    ]
    assert pairs(read(each(shape, riddles))) == riddles


@pytest.mark.parametrize("level", ["easy.", "(Easy)", "1."])
def test_a_level_may_have_punctuation(level):
    assert read(f"Q: What falls?\nA: rain\nLevel: {level}").cards[0].level == "children"
