"""Files in the shapes that teachers keep."""

import json
from pathlib import Path

import pytest

from tests.riddles.packs.samples import read

FOLDER = Path(__file__).parent / "classroom"
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_teachers_file_is_read_whole_even_when_pasted(name):
    reading = read((FOLDER / name).read_bytes())
    found = [[card.question, card.answer] for card in reading.cards]
    if name.startswith("quizlet"):
        found = [pair[::-1] for pair in found]
    if name.startswith("trivia"):
        found = [[f"{card.question} {', '.join(card.choices)}", card.answer] for card in reading.cards]
    assert (found, reading.skipped) == (EXPECTED[name], ())
    assert not any(card.also for card in reading.cards)
    assert not (reading.table and reading.table.ambiguous)
