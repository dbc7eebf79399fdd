"""Packs in rows and columns."""

import pickle

import pytest

from clew.errors import MalformedError
from clew.riddles import Card
from clew.riddles.packs import Columns, TablePreview
from tests.riddles.packs.samples import RIDDLES, as_csv, as_workbook, each, is_whole, pairs, read, skips

SAVERS = [as_workbook, *(lambda rows, mark=mark: as_csv(rows, mark) for mark in ",;\t|")]
NUMBERED = list(enumerate(RIDDLES, 1))
HINTS = ["Look on the dressing table", "Look out of the window", "Think of in and out"]
TABLES = {
    "headings": [("Question", "Answer"), *RIDDLES],
    "no headings": RIDDLES,
    "answers first": [(a, q) for q, a in RIDDLES],
    "a title and empty rows": [
        ("Pub quiz", ""),
        (),
        ("", ""),
        (" RIDDLES ", "solution:"),
        RIDDLES[0],
        (),
        *RIDDLES[1:],
    ],
    "a title and no headings": [("Pub quiz",), (), *RIDDLES],
    "export details": [("Exported", "Monday"), ("Rows", "3"), (), ("Riddle", "Answer"), *RIDDLES],
    "export details and no headings": [("Exported", "Monday"), ("Rows", "3"), (), *RIDDLES],
    "an empty first column": [("", "Q", "A"), *(("", q, a) for q, a in RIDDLES)],
    "an index": [("", "question_text", "correctAnswer"), *((n, q, a) for n, (q, a) in NUMBERED)],
    "an index and no headings": [(n, q, a) for n, (q, a) in NUMBERED],
    "an index called Question": [("Question", "Riddle", "Answer"), *((n, q, a) for n, (q, a) in NUMBERED)],
    "a category and no headings": [(q, "Things", a, "easy") for q, a in RIDDLES],
    "hints and no headings": [(q, a, hint) for (q, a), hint in zip(RIDDLES, HINTS, strict=True)],
    "decoys": [
        ("Title", "Answer explained", "Riddle", "Answer"),
        *(("Can you?", "So", q, a) for q, a in RIDDLES),
    ],
    "one known heading": [("Poser", "Answer"), *RIDDLES],
    "a crossword's headings": [("Clue", "Answer"), *RIDDLES],
    "flashcards": [("Term", "Definition"), *((a, q) for q, a in RIDDLES)],
    "German": [("Lösung", "Rätsel"), *((a, q) for q, a in RIDDLES)],
    "Russian": [("Загадка", "Отгадка"), *RIDDLES],
    "Japanese": [("答え", "問題"), *((a, q) for q, a in RIDDLES)],
    "an unknown language": [("Kitendawili", "Jibu"), *RIDDLES],
    "headings twice": [("Q", "A"), RIDDLES[0], ("Q", "A"), RIDDLES[1], ("A", "Q"), RIDDLES[2][::-1]],
    "line breaks": [("Q", "A"), *((q.replace(" ", "\n"), a) for q, a in RIDDLES)],
    "line breaks and no headings": [(q.replace(" ", "\n"), a) for q, a in RIDDLES],
    "HTML": [(f"<p>{q.replace('ï', '&iuml;').replace(' ', '<br>')}</p>", f"<b>{a}</b>") for q, a in RIDDLES],
}


@pytest.mark.parametrize("save", SAVERS)
@pytest.mark.parametrize("shape", TABLES)
def test_a_table_reads_the_same_however_it_is_laid_out_and_saved(shape, save):
    assert is_whole(read(save(TABLES[shape])))


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\n" + each("<q>;<a>\n"),
        "Question,Answer\n" + each("<q>,<a>\n"),
        each("<q>,<a>\n"),
        each("<q>; <a>\n"),
        each("<q>, <a>\n"),
        "#separator:tab\n" + each("<q>;<a>\n"),
        each('"<q>;<a>"\n'),
        "Question,Answer,Hint\n" + each("<q>,<a>\n"),
        "Question, Answer\n" + each('"<q>" , "<a>" \n'),
        "Question,Answer,\n" + each('"<q>",<a>,\n') + ",,\n" * 5,
        "```csv\n" + as_csv(RIDDLES) + "```\n",
        "#separator:Tab\n#html:true\n#guid column:1\n#deck column:2\n"
        + each("x<n>y\tFun\t<q>\t<a>[sound:a.mp3]\n"),
        "# Quiz\n\n| # | **Riddle** | Answer |\n|--:|:--|---|\n" + each("| <n> | <q> | **<a>** |\n"),
        "# My list, for Friday\n" + each("<q> | <a>\n"),
        each("<n>. <q> | <a>\n"),
        each("<q>::<a>\n"),
        each("<q>`<a>\n"),
        each("<q>*<a>\n"),
    ],
)
@pytest.mark.parametrize("name", ["", "pack.json", "pack.xlsx", "pack.yaml"])
def test_separated_text_is_read_whatever_its_name(text, name):
    assert is_whole(read(text, name))


