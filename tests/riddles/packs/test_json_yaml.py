"""Packs in JSON, JSON Lines and YAML."""

import json

import pytest
import yaml

from clew.errors import MalformedError
from clew.riddles import Card
from clew.riddles.packs import Columns
from tests.riddles.packs.samples import RIDDLES, each, is_whole, pairs, read, skips

RECORDS = [{"question": q, "answer": a} for q, a in RIDDLES]
QUESTIONS, ANSWERS = map(list, zip(*RIDDLES, strict=True))
TREES = {
    "records": RECORDS,
    "wrapped": {"title": "Can you solve these?", "tags": ["a", "b"], "data": {"riddles": RECORDS}},
    "in groups": {
        "rounds": [{"name": "One", "questions": RECORDS[:1]}, {"name": "Two", "questions": RECORDS[1:]}]
    },
    "by id": {f"r{n}": record for n, record in enumerate(RECORDS)},
    "each wrapped": [{"id": n, "riddle": record} for n, record in enumerate(RECORDS)],
    "decoys": [{"Title": "What is it?", "Riddle": q, "answer_id": 4, "Solution": a} for q, a in RIDDLES],
    "mixed keys": [RECORDS[0], *({"Riddle": q, "Solution": a} for q, a in RIDDLES[1:])],
    "nested values": [{"question": {"text": q}, "answer": {"text": a, "note": "So"}} for q, a in RIDDLES],
    "verses": [{"question": q.split(" ", 1), "answers": [a, "x"]} for q, a in RIDDLES],
    "choices": [
        {"q": q, "answers": [{"text": "no", "correct": False}, {"text": a, "correct": True}]}
        for q, a in RIDDLES
    ],
    "an answer among choices": [{"q": q, "answers": ["no", a], "answer": a} for q, a in RIDDLES],
    "decoys above": {"text": "My pack", "answers": "at the back", "items": RECORDS},
    "a map": {"author": "Jo", **dict(RIDDLES)},
    "a map to lists": {"riddles": {q: [a] for q, a in RIDDLES}},
    "a map to records": {q: {"answer": a, "hint": "Think"} for q, a in RIDDLES},
    "a map from answers": {a: q for q, a in RIDDLES},
    "a list of maps": [{q: a} for q, a in RIDDLES],
    "rows": [list(riddle) for riddle in RIDDLES],
    "rows with headings": {"values": [["Answer", "Question"], *([a, q] for q, a in RIDDLES)]},
    "two lists": {"questions": QUESTIONS, "answers": ANSWERS},
    "a data frame": {"question": dict(enumerate(QUESTIONS)), "answer": dict(enumerate(ANSWERS))},
    "unknown keys": [{"swali": q, "jibu": a} for q, a in RIDDLES],
}


@pytest.mark.parametrize("shape", TREES)
@pytest.mark.parametrize(
    ("name", "save"),
    [
        ("", json.dumps),
        ("pack.txt", lambda tree: json.dumps(tree, indent="\t", ensure_ascii=False)),
        ("pack.yml", lambda tree: yaml.safe_dump(tree, sort_keys=False)),
        ("", lambda tree: yaml.safe_dump(tree, sort_keys=False, allow_unicode=True)),
    ],
)
def test_riddles_are_found_in_any_usual_tree(shape, name, save):
    assert is_whole(read(save(TREES[shape]), name))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("", each('{"question": "<q>", "answer": "<a>"}\n\n')),
        ("", each('["<q>", "<a>"]\n')),
        ("", "// Mine\n[" + each('{"q": "<q>", /* x */ "a": "<a>",},\n') + "]"),
        ("", "```json\n" + json.dumps(RECORDS) + "\n```"),
        ("", repr(RECORDS)),
        ("", each("---\nquestion: <q>\nanswer: <a>\n")),
        ("", each("- question: >\n    <q>\n  answer: <a>  # Checked.\n")),
        ("a.yaml", each("question: <q>\nanswer:\xa0<a>\n")),
        (
            "a.yaml",
            each("- &r<n>\n  <<: {hint: Think, a: x}\n  q: <q>\n  a: <a>\n"),
        ),
    ],
)
def test_files_written_by_hand_are_read(name, text):
    assert is_whole(read(text, name))


@pytest.mark.parametrize(
    "typed", ["12", "No", "1/2", "007", "1.50", "1e3", "12:30", "2024-01-02", "None", "0x1F"]
)
def test_yaml_keeps_an_answer_as_it_was_typed(typed):
    assert pairs(read(f"- question: Well?\n  answer: {typed}\n")) == [("Well?", typed)]


@pytest.mark.parametrize("typed", ["12", "0", "1.50", "1e3", "-0", "false", "9" * 400])
def test_json_keeps_an_answer_as_it_was_typed(typed):
    assert pairs(read(f'{{"question": "Well?", "answer": {typed}}}')) == [("Well?", typed)]


def test_a_card_goes_round_trip_and_its_lists_are_not_split():
    card = {"question": "Why?", "answer": "a", "also": ["b, c"], "clues": ["d|e", "f"], "level": "family"}
    assert read(json.dumps([card])).cards == (Card("Why?", "a", ("b, c",), ("d|e", "f"), "family"),)


def test_a_skipped_record_has_its_line():
    text = (
        '[\n{"q": "One?", "a": 1},\n\n{"q": "Two?",\n "a": null},\n{"a": 3},\n7,\n{"qq": "Four?", "aa": 4}]'
    )
    assert skips(read(text)) == [(4, "no answer"), (6, "no question"), (7, "no question"), (8, "no question")]
    assert skips(read("- q: One?\n  a: 1\n- q: Two?\n  a:\n")) == [(3, "no answer")]


def test_a_broken_line_of_json_lines_spoils_no_other():
    reading = read('{"q": "One?", "a": \n' + each('{"q": "<q>", "a": "<a>"}\n') + "oops\n")
    assert (pairs(reading), skips(reading)) == (RIDDLES, [(1, "not valid JSON"), (5, "not valid JSON")])


def test_the_host_chooses_among_unknown_keys():
    text = json.dumps([{"x": q, "y": f"word {a}", "z": a} for q, a in RIDDLES])
    assert (read(text).table.headings, read(text).table.ambiguous) == (("x", "y", "z"), True)
    assert is_whole(read(text, columns=Columns(0, 2)))


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("", '[{"q": "One?",\n "a" 1}]', "JSON.*line 2"),
        ("", json.dumps(RECORDS)[:-9], "JSON"),
        ("a.yaml", "- q: One?\n  a: b: c\n", "YAML.*line 2"),
        ("a.yaml", "- &loop\n  q: *loop\n", "alias"),
        ("", json.dumps({"questions": QUESTIONS, "answers": ANSWERS[1:]}), "differ in length"),
        ("", "[]", "No riddles"),
        ("", '{"size": 3}', "No riddles"),
    ],
)
def test_a_broken_file_says_where(name, text, message):
    with pytest.raises(MalformedError, match=message):
        read(text, name)


def test_a_yaml_tag_is_not_obeyed():
    assert pairs(read("- q: Who?\n  a: !!python/name:os.getcwd me\n")) == [("Who?", "me")]
