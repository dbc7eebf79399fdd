"""Legal mazes, made at random."""

from random import Random

from clew.game import Level
from clew.grid import OPPOSITE, neighbours
from clew.minotaur.design import problems
from clew.minotaur.house import STANDARD_RULES, HouseRules
from clew.minotaur.maze import STANDARD_SIZE, Maze


def new_maze(
    rng: Random,
    width: int = STANDARD_SIZE,
    height: int = STANDARD_SIZE,
    level: Level | None = None,
    rules: HouseRules = STANDARD_RULES,
) -> Maze:
    """A maze that meets M1 to M6."""
    grid = neighbours(width, height)
    squares = list(grid)
    while True:
        ways: dict[str, dict[str, str]] = {square: {} for square in grid}
        path = [rng.choice(squares)]
        while path:
            here = path[-1]
            fresh = [d for d, onward in grid[here].items() if not ways[onward] or rng.random() < 0.03]
            if not fresh:
                path.pop()
                continue
            direction = rng.choice(fresh)
            onward = ways[here][direction] = grid[here][direction]
            ways[onward][OPPOSITE[direction]] = here
            path.append(onward)
        start, finish, *minotaurs = rng.sample(squares, 2 + min(2, rules.most_minotaurs))
        maze = Maze(width, height, ways, start, finish, frozenset(minotaurs))
        if not problems(maze):
            return maze
