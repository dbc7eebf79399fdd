"""Mazes as people leave them in the editor, each kind made from a source of random numbers and a size."""

from itertools import pairwise

from msgspec.structs import replace

from clew.grid import neighbours, square_at
from clew.minotaur.mazes.carving import carve_tree
from clew.minotaur.mazes.generator import new_maze
from clew.minotaur.mazes.maze import Maze, ways_between
from clew.minotaur.mazes.plan import Plan


def every_wall(width, height):
    grid = neighbours(width, height)
    return [(square, beside[side]) for square, beside in grid.items() for side in "NE" if side in beside]


def with_ends(rng, width, height, ways):
    return Maze(width, height, ways, *rng.sample(list(ways), 2))


def blank(rng, width, height):
    return Maze.from_plan(Plan(width, height))


def walled(rng, width, height):
    return with_ends(rng, width, height, ways_between(width, height, every_wall(width, height)))


def scribbled(rng, width, height):
    walls = [wall for wall in every_wall(width, height) if rng.random() < 0.5]
    return with_ends(rng, width, height, ways_between(width, height, walls))


def one_route(rng, width, height):
    return with_ends(rng, width, height, carve_tree(rng, width, height))


def snake(rng, width, height):
    line = [square_at(row, column) for row in range(height) for column in range(width)[:: (-1) ** row]]
    steps = {frozenset(step) for step in pairwise(line)}
    walls = [wall for wall in every_wall(width, height) if frozenset(wall) not in steps]
    return Maze(width, height, ways_between(width, height, walls), line[0], line[-1])


def sealed_treasure(rng, width, height):
    plan = new_maze(rng, width, height).plan
    seal = [wall for wall in every_wall(width, height) if plan.finish in wall]
    return Maze.from_plan(replace(plan, walls=(*plan.walls, *seal)))


def no_ends(rng, width, height):
    return replace(new_maze(rng, width, height), start=None, finish=None)


def herd(rng, width, height):
    return replace(new_maze(rng, width, height), minotaurs=frozenset(["B2", "B3", "C2", "C3"]))


DRAFTS = [blank, no_ends, herd, sealed_treasure, one_route, scribbled, snake, walled]
