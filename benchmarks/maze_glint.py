"""Measures what the glint is worth to each Minotaur bot, on the same mazes with the same dice.

Usage: python benchmarks/maze_glint.py [--size N] [--mazes N] [--level NAME ...] [--bot NAME ...]
"""

import argparse
from functools import cache
from random import Random

import numpy as np

from clew.game import LEVELS, Level
from clew.minotaur.bots.explorers import BOTS
from clew.minotaur.bots.rating import run_alone
from clew.minotaur.die import FACES
from clew.minotaur.house_rules import HouseRules
from clew.minotaur.mazes.generator import new_maze
from clew.minotaur.mazes.maze import Maze
from clew.minotaur.run import Run

RESAMPLES = 1_000


def score(maze: Maze, bot: str, glint: bool, seed: int) -> tuple[int, int]:
    """1 and the turns of a run that finishes, and two zeros for one that does not."""
    dice = cache(lambda use: Random(f"{seed} {use}"))  # One die for moving, and one for each minotaur.

    def roll(run: Run) -> int:
        return dice(run.stage == "fight" and run.square).choice(FACES)

    *_, run = run_alone(maze, HouseRules(glint=glint), BOTS[bot](Random(seed)), roll)
    return (1, run.turns) if run.stage == "finished" else (0, 0)


def report(level: Level | None, size: int, mazes: int, bots: list[str]) -> None:
    """Prints each bot's mean turns, and their ratio with a 95% interval from resampling the mazes."""
    sheets = [new_maze(Random(seed), size, size, level) for seed in range(mazes)]
    draws = np.random.default_rng(0).integers(mazes, size=(RESAMPLES, mazes))
    for bot in bots:
        results = np.array(
            [[score(maze, bot, glint, seed) for glint in (False, True)] for seed, maze in enumerate(sheets)]
        )
        sums = np.array([results.sum(axis=0), *results[draws].sum(axis=1)])
        turns = sums[..., 1] / sums[..., 0]
        ratios = turns[:, 1] / turns[:, 0]
        low, high = np.percentile(ratios[1:], [2.5, 97.5])
        print(
            f"{level or 'no level':8} {bot:8} blind {turns[0, 0]:.1f}, with the glint {turns[0, 1]:.1f}: "
            f"{ratios[0]:.2f} ({low:.2f} to {high:.2f})"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=9)
    parser.add_argument("--mazes", type=int, default=500, help="how many mazes of each level")
    parser.add_argument("--level", nargs="+", choices=[*LEVELS, "none"], default=[*LEVELS, "none"])
    parser.add_argument("--bot", nargs="+", choices=list(BOTS), default=["explorer", "master"])
    chosen = parser.parse_args()
    for name in chosen.level:
        report(None if name == "none" else name, chosen.size, chosen.mazes, chosen.bot)
