"""Legal mazes, made at random.

A level's danger is built in, so that it holds for each maze and not only on average. A *guard* is a minotaur
that every route passes, and the number of guards fixes the chance of a knock-out. A *lurker* is one that is
easily walked round, so it costs one fight at most.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count, islice
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from clew.game import Level
from clew.grid import Square, distance
from clew.minotaur.house_rules import STANDARD_RULES, HouseRules
from clew.minotaur.mazes.carving import carve_tree, open_loops
from clew.minotaur.mazes.design_rules import MINOTAUR_SPACING, problems
from clew.minotaur.mazes.maze import STANDARD_SIZE, Maze, check_size
from clew.minotaur.run import FACES


class _Recipe(NamedTuple):
    guards: int
    lurkers: int
    strays: int  #: Minotaurs that may stand anywhere.
    #: Where the treasure may lie, from the nearest square (0) to the farthest (1).
    depth: tuple[float, float]


_RECIPES: Mapping[Level | None, _Recipe] = {
    None: _Recipe(guards=0, lurkers=0, strays=3, depth=(0.2, 1)),
    "easy": _Recipe(guards=0, lurkers=2, strays=0, depth=(0.2, 0.6)),
    "medium": _Recipe(guards=2, lurkers=1, strays=0, depth=(0.25, 0.7)),
    "hard": _Recipe(guards=4, lurkers=0, strays=0, depth=(0.55, 1)),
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
    recipe, most = _RECIPES[level], rules.most_minotaurs
    # A sheet that is too cramped for all of its guards makes do with fewer.
    guards = (max(0, min(recipe.guards, most) - tries // _TRIES_FOR_A_GUARD) for tries in count())
    maze = next(maze for number in guards for maze in _attempt(rng, width, height, number, recipe.depth))
    for _ in range(min(recipe.lurkers, most - len(maze.minotaurs))):
        maze = _with_one_more(maze, _lurking_places(rng, maze))
    for _ in range(min(recipe.strays, most - len(maze.minotaurs))):
        maze = _with_one_more(maze, _free_squares(rng, maze))
    return maze


def _attempt(rng: Random, width: int, height: int, guards: int, depth: tuple[float, float]) -> Iterator[Maze]:
    """Carves one sheet, and gives the legal mazes that a few places for the treasure make of it."""
    ways = carve_tree(rng, width, height)
    start = rng.choice(list(ways))
    sheet = Maze(width, height, ways, start)
    posts, zones = _post_guards(rng, sheet.reach(start), guards) if guards else ([], {})
    if len(posts) < guards:
        return
    open_loops(rng, ways, width, height, max(_FEWEST_LOOPS, len(ways) // _SQUARES_FOR_A_LOOP), zones)
    nearest, farthest = (round(share * len(ways)) for share in depth)
    places = list(sheet.reach(start))[nearest:farthest]
    if guards:
        places = [square for square in places if zones[square] == guards and square not in posts]
    for finish in islice(_shuffled(rng, places), _TREASURES_TRIED):
        maze = replace(sheet, finish=finish, minotaurs=frozenset(posts))
        if len(maze.shortest_route or ()) - 1 > max(FACES) and not problems(maze):  # No one roll wins.
            yield maze


def _post_guards(
    rng: Random, tree: Mapping[Square, Square | None], guards: int
) -> tuple[list[Square], dict[Square, int]]:
    """Up to that many guards along one branch, and each square's zone: how many of them bar the way to it."""
    branch = [rng.choice(list(tree)[len(tree) // 2 :])]
    while (before := tree[branch[-1]]) is not None:
        branch.append(before)
    posts: list[Square] = []
    for square in _shuffled(rng, branch[1:-2]):
        if len(posts) < guards and _apart(square, posts):
            posts.append(square)
    zones: dict[Square, int] = {}
    for square, before in tree.items():
        zones[square] = 0 if before is None else zones[before] + (square in posts)
    return posts, zones


def _lurking_places(rng: Random, maze: Maze) -> Iterator[Square]:
    """Squares at random where one more minotaur can be walked round, and spoils the way round no other."""
    lurkers = [square for square in maze.minotaurs if _has_way_round(maze, square, maze.minotaurs)]
    for square in _free_squares(rng, maze):
        if all(_has_way_round(maze, lurker, maze.minotaurs | {square}) for lurker in (square, *lurkers)):
            yield square


def _has_way_round(maze: Maze, square: Square, shut: frozenset[Square]) -> bool:
    """Whether a short walk that keeps off the shut squares joins any two sides of a square."""
    doors = set(maze.ways[square].values())
    for door in doors:
        reached = {door}
        for _ in range(_LONGEST_WAY_ROUND):
            reached |= {onward for here in reached for onward in maze.ways[here].values()} - shut
        if not doors <= reached:
            return False
    return True


def _free_squares(rng: Random, maze: Maze) -> Iterator[Square]:
    """Squares at random where M5 and M6 allow one more minotaur."""
    for square in _shuffled(rng, maze.ways):
        if square not in (maze.start, maze.finish) and _apart(square, maze.minotaurs):
            yield square


def _with_one_more(maze: Maze, places: Iterator[Square]) -> Maze:
    return replace(maze, minotaurs=maze.minotaurs.union(islice(places, 1)))


def _apart(square: Square, minotaurs: Iterable[Square]) -> bool:
    return all(distance(square, other) >= MINOTAUR_SPACING for other in minotaurs)


def _shuffled(rng: Random, squares: Iterable[Square]) -> Iterator[Square]:
    """The squares in a random order, at a cost only for those that are taken."""
    left = list(squares)
    while left:
        yield left.pop(int(rng.random() * len(left)))
