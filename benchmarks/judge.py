"""How often the judge agrees with the labelled guesses, beside RapidFuzz's ratio at 80, and how fast.

Usage: python benchmarks/judge.py [--misses] [SET ...]
"""

import argparse
import json
import statistics
import time
from pathlib import Path

from rapidfuzz import fuzz, utils

from clew.riddles.judging import judge
from clew.riddles.judging.lexicon import languages_of, word_list
from clew.riddles.judging.words import split

FOLDER = Path(__file__).parents[1] / "tests" / "riddles" / "guesses"
SETS = ("sample", "development", "held-out")


def clew(guess: str, answer: str, also: list[str]) -> bool:
    return judge(guess, answer, also).right


def ratio_80(guess: str, answer: str, also: list[str]) -> bool:
    return any(fuzz.ratio(guess, one, processor=utils.default_process) >= 80 for one in (answer, *also))


def report(name: str, show_misses: bool) -> None:
    rows = [json.loads(line) for line in (FOLDER / f"{name}.jsonl").read_text(encoding="utf-8").splitlines()]
    wrong = sum(not row["right"] for row in rows)
    for language in {one for row in rows for one in languages_of(split(row["answer"]))}:
        word_list(language)  # Loading is not timed.
    for checker in (clew, ratio_80):
        misses, seconds = [], []
        for row in rows:
            start = time.perf_counter()
            right = checker(row["guess"], row["answer"], row["also"])
            seconds.append(time.perf_counter() - start)
            if right != row["right"]:
                misses.append(row)
        accepted = sum(not row["right"] for row in misses)
        print(
            f"{name:12} {checker.__name__:9}"
            f" agrees on {len(rows) - len(misses)}/{len(rows)} ({1 - len(misses) / len(rows):.1%}),"
            f" accepts {accepted}/{wrong} wrong ({accepted / wrong:.1%}),"
            f" median {statistics.median(seconds) * 1000:.2f} ms, slowest {max(seconds) * 1000:.0f} ms"
        )
        if show_misses and checker is clew:
            for row in misses:
                print(f"    {row['kind']}: {row['guess']!r} for {row['answer']!r}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=SETS, metavar="SET", help=", ".join(SETS))
    parser.add_argument("--misses", action="store_true", help="list the guesses that the judge gets wrong")
    options = parser.parse_args()
    start = time.perf_counter()
    judge("a candel", "A candle")
    print(f"first verdict {time.perf_counter() - start:.2f} s")
    for name in options.sets:
        report(name, options.misses)


if __name__ == "__main__":
    main()
