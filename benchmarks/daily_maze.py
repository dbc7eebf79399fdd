"""Measures how long a daily maze takes, and how far its score depends on choices.

Usage: python benchmarks/daily_maze.py [--mazes N]

A tap is a step that the browser would not take by itself: from a square with two ways on, or after a
knock-back. Tapping a far square on the map takes fewer.
"""

import argparse
from random import Random

import numpy as np

from clew.club.daily.maze import new_daily_maze
from clew.minotaur.bots.explorers import BOTS
from clew.minotaur.bots.rating import run_alone
from clew.minotaur.classic.referee import Deal
from clew.minotaur.formats.read_text import read_drawing
from clew.minotaur.run import Run


def turns_and_taps(deal: Deal, bot: str) -> tuple[int, int]:
    maze = read_drawing(deal.drawings[0])
    before, taps = Run.start(maze, deal.house_rules), 1
    for run in run_alone(maze, deal.house_rules, BOTS[bot](Random(0)), deal.shared_face):
        at_a_fork = before.stage == "step" and len(before.seen[before.square]) > 2
        taps += at_a_fork + (before.stage == "fight") + (run.knockbacks > before.knockbacks)
        before = run
    return before.turns, taps


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mazes", type=int, default=100)
    deals = [new_daily_maze(seed)[0] for seed in range(parser.parse_args().mazes)]
    for name in "novice", "explorer", "master":
        (turns, taps), (_, most) = np.percentile([turns_and_taps(deal, name) for deal in deals], [50, 90], 0)
        print(
            f"{name:8} median {turns:.0f} turns and {taps:.0f} taps; nine in ten take at most {most:.0f} taps"
        )
