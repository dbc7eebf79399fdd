"""Which walls to take down so that a maze meets M2 to M4.

A sheet with no inner wall meets them all, so taking walls down always gets there in the end.
"""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from random import Random

from msgspec.structs import replace

from clew.grid import Square, neighbours
from clew.minotaur.house_rules import HouseRules
from clew.minotaur.mazes.design_rules import FEWEST_CHOICES, forced_steps, problems
from clew.minotaur.mazes.maze import Maze

#: Two squares side by side, in either order.
_Step = tuple[Square, Square]

#: The shares of the forced steps that a new way may go round. With 0 it goes round a single step.
_STRETCHES = (1, 0.75, 0.5, 0.34, 0.2, 0)
_PLACES_FOR_A_STRETCH = 4
_WALLS_TRIED = 20
#: More than the walls of any sheet.
_HUGE_COST = 10_000


def open_walls(maze: Maze, rules: HouseRules, rng: Random) -> Maze:
    """Removes just enough walls to meet M2 to M4, so that none could be put back. Both ends must be set."""
    opened = [] if maze.shortest_route else _walls_for_a_route(maze, (), rng)
    while short := shortfall(sheet := _without(maze, opened), rules):
        opened += _best_opening(sheet, short, rules, rng)
    while needless := next(_needless_openings(maze, opened, rules), None):
        opened.remove(needless)
    return _without(maze, opened)


def shortfall(maze: Maze, rules: HouseRules) -> int:
    """A score of how far a maze is from meeting M2 to M4. It is 0 if it does."""
    short = 0
    for problem in problems(replace(maze, minotaurs=frozenset()), rules):
        if problem.code == "unreachable":
            short += _HUGE_COST
        elif problem.code == "few-choices":
            short += FEWEST_CHOICES - len(problem.squares)
        else:
            short += 1 if rules.free_design else 3 * len(problem.steps) - 2 * _length(maze)
    return short


def _best_opening(maze: Maze, short: int, rules: HouseRules, rng: Random) -> list[_Step]:
    """The walls to remove next: those that cut the shortfall most per wall, then leave the longest route."""

    def score(walls: list[_Step]) -> tuple[float, int]:
        sheet = _without(maze, walls)
        return (short - shortfall(sheet, rules)) / len(walls), _length(sheet)

    joined = maze.reach(maze.start or "A1")
    grid = neighbours(maze.width, maze.height)
    walls = [(one, other) for one in joined for other in grid[one].values() if _is_wall(maze, one, other)]
    tried = [[wall] for wall in rng.sample(walls, min(_WALLS_TRIED, len(walls)))]
    tried += [_walls_for_a_route(maze, stretch, rng) for stretch in _stretches(forced_steps(maze))]
    return max(tried, key=score)


def _stretches(forced: list[_Step]) -> Iterator[list[_Step]]:
    """Runs of forced steps, long and short, from all along the route."""
    for length in sorted({int(share * (len(forced) - 1)) + 1 for share in _STRETCHES} if forced else ()):
        places = len(forced) - length + 1
        for first in range(0, places, places // _PLACES_FOR_A_STRETCH + 1):
            yield forced[first : first + length]


def _walls_for_a_route(maze: Maze, stretch: Sequence[_Step], rng: Random) -> list[_Step]:
    """The fewest walls whose removal opens a route that uses as little of the stretch as possible."""
    assert maze.start is not None
    grid, avoided = neighbours(maze.width, maze.height), set(stretch)
    reached: set[Square] = set()
    queue: list[tuple[float, Square, list[_Step]]] = [(0, maze.start, [])]
    while True:
        cost, square, walls = heappop(queue)
        if square == maze.finish:
            return walls
        if square in reached:
            continue
        reached.add(square)
        for side, onward in grid[square].items():
            if onward in reached:
                continue
            if side in maze.ways[square]:
                heappush(queue, (cost + _HUGE_COST * ((square, onward) in avoided), onward, walls))
            else:  # The jitter breaks ties at random.
                heappush(queue, (cost + 1 + rng.random() / _HUGE_COST, onward, [*walls, (square, onward)]))


def _needless_openings(maze: Maze, opened: list[_Step], rules: HouseRules) -> Iterator[_Step]:
    """The removed walls that could each be put back without breaking a rule."""
    for wall in opened:
        if not shortfall(_without(maze, [other for other in opened if other != wall]), rules):
            yield wall


def _without(maze: Maze, walls: Sequence[_Step]) -> Maze:
    """The maze with these walls removed."""
    grid, ways = neighbours(maze.width, maze.height), dict(maze.ways)
    for wall in walls:
        for one, other in wall, wall[::-1]:
            ways[one] = {side: to for side, to in grid[one].items() if to == other or side in ways[one]}
    return replace(maze, ways=ways)


def _is_wall(maze: Maze, one: Square, other: Square) -> bool:
    return other not in maze.ways[one].values()


def _length(maze: Maze) -> int:
    return len(maze.shortest_route or ()) - 1