@pytest.mark.parametrize("save", SAVERS)
def test_other_answers_clues_and_levels_come_with_their_card(save):
    rows = [
        ("Easy hint", "Riddle", "Answer 1", "Answer 2", "Also accept", "Hard hint", "Difficulty"),
        ("For hair", RIDDLES[0][0], "a comb", "a saw", "gear; zip, 1,000 cogs", "Not alive", "Hard"),
    ]
    also = ("a saw", "gear", "zip", "1,000 cogs")
    assert read(save(rows)).cards == (Card(*RIDDLES[0], also, ("Not alive", "For hair"), "tough"),)


def test_a_quiz_bots_stars_give_other_answers():
    assert [card.also for card in read(each("<q>*<a>*this*that\n")).cards] == [("this", "that")] * 3


@pytest.mark.parametrize("save", SAVERS)
def test_answers_stay_as_they_were_typed(save):
    typed = [(f"Riddle {n}", a) for n, a in enumerate(["12", "No", "1/2", "007", "1.50", "null", "N/A", "-"])]
    assert pairs(read(save([("Question", "Answer"), *typed]))) == typed


def test_rows_that_look_like_numbered_headings_are_riddles():
    assert len(read(each("Question <n>?,Answer <n>\n")).cards) == 3


def test_what_makes_no_card_is_skipped_with_its_line_and_reason():
    reading = read(
        'Q,A\n"Two\nlines?",yes\nNo answer?,\n,no question\nTWO LINES?,again\n'
        f"{'long ' * 300}?,x\nShort?,{'x' * 501}\nHow many?,1,000\n"
    )
    assert pairs(reading) == [("Two lines?", "yes")]
    assert skips(reading) == [
        (4, "no answer"),
        (5, "no question"),
        (6, "the same question as line 2"),
        (7, "the question is longer than 1,000 characters"),
        (8, "an answer is longer than 500 characters"),
        (9, "too many cells: put quotes round text that has “,” in it"),
    ]


def test_a_stray_quote_swallows_no_other_row():
    rows = [
        ('"Hush" is my name. Who am I?', "silence"),
        ('"Who forgot a quote?', "I"),
        ('Who is 6" tall?', "Tom"),
    ]
    assert pairs(read(each("<q>\t<a>\n", rows))) == rows


def test_card_text_is_one_line_without_control_characters():
    assert pairs(read('Q,A\n"Who\x00 is\t\x1b[31mred\x1b[0m\u202e?", \x07me ')) == [("Who is red?", "me")]


@pytest.mark.parametrize(("correct", "answer"), [("B", "rain"), ("rain", "rain")])
def test_a_wrong_choice_never_counts(correct, answer):
    text = f"Question,Answer A,Answer B,Correct\nWhat falls?,smoke,rain,{correct}\nWhat rises?,smoke,rain,1"
    assert read(text).cards == (Card("What falls?", answer, choices=("smoke", "rain")),)
    assert skips(read(text)) == [(3, "the answer is only the number of a choice")]


@pytest.mark.parametrize(
    "text",
    [
        "sun,day\nmoon,night\nstar,sky",
        each("<q>|word <n>|<a>\n"),
        "Question|Riddle|Answer\n" + each("<q>|Or is it <n>?|<a>\n"),
        "Question|Answer|Solution\n" + each("<q>|<a>|because <n>\n"),
        "Answer|Question\n" + each("<q>|<a>\n"),
        "Hint|Answer\n" + each("<q>|<a>\n"),
        "Question|Category\n" + each("<q>|<a>\n"),
        "Question|Foo|Bar\n" + each("<q>|x<n>|<a>\n"),
    ],
)
def test_columns_in_doubt_are_said_to_be(text):
    assert read(text).table.ambiguous


def test_the_host_chooses_the_columns():
    text = each("word <n>|<a>|<q>\n")
    samples = tuple((f"word {n}", a, q) for n, (q, a) in NUMBERED)
    assert read(text).table == TablePreview(("", "", ""), samples, Columns(2, 1), ambiguous=True)
    assert is_whole(read(text, columns=Columns(2, 1)))
    assert read(text, columns=Columns(2, 0)).cards[0].answer == "word 1"


@pytest.mark.parametrize("columns", [Columns(0, 0), Columns(0, 2), Columns(-1, 0)])
def test_columns_that_cannot_be_are_refused(columns):
    with pytest.raises(MalformedError, match="column"):
        read(as_csv(RIDDLES), columns=columns)


def test_a_reading_can_be_sent_between_processes():
    reading = read(as_csv([*RIDDLES, ("Why?", "")]))
    assert pickle.loads(pickle.dumps(reading)) == reading
