"""Generates legal mazes at random.

A level's danger is built in, so that it holds for each maze and not only on average. A *guard* is a minotaur
that every route passes, and the number of guards fixes the chance of a knock-out. An *avoidable* one is
easily walked round, so it costs one fight at most.

With 1, 2, 3 or 4 guards and no other minotaur, the standard fights knock any player out 5.6%, 19.7%, 39.1% or
58.4% of the time. Under a lower ``most_minotaurs`` the avoidable ones go first.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count, islice
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from clew.game import Level
from clew.grid import Square, distance
from clew.minotaur.die import FACES
from clew.minotaur.house_rules import STANDARD_RULES, HouseRules
from clew.minotaur.mazes.carving import carve_tree, open_loops
from clew.minotaur.mazes.design_rules import MINOTAUR_SPACING, problems
from clew.minotaur.mazes.maze import STANDARD_SIZE, Maze, check_size


class _LevelSettings(NamedTuple):
    guards: int
    avoidable: int
    anywhere: int  #: Minotaurs that may stand anywhere.
    #: Where the treasure may lie, from the nearest square (0) to the farthest (1).
    depth: tuple[float, float]


_LEVEL_SETTINGS: Mapping[Level | None, _LevelSettings] = {
    None: _LevelSettings(guards=0, avoidable=0, anywhere=3, depth=(0.2, 1)),
    "easy": _LevelSettings(guards=0, avoidable=2, anywhere=0, depth=(0.2, 0.6)),
    "medium": _LevelSettings(guards=2, avoidable=1, anywhere=0, depth=(0.25, 0.7)),
    "hard": _LevelSettings(guards=4, avoidable=0, anywhere=0, depth=(0.55, 1)),
}
_SQUARES_FOR_A_LOOP = 13
_FEWEST_LOOPS = 3
_LONGEST_WAY_ROUND = 11
_TREASURES_TRIED = 6
_TRIES_FOR_A_GUARD = 10_000


def new_maze(
    rng: Random,
    width: int = STANDARD_SIZE,
    height: int = STANDARD_SIZE,
    level: Level | None = None,
    rules: HouseRules = STANDARD_RULES,
) -> Maze:
    """A maze that meets M1 to M6, with every square joined to the start.

    Raises `IllegalError` for a size that M1 does not allow.
    """
    check_size(width, height)
    settings, most = _LEVEL_SETTINGS[level], rules.most_minotaurs
    # A sheet that is too cramped for all of its guards makes do with fewer.
    guards = (max(0, min(settings.guards, most) - tries // _TRIES_FOR_A_GUARD) for tries in count())
    maze = next(
        maze for number in guards for maze in _try_one_sheet(rng, width, height, number, settings.depth)
    )
    for _ in range(min(settings.avoidable, most - len(maze.minotaurs))):
        maze = _add_minotaur(maze, _avoidable_squares(rng, maze))
    for _ in range(min(settings.anywhere, most - len(maze.minotaurs))):
        maze = _add_minotaur(maze, _free_squares(rng, maze))
    return maze


def _try_one_sheet(
    rng: Random, width: int, height: int, guards: int, depth: tuple[float, float]
) -> Iterator[Maze]:
    """Carves one sheet, and gives the legal mazes that a few places for the treasure make of it."""
    ways = carve_tree(rng, width, height)
    start = rng.choice(list(ways))
    sheet = Maze(width, height, ways, start)
    guard_squares, zones = _place_guards(rng, sheet.reach(start), guards) if guards else ([], {})
    if len(guard_squares) < guards:
        return
    open_loops(rng, ways, width, height, max(_FEWEST_LOOPS, len(ways) // _SQUARES_FOR_A_LOOP), zones)
    nearest, farthest = (round(share * len(ways)) for share in depth)
    places = list(sheet.reach(start))[nearest:farthest]
    if guards:
        places = [square for square in places if zones[square] == guards and square not in guard_squares]
    for finish in islice(_shuffled(rng, places), _TREASURES_TRIED):
        maze = replace(sheet, finish=finish, minotaurs=frozenset(guard_squares))
        if len(maze.shortest_route or ()) - 1 > max(FACES) and not problems(maze):  # No one roll wins.
            yield maze


def _place_guards(
    rng: Random, tree: Mapping[Square, Square | None], guards: int
) -> tuple[list[Square], dict[Square, int]]:
    """Up to that many guards along one branch, and each square's zone: how many of them bar the way to it."""
    branch = [rng.choice(list(tree)[len(tree) // 2 :])]
    while (before := tree[branch[-1]]) is not None:
        branch.append(before)
    guard_squares: list[Square] = []
    for square in _shuffled(rng, branch[1:-2]):
        if len(guard_squares) < guards and _far_enough(square, guard_squares):
            guard_squares.append(square)
    zones: dict[Square, int] = {}
    for square, before in tree.items():
        zones[square] = 0 if before is None else zones[before] + (square in guard_squares)
    return guard_squares, zones


def _avoidable_squares(rng: Random, maze: Maze) -> Iterator[Square]:
    """Squares, in random order, where a new minotaur is avoidable and leaves the others avoidable."""
    avoidable = [square for square in maze.minotaurs if _has_way_round(maze, square, maze.minotaurs)]
    for square in _free_squares(rng, maze):
        if all(_has_way_round(maze, other, maze.minotaurs | {square}) for other in (square, *avoidable)):
            yield square


def _has_way_round(maze: Maze, square: Square, blocked: frozenset[Square]) -> bool:
    """Whether a short walk that keeps off the blocked squares joins any two sides of a square."""
    exits = set(maze.ways[square].values())
    for first in exits:
        reached = {first}
        for _ in range(_LONGEST_WAY_ROUND):
            reached |= {onward for here in reached for onward in maze.ways[here].values()} - blocked
        if not exits <= reached:
            return False
    return True


def _free_squares(rng: Random, maze: Maze) -> Iterator[Square]:
    """Squares at random where M5 and M6 allow one more minotaur."""
    for square in _shuffled(rng, maze.ways):
        if square not in (maze.start, maze.finish) and _far_enough(square, maze.minotaurs):
            yield square


def _add_minotaur(maze: Maze, places: Iterator[Square]) -> Maze:
    """The maze with a minotaur on the first of these squares, if there is one."""
    return replace(maze, minotaurs=maze.minotaurs.union(islice(places, 1)))


def _far_enough(square: Square, minotaurs: Iterable[Square]) -> bool:
    return all(distance(square, other) >= MINOTAUR_SPACING for other in minotaurs)


def _shuffled(rng: Random, squares: Iterable[Square]) -> Iterator[Square]:
    """The squares in a random order, at a cost only for those that are taken."""
    left = list(squares)
    while left:
        yield left.pop(int(rng.random() * len(left)))
