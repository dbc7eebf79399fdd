"""Compares the Minotaur bots `master` and `explorer`, on the same mazes with the same dice.

A bot cannot tell where the treasure is until it steps on it. So one walk of a maze that has none gives the
run for every place it could lie: the designer's own, and all of them, which is treasure placed at random.

Usage: python benchmarks/maze_bots.py [--size N] [--mazes N] [--level NAME ...] [--rules JSON]
"""

import argparse
import time
from functools import cache
from random import Random

import msgspec
import numpy as np
from msgspec.structs import replace

from clew.game import LEVELS, Level
from clew.grid import Square
from clew.minotaur.bots.explorers import BOTS
from clew.minotaur.bots.rating import run_alone
from clew.minotaur.die import FACES
from clew.minotaur.house_rules import HouseRules
from clew.minotaur.mazes.generator import new_maze
from clew.minotaur.mazes.maze import Maze
from clew.minotaur.run import Run

COMPARED_BOTS = "explorer", "master"
RESAMPLES = 1_000


def first_visits(maze: Maze, rules: HouseRules, bot: str, seed: int) -> dict[Square, int]:
    """The turn on which each square is first entered, until the bot has seen them all or is knocked out."""
    dice = cache(lambda use: Random(f"{seed} {use}"))  # One die for moving, and one for each minotaur.

    def roll(run: Run) -> int:
        return dice(run.stage == "fight" and run.square).choice(FACES)

    found: dict[Square, int] = {}
    hidden = maze if rules.treasure_shown or rules.glint else replace(maze, finish=None)
    for run in run_alone(hidden, rules, BOTS[bot](Random(seed)), roll):
        found.setdefault(run.square, run.turns)
        if len(run.seen) == len(maze.ways):
            break
    return found


def scores(found: dict[Square, int], places: list[Square]) -> list[float]:
    """The share of places that were reached, and their turns as a share of all places."""
    turns = [found[place] for place in places if place in found]
    return [len(turns) / len(places), sum(turns) / len(places)]


def compare(name: str, results: np.ndarray) -> None:
    """Prints the bots' figures, and their differences with 95% intervals from resampling the mazes."""
    draws = np.random.default_rng(0).integers(len(results), size=(RESAMPLES, len(results)))
    means = np.array([results.mean(axis=0), *results[draws].mean(axis=1)])
    turns, out = means[..., 1] / means[..., 0], 100 * (1 - means[..., 0])

    def spread(change: np.ndarray) -> str:
        return "{:+.1f} ({:+.1f} to {:+.1f})".format(change[0], *np.percentile(change[1:], [2.5, 97.5]))

    print(
        f"  {name:7} turns {turns[0, 0]:.1f} and {turns[0, 1]:.1f}, "
        f"{spread(100 * (turns[:, 1] / turns[:, 0] - 1))} %; "
        f"knocked out {out[0, 0]:.1f}% and {out[0, 1]:.1f}%, {spread(out[:, 1] - out[:, 0])} points"
    )


def report(level: Level | None, size: int, mazes: int, rules: HouseRules) -> None:
    own, anywhere = [], []
    began = time.process_time()
    for seed in range(mazes):
        maze = new_maze(Random(seed), size, size, level, rules)
        visits = [first_visits(maze, rules, bot, seed) for bot in COMPARED_BOTS]
        places = [square for square in maze.ways if square != maze.start and square not in maze.minotaurs]
        own.append([scores(found, [maze.finish]) for found in visits])
        anywhere.append([scores(found, places) for found in visits])
    print(f"{level or 'no level'}: {' and '.join(COMPARED_BOTS)}, in {time.process_time() - began:.0f} s")
    compare("its own", np.array(own))
    if not rules.treasure_shown and not rules.glint:
        compare("random", np.array(anywhere))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=9)
    parser.add_argument("--mazes", type=int, default=1_000, help="how many mazes of each level")
    parser.add_argument("--level", nargs="+", choices=[*LEVELS, "none"], default=[*LEVELS, "none"])
    parser.add_argument("--rules", default="{}", help="house rules, as JSON")
    chosen = parser.parse_args()
    house = msgspec.json.decode(chosen.rules, type=HouseRules)
    for name in chosen.level:
        report(None if name == "none" else name, chosen.size, chosen.mazes, house)
