"""Checking a maze that a player sends to a table."""

from clew.errors import IllegalError
from clew.minotaur.house_rules import HouseRules
from clew.minotaur.mazes.design_rules import problems
from clew.minotaur.mazes.maze import Maze
from clew.minotaur.mazes.plan import Plan
from clew.parsing import convert


def maze_in(plan: object, width: int, height: int) -> Maze:
    """The maze in a plan, legal or not. Refuses one that is not of the table's size."""
    maze = Maze.from_plan(plan if isinstance(plan, Plan) else convert(plan, Plan, "unreadable.maze"))
    if (maze.width, maze.height) != (width, height):
        raise IllegalError("minotaur.table-size", width=width, height=height)
    return maze


def legal_maze_in(plan: object, width: int, height: int, rules: HouseRules) -> Maze:
    """The maze in a plan. Refuses one that is not of the table's size, or breaks its rules."""
    maze = maze_in(plan, width, height)
    if found := problems(maze, rules):
        raise found[0].error()
    return maze
