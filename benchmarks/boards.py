"""How long `new_boards` takes, and how much fairer its sets are than boards cut at random.

Run ``python benchmarks/boards.py [ROWS] [SEEDS]``.
"""

import sys
from random import Random
from statistics import median
from time import process_time

from clew.enigma.boards.board import BOARDS_IN_A_SET, STANDARD_ROWS, Board, BoardSet
from clew.enigma.boards.fairness import measure
from clew.enigma.boards.generator import new_boards
from clew.enigma.boards.random_tracks import random_tracks


def cut_at_random(rng: Random, rows: int) -> BoardSet:
    boards = (Board(tracks=tuple(map(" ".join, random_tracks(rng, rows)))) for _ in range(BOARDS_IN_A_SET))
    return BoardSet(rows=rows, boards=tuple(boards))


def main(rows: int = STANDARD_ROWS, seeds: int = 20) -> None:
    for make in cut_at_random, new_boards:
        runs = []
        for seed in range(seeds):
            began = process_time()
            board_set = make(Random(seed), rows)
            seconds, fairness = process_time() - began, measure(board_set)
            runs.append((seconds, fairness.start_gap, fairness.length_ratio))
        print(f"{make.__name__}, {rows} rows, {seeds} seeds")
        names = "CPU seconds", "start gap", "length ratio"
        for name, values in zip(names, zip(*runs, strict=True), strict=True):
            print(f"  {name}: median {median(values):.2f}, worst {max(values):.2f}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
