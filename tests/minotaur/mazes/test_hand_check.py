"""The check of M3 and M4 that the kits and screens give in words, as `maze.hand-check`."""

from collections import Counter
from heapq import heappop, heappush
from itertools import pairwise
from random import Random

from clew.grid import neighbours
from clew.minotaur.mazes.design_rules import problems
from clew.minotaur.mazes.generator import new_maze
from clew.minotaur.mazes.maze import Maze
from clew.minotaur.mazes.plan import Plan


def fewest_shared(maze, way):
    """How many of a way's steps the best second way shares."""
    steps = set(map(frozenset, pairwise(way)))
    queue, seen = [(0, maze.start)], set()
    while True:
        shared, square = heappop(queue)
        if square == maze.finish:
            return shared
        if square not in seen:
            seen.add(square)
            for onward in maze.ways[square].values():
                heappush(queue, (shared + ({square, onward} in steps), onward))


def passes(maze, miscount=1):
    """The check, by someone who may count `miscount` times the steps that the shortest way has."""
    way = maze.shortest_route
    forks = sum(len(maze.ways[square]) >= 3 for square in maze.reach(maze.start))
    return bool(way) and forks >= 3 and 2 * fewest_shared(maze, way) <= (len(way) - 1) * miscount


def scribbles(rng, count):
    """Sheets with random walls, of every kind: open, cut in two, one line, or nearly legal."""
    for _ in range(count):
        width, height = rng.randint(5, 9), rng.randint(5, 9)
        grid, share = neighbours(width, height), rng.uniform(0.25, 0.6)
        sides = [(square, beside[way]) for square, beside in grid.items() for way in "NE" if way in beside]
        walls = tuple(side for side in sides if rng.random() < share)
        yield Maze.from_plan(Plan(width, height, walls, *rng.sample(list(grid), 2)))


def test_a_maze_that_passes_is_legal_even_if_its_shortest_way_is_counted_a_third_too_long():
    verdicts = Counter()
    for maze in scribbles(Random(1), 5000):
        codes = [problem.code for problem in problems(maze)]
        assert not (codes and passes(maze, miscount=4 / 3)), maze.plan
        verdicts.update(codes or ["passes" if passes(maze) else "turned away"])
    print(verdicts)
    assert min(verdicts[code] for code in ("one-route", "mostly-forced", "few-choices", "unreachable")) > 50
    assert verdicts["turned away"] < 0.2 * (verdicts["passes"] + verdicts["turned away"])


def test_most_of_clews_own_mazes_pass():
    rng = Random(1)
    passed = sum(passes(new_maze(rng, 9, 9)) for _ in range(300))
    print(passed)
    assert passed > 200
