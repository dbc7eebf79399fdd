"""A maze that a player sends to a table: its checks, and what a log keeps of it under fixed tags."""

from typing import Literal, TypeAlias

from msgspec import Struct

from clew.errors import IllegalError
from clew.game import Action
from clew.minotaur.house_rules import HouseRules
from clew.minotaur.mazes.design_rules import problems
from clew.minotaur.mazes.maze import Maze
from clew.minotaur.mazes.plan import Plan
from clew.parsing import convert

#: Where a seat's maze came from: handed in, its draft when time ran out, that draft fixed, or Clew.
Source: TypeAlias = Literal["handed-in", "draft", "fixed", "clew"]


class Designed(Struct, frozen=True, tag_field="fact", tag="designed", omit_defaults=True):
    """A seat's maze is in."""

    seat: int
    drawing: str
    source: Source = "handed-in"  #: Only a party logs another.


class TookBack(Struct, frozen=True, tag_field="fact", tag="took-back"):
    """A seat took back the maze that it had handed in."""

    seat: int


class Concealed(Struct, frozen=True, tag_field="fact", tag="concealed"):
    """A seat went to a new player, who is not shown its maze, since they could be exploring it too."""

    seat: int


def check_draft(action: Action, width: int, height: int) -> None:
    """Refuses a draft unless it is a maze of the table's size, legal or not."""
    if action.verb != "design":
        raise IllegalError("game.no-draft")
    maze_in(action.value, width, height)


def maze_in(plan: object, width: int, height: int) -> Maze:
    """The maze in a plan, legal or not, or a `Maze` itself. Refuses one that is not of the table's size."""
    if not isinstance(plan, Maze | Plan):
        plan = convert(plan, Plan, "unreadable.maze")
    maze = plan if isinstance(plan, Maze) else Maze.from_plan(plan)
    if (maze.width, maze.height) != (width, height):
        raise IllegalError("minotaur.table-size", width=width, height=height)
    return maze


def legal_maze_in(plan: object, width: int, height: int, rules: HouseRules) -> Maze:
    """The maze in a plan. Refuses one that is not of the table's size, or breaks its rules."""
    maze = maze_in(plan, width, height)
    if found := problems(maze, rules):
        raise found[0].error()
    return maze
