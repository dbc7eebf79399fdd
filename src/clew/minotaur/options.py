"""The options that the host of a Minotaur table chooses, and the mazes that are dealt for them."""

from collections.abc import Callable
from random import Random
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from clew.game import Level
from clew.minotaur.classic.referee import Deal
from clew.minotaur.classic.rules import Mode
from clew.minotaur.formats.write_text import write_drawing
from clew.minotaur.house_rules import STANDARD_RULES, HouseRules
from clew.minotaur.mazes.generator import new_maze
from clew.minotaur.mazes.maze import STANDARD_SIZE, Maze, check_size


class Options(Struct, frozen=True, forbid_unknown_fields=True):
    """What the host of a table chooses."""

    mode: Mode | Literal["party"] = "race"
    width: int = STANDARD_SIZE
    height: int = STANDARD_SIZE
    house_rules: HouseRules = STANDARD_RULES
    dealt: bool = False  #: Clew draws the mazes, as it always does for a lone explorer.
    level: Level | None = None  #: Clew draws the mazes, and they are of this level.
    heats: Annotated[int, Meta(ge=1, le=40)] | None = None  #: In a party. None goes by the number of mazes.

    def __post_init__(self) -> None:
        check_size(self.width, self.height)

    def new_maze(self, rng: Random) -> Maze:
        """A maze of this size and level, which is legal under these house rules."""
        return new_maze(rng, self.width, self.height, self.level, self.house_rules)

    def new_table_maze(self, rng: Random) -> Maze:
        """A maze for people to play at a table.

        With no level on a small sheet it is the longest of a few easy mazes, since a short one ends too soon.
        """
        if self.level or self.width * self.height > STANDARD_SIZE**2:
            return self.new_maze(rng)
        easy = replace(self, level="easy")
        return max((easy.new_maze(rng) for _ in range(4)), key=lambda maze: len(maze.shortest_route or ()))

    def deal(self, players: int, first: int, draw: Callable[[], Maze]) -> Deal:
        """A deal, with a maze from `draw` for each seat unless the players are to draw their own."""
        assert self.mode != "party"
        dealt = self.dealt or self.level or players == 1
        drawings = tuple(write_drawing(draw()) for _ in range(players)) if dealt else ()
        return Deal(players, first, self.mode, self.width, self.height, self.house_rules, drawings)
