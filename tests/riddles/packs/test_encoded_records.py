"""Open Trivia DB's JSON, and Clew's own."""

import html
import json
from base64 import b64encode
from urllib.parse import quote, quote_plus

import msgspec
import pytest

from clew.riddles import Card, builtin_pack
from tests.riddles.packs.samples import read

CARD = Card('Which is "or" in C++ & Ré?', "||", level="tough", choices=("&amp;", "<b></b>", "||"))


@pytest.mark.parametrize(
    "encode", [html.escape, quote, quote_plus, lambda text: b64encode(text.encode()).decode()]
)
def test_open_trivia_is_read_in_each_of_its_encodings(encode):
    texts = {
        "type": "multiple",
        "difficulty": "hard",
        "question": CARD.question,
        "correct_answer": CARD.answer,
    }
    record = {key: encode(text) for key, text in texts.items()}
    record["incorrect_answers"] = [encode("<b></b>"), encode("&amp;")]
    assert read(json.dumps({"response_code": 0, "results": [record]})).cards == (CARD,)


def test_what_clew_prints_reads_back_the_same():
    cards = (
        CARD,
        Card("Which fall?", "B", ("rain",), ("a|b",), None, ("rain", "A", "B")),
        *(msgspec.structs.replace(card, id=None) for card in builtin_pack()),
    )
    printed = {"riddles": cards, "skipped": [{"line": 3, "reason": "no answer"}], "notes": ["A note."]}
    assert read(msgspec.json.encode(printed)).cards == cards
