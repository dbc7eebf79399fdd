"""What each level of maze is like to explore, where its treasure lies, and how long it takes to make.

Usage: python benchmarks/maze_levels.py [--size N] [--mazes N] [--runs N] [--bot NAME]
"""

import argparse
import time
from collections.abc import Callable
from random import Random
from statistics import mean

from clew.game import LEVELS, Level
from clew.grid import Square, neighbours
from clew.minotaur.bots.explorers import BOTS
from clew.minotaur.bots.rating import rate
from clew.minotaur.mazes.generator import new_maze
from clew.minotaur.mazes.maze import Maze

MAZES_SURVEYED = 1_000
LIKELY_PLACES: dict[str, Callable[[Maze], list[Square]]] = {
    "a dead end": lambda maze: [square for square, sides in maze.ways.items() if len(sides) == 1],
    "a corner": lambda maze: [s for s, by in neighbours(maze.width, maze.height).items() if len(by) == 2],
    "the farthest square": lambda maze: list(maze.reach(maze.start or "A1"))[-1:],
}


def report(level: Level | None, size: int, rated: int, runs: int, bot: str) -> None:
    mazes, times = [], []
    for seed in range(MAZES_SURVEYED):
        began = time.process_time()
        mazes.append(new_maze(Random(seed), size, size, level))
        times.append(1_000 * (time.process_time() - began))
    print(f"{level or 'no level'}: made in {mean(times):.1f} ms, at most {max(times):.0f} ms")
    for name, squares in LIKELY_PLACES.items():
        found = mean(maze.finish in squares(maze) for maze in mazes)
        by_chance = mean(len(squares(maze)) for maze in mazes) / size**2
        print(f"  the treasure is on {name} in {found:.0%}, and by chance would be in {by_chance:.0%}")
    ratings = [rate(maze, BOTS[bot], runs, seed) for seed, maze in enumerate(mazes[:rated])]
    outs = [rating.knocked_out for rating in ratings]
    turns = [rating.mean_turns for rating in ratings if rating.mean_turns]
    print(f"  knocked out {mean(outs):.1%}, single mazes {min(outs):.1%} to {max(outs):.1%}")
    print(f"  turns {mean(turns):.0f}, single mazes {min(turns):.0f} to {max(turns):.0f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=9)
    parser.add_argument("--mazes", type=int, default=30, help="how many mazes of each level to rate")
    parser.add_argument("--runs", type=int, default=1_000)
    parser.add_argument("--bot", choices=BOTS, default="explorer")
    chosen = parser.parse_args()
    for level in (*LEVELS, None):
        report(level, chosen.size, chosen.mazes, chosen.runs, chosen.bot)
