import json
from pathlib import Path

import pytest

from clew.riddles import judge

GUESSES = Path(__file__).parents[1] / "guesses"

#: The least agreement, the least when a close right guess counts, and the most wrong ones accepted.
FLOORS = {
    "sample": (0.98, 0.99, 1),
    "development": (0.97, 0.99, 1),
    "like-the-sample": (0.97, 0.99, 1),
    "classroom": (0.93, 0.96, 1),
    "own-words": (0.90, 0.98, 1),
    "fresh-then-tuned": (0.94, 0.97, 1),
    "fresh-then-tuned-2": (0.93, 0.97, 1),
    "fresh-then-tuned-3": (0.75, 0.94, 1),
    "fresh": (0.78, 0.95, 2),
}


@pytest.mark.parametrize("name", FLOORS)
def test_the_judge_keeps_its_agreement_with_a_labelled_set(name):
    rows = [json.loads(line) for line in (GUESSES / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()]
    misses = []
    for row in rows:
        answer, *also = row.get("answers") or (row["answer"], *row["also"])
        verdict = judge(row["guess"], answer, also, question=row.get("question", ""), lang=row.get("lang"))
        if verdict.right != row["right"]:
            misses.append(verdict)
    agreement, with_close, wrong_accepted = FLOORS[name]
    assert 1 - len(misses) / len(rows) >= agreement
    assert 1 - sum(not miss.close for miss in misses) / len(rows) >= with_close
    assert sum(miss.right for miss in misses) <= wrong_accepted
