"""A maze that is being drawn: its cursor, its changes, and undoing them."""

from collections.abc import Callable
from random import Random
from typing import Literal, TypeAlias

from msgspec.structs import replace

from clew.errors import IllegalError
from clew.grid import Direction, Square, neighbours, square_at
from clew.minotaur.bots.quick_rating import QuickRating, quick_rating
from clew.minotaur.house_rules import HouseRules
from clew.minotaur.mazes.design_rules import end_problems, problems
from clew.minotaur.mazes.generator import new_maze
from clew.minotaur.mazes.maze import Maze
from clew.minotaur.mazes.plan import Plan
from clew.minotaur.mazes.repair import repair

Figure: TypeAlias = Literal["start", "finish", "minotaur"]


class Draft:
    """A maze, legal or not. Each new state goes to `keep`. A refused change raises `IllegalError`."""

    def __init__(self, plan: Plan, rules: HouseRules, keep: Callable[[Plan], None]) -> None:
        self._rules, self._keep = rules, keep
        self._undone: list[Plan] = []
        self._earlier: list[Plan] = []
        self._grid = neighbours(plan.width, plan.height)
        self.cursor: Square = plan.start or square_at(plan.height // 2, plan.width // 2)
        self.wall_next = False  #: Whether the next arrow draws a wall, and does not move the cursor.
        self.rating: QuickRating | None = None  #: Of the maze as it stands, once it is asked for.
        self._load(plan)

    @property
    def figures(self) -> dict[Square, Figure]:
        """What stands on each square that is not empty."""
        plan = self.maze.plan
        ends: dict[Square | None, Figure] = {plan.start: "start", plan.finish: "finish"}
        found: dict[Square, Figure] = dict.fromkeys(plan.minotaurs, "minotaur")
        return found | {square: figure for square, figure in ends.items() if square}

    def arrow(self, side: Direction) -> None:
        """Moves the cursor, or draws a wall if one was asked for."""
        if self.wall_next:
            self.toggle_wall(side)
        else:
            self.cursor = self._grid[self.cursor].get(side, self.cursor)

    def ask_for_wall(self) -> None:
        """Makes the next arrow a wall, for terminals that do not report Shift with an arrow."""
        self.wall_next = not self.wall_next

    def toggle_wall(self, side: Direction) -> None:
        """Draws or erases the wall on one side of the cursor."""
        self.wall_next = False
        if not (other := self._grid[self.cursor].get(side)):
            raise IllegalError("terminal.minotaur.editor.edge")
        wall = (self.cursor, other) if side in "NE" else (other, self.cursor)
        self._change(replace(self.maze.plan, walls=tuple({*self.maze.plan.walls} ^ {wall})))

    def place(self, figure: Figure) -> None:
        """Moves the start or the treasure to the cursor, or adds or removes a minotaur there."""
        plan, there = self.maze.plan, self.figures.get(self.cursor, figure)
        if there != figure:
            raise IllegalError("editor.taken", figure=there, square=self.cursor)
        if figure == "minotaur":
            self._change(replace(plan, minotaurs=tuple({*plan.minotaurs} ^ {self.cursor})))
        else:
            self._change(replace(plan, **{figure: self.cursor}))

    def clear(self) -> None:
        """Starts from a blank sheet."""
        self._change(Plan(self.maze.width, self.maze.height))

    def fix(self) -> None:
        """Makes the maze legal, with a small change."""
        self._change(repair(self.maze, self._rules, Random()).plan)

    def generate(self) -> None:
        """Replaces the maze with one of Clew's."""
        self._change(new_maze(Random(), self.maze.width, self.maze.height, rules=self._rules).plan)

    def rate(self) -> None:
        """Has a bot try the maze."""
        if end_problems(self.maze):
            raise IllegalError("editor.meter.waiting")
        self.rating = quick_rating(self.maze, self._rules)

    def undo(self) -> None:
        """Takes back the latest change, if there is one."""
        self._go_to_last_of(self._earlier, self._undone)

    def redo(self) -> None:
        """Makes the latest undone change again, if there is one."""
        self._go_to_last_of(self._undone, self._earlier)

    def _change(self, plan: Plan) -> None:
        if Maze.from_plan(plan) != self.maze:
            self._undone = [plan]
            self.redo()

    def _go_to_last_of(self, source: list[Plan], history: list[Plan]) -> None:
        if source:
            history.append(self.maze.plan)
            self._load(source.pop())
            self._keep(self.maze.plan)

    def _load(self, plan: Plan) -> None:
        self.maze = Maze.from_plan(plan)
        self.problems = problems(self.maze, self._rules)
        self.rating = None
        self.wall_next = False
