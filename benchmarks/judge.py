"""How often the judge agrees with the labelled guesses, beside RapidFuzz's ratio at 80, and how fast.

The set ``fresh`` gives the published figure, so never tune on it. A model that wrote none of the rules wrote
and labelled its guesses. The other sets shaped the rules, and their scores only guard against regressions.

Usage: python benchmarks/judge.py [--misses] [SET ...]
"""

import argparse
import json
import random
import statistics
import time
from pathlib import Path
from typing import Any

from rapidfuzz import fuzz, utils

from clew.riddles import Verdict, builtin_pack, judge

FOLDER = Path(__file__).parents[1] / "tests" / "riddles" / "guesses"
SETS = sorted(path.stem for path in FOLDER.glob("*.jsonl"))
Row = dict[str, Any]


def answers_of(row: Row) -> list[str]:
    return row.get("answers") or [row["answer"], *row["also"]]


def clew(row: Row) -> Verdict:
    answer, *also = answers_of(row)
    return judge(row["guess"], answer, also, question=row.get("question", ""), lang=row.get("lang"))


def ratio_80(row: Row) -> Verdict:
    ratios = (fuzz.ratio(row["guess"], one, processor=utils.default_process) for one in answers_of(row))
    return Verdict("typo" if max(ratios) >= 80 else None)


def report(name: str, show_misses: bool) -> None:
    rows = [json.loads(line) for line in (FOLDER / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()]
    right = sum(row["right"] for row in rows)
    for checker in (clew, ratio_80):
        misses = [(row, verdict) for row in rows if (verdict := checker(row)).right != row["right"]]
        accepted = sum(verdict.right for _, verdict in misses)
        close = sum(verdict.close for _, verdict in misses)
        print(
            f"{name:16} {checker.__name__:8} agrees on {1 - len(misses) / len(rows):.1%} of {len(rows)},"
            f" or {1 - (len(misses) - close) / len(rows):.1%} with close ones;"
            f" accepts {right - len(misses) + accepted}/{right} right, {accepted}/{len(rows) - right} wrong"
        )
        if show_misses and checker is clew:
            for row, verdict in misses:
                print(f"    {row['kind']}: {row['guess']!r} for {answers_of(row)[0]!r}: {verdict}")


def report_unrelated() -> None:
    """Gives each built-in card the answers of six others, which also times short English guesses."""
    cards, dice = list(builtin_pack()), random.Random(1)
    first, later, close = [], [], 0
    for card in cards:
        for at, other in enumerate(dice.sample([one for one in cards if one is not card], 6)):
            start = time.process_time()
            close += judge(other.answer, card.answer, card.also, question=card.question, lang="en").close
            (later if at else first).append(1000 * (time.process_time() - start))
    count = len(first) + len(later)
    print(
        f"{close / count:.1%} of {count} unrelated ones are close; median {statistics.median(first):.1f} ms"
        f" for a card's first guess, {statistics.median(later):.1f} ms for a later one"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=SETS, metavar="SET", help=", ".join(SETS))
    parser.add_argument("--misses", action="store_true", help="list the guesses that the judge gets wrong")
    options = parser.parse_args()
    start = time.perf_counter()
    judge("a candel", "A candle")
    print(f"first verdict {time.perf_counter() - start:.2f} s")
    report_unrelated()
    for name in options.sets:
        report(name, options.misses)


if __name__ == "__main__":
    main()
