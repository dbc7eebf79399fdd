"""Minotaur's kit: the rules, compasses and tokens, blank sheets for two, and any ready-made mazes."""

from collections.abc import Sequence
from random import Random

from clew.game import Level
from clew.minotaur.mazes.generator import new_maze
from clew.minotaur.mazes.maze import Maze, Plan, check_size
from clew.paper.cutouts import compass_page
from clew.paper.pen import Paper, Pen
from clew.paper.rules import minotaur_rules
from clew.paper.sheets import seen_from_the_start, sheet_page, square_size

_KEY = "Keep it hidden. The tallies below are for whoever explores this maze."
_MAP = "Draw the walls as the compass shows them, and mark what you meet."


def make_mazes(rng: Random, count: int, width: int, height: int, level: Level | None = None) -> list[Maze]:
    """Legal mazes for a class."""
    return [new_maze(rng, width, height, level) for _ in range(count)]


def minotaur_kit(
    width: int, height: int, mazes: Sequence[Maze] = (), paper: Paper = "a4", font: bytes | None = None
) -> bytes:
    """The PDF. Each maze has a map and a key on pages of their own, and the keys come last."""
    check_size(width, height)
    pen = Pen("Minotaur", paper, font)
    minotaur_rules(pen)
    compass_page(pen, square_size(width, height))
    for _ in range(2):
        sheet_page(pen, "Key: your secret maze", _KEY, Plan(width, height))
        sheet_page(pen, "Map: the maze you explore", _MAP, Plan(width, height))
    for number, maze in enumerate(mazes, 1):
        sheet_page(pen, f"Map for maze {number}", _MAP, seen_from_the_start(maze.plan))
    for number, maze in enumerate(mazes, 1):
        sheet_page(pen, f"Key to maze {number}", _KEY, maze.plan)
    return pen.pdf()
