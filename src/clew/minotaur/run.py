"""One explorer's run through one maze (M7 to M13)."""

from typing import Literal, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from clew.grid import Direction, Square
from clew.minotaur.die import WINNING_FACE
from clew.minotaur.house_rules import HouseRules
from clew.minotaur.mazes.maze import Maze

#: What the explorer does next, or how the run ended.
Stage: TypeAlias = Literal[
    "roll", "step", "fight", "finished", "knocked-out", "out-of-turns", "out-of-time", "resigned"
]
UNDER_WAY = ("roll", "step", "fight")


class Run(Struct, frozen=True, gc=False):
    """The state of one run. Its methods do not check legality: `Position` does that."""

    maze: Maze
    rules: HouseRules
    thread: tuple[Square, ...]  #: The way from the start, with every loop and dead end wound back in.
    seen: dict[Square, str]  #: The open sides of each square, in the order of first entry.
    passed: frozenset[Square] = frozenset()  #: The minotaurs that no longer stop this explorer.
    stage: Stage = "roll"
    roll: int = 0
    steps_left: int = 0
    turns: int = 0
    knockbacks: int = 0
    glint: dict[Square, int] = {}  #: What each seen square showed, if the glint is in play (P16).

    @classmethod
    def start(cls, maze: Maze, rules: HouseRules) -> Self:
        """An explorer on the start, who is shown its four sides (M7)."""
        assert maze.start is not None
        glint = {maze.start: maze.glint(maze.start)} if rules.glint else {}
        return cls(maze, rules, (maze.start,), {maze.start: maze.open_sides(maze.start)}, glint=glint)

    @property
    def square(self) -> Square:
        """Where the explorer stands."""
        return self.thread[-1]

    @property
    def under_way(self) -> bool:
        """Whether the run goes on."""
        return self.stage in UNDER_WAY

    def rolled(self, face: int) -> Self:
        """The run after a roll, which begins a turn with that many steps to take (M8)."""
        return replace(self, stage="step", roll=face, steps_left=face, turns=self.turns + 1)

    def stepped(self, direction: Direction) -> Self:
        """The run after one step, which may end on the treasure (M13) or in a fight (M9)."""
        maze, thread, seen, glint = self.maze, self.thread, self.seen, self.glint
        square = maze.ways[thread[-1]][direction]
        if square not in seen:
            thread += (square,)
            seen = {**seen, square: maze.open_sides(square)}
            if self.rules.glint:
                glint = {**glint, square: maze.glint(square)}
        elif len(thread) > 1 and thread[-2] == square:  # A step back needs no search.
            thread = thread[:-1]
        elif square in thread:
            thread = thread[: thread.index(square) + 1]
        else:
            thread += (square,)
        steps_left = self.steps_left - 1
        stage: Stage
        if square == maze.finish:
            stage, steps_left = "finished", 0
        elif square in maze.minotaurs and square not in self.passed:
            stage = "fight"
        else:
            stage = "step" if steps_left else self._stage_after_turn()
        return replace(self, thread=thread, seen=seen, stage=stage, steps_left=steps_left, glint=glint)

    def fought(self, face: int) -> Self:
        """The run after a fight: a 1 gets by (M10), and any other face is a knock-back (M11, M12)."""
        if face == WINNING_FACE:
            passed = self.passed if self.rules.minotaurs_stay else self.passed | {self.square}
            return replace(self, passed=passed, stage="step" if self.steps_left else self._stage_after_turn())
        knockbacks = self.knockbacks + 1
        return replace(
            self,
            thread=self.thread[: max(1, len(self.thread) - face)],
            stage="knocked-out" if knockbacks >= self.rules.knockback_limit else self._stage_after_turn(),
            steps_left=0,
            knockbacks=knockbacks,
        )

    def _stage_after_turn(self) -> Stage:
        return "out-of-turns" if self.turns == self.rules.turn_limit else "roll"
