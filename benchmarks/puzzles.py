"""Enigma's puzzles, level by level: how long one takes to make, and how often the obvious way gets par.

The peer is three random boards of the same size. Run: python benchmarks/puzzles.py [SEEDS]
"""

import sys
import time
from collections.abc import Sequence
from random import Random
from statistics import mean, median

from clew.enigma.boards.board import Track, doors
from clew.enigma.boards.random_tracks import random_tracks
from clew.enigma.puzzles.difficulty import tries
from clew.enigma.puzzles.generator import new_puzzle
from clew.enigma.puzzles.levels import DEFAULT_LEVEL, LEVELS
from clew.enigma.puzzles.puzzle import graph_of
from clew.enigma.puzzles.search import TrackGraph


def obvious_way_can_get_par(boards: Sequence[Sequence[Track]], rows: int) -> bool:
    """Whether always taking the new track that reaches highest gets par, with the luckiest of ties."""
    bottom, top = doors(rows)
    tracks = [(index, frozenset(track)) for index, board in enumerate(boards) for track in board]
    ways = [[next(track for track in tracks if bottom in track[1])]]
    for _ in range(TrackGraph(boards, rows).par or 0):
        longer = []
        for way in ways:
            reach = {
                track: max(track[1])[0] for track in tracks if track[1] & way[-1][1] and track not in way
            }
            longer += [[*way, track] for track in reach if reach[track] == max(reach.values())]
        ways = longer
    return any(top in way[-1][1] for way in ways)


def measure(number: int, seeds: int) -> str:
    """One line of the table."""
    level, seconds, puzzles = LEVELS[number], [], []
    for seed in range(seeds):
        began = time.process_time()
        puzzles.append(new_puzzle(seed, number))
        seconds.append(time.process_time() - began)
    made = [[board.lines for board in puzzle.boards] for puzzle in puzzles]
    rng = Random(number)
    peers = [[random_tracks(rng, level.rows) for _ in range(3)] for _ in range(seeds)]
    ours, theirs = (
        mean(not obvious_way_can_get_par(boards, level.rows) for boards in each) for each in (made, peers)
    )
    return (
        f"{number:5} {seeds:6} {mean(tries(graph_of(puzzle)) for puzzle in puzzles):6.0f} {ours:7.0%}"
        f" {theirs:7.0%} {median(seconds):8.3f} {max(seconds):8.3f}"
    )


def main() -> None:
    """Prints the table. The default level gets five times the seeds."""
    seeds = int(sys.argv[1]) if len(sys.argv) > 1 else 100
    print("Level  seeds  tries  misses  (peer)  CPU median and worst, in seconds")
    for number in LEVELS:
        print(measure(number, seeds * 5 if number == DEFAULT_LEVEL else seeds), flush=True)


if __name__ == "__main__":
    main()
