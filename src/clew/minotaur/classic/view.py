"""What a screen may know of a game of Minotaur."""

from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from clew import game
from clew.grid import Square
from clew.minotaur.classic.rules import Mode
from clew.minotaur.house_rules import HouseRules
from clew.minotaur.mazes.maze import Plan
from clew.minotaur.run import Run, Stage


class Map(Struct, frozen=True):
    """What an explorer has found out. Everyone may know it, since the other player drew the maze."""

    thread: tuple[Square, ...]  #: From the start to where the explorer stands.
    seen: dict[Square, str]  #: The open sides of each square, such as "NE", in the order of first entry.
    minotaurs: tuple[Square, ...]  #: Those that were met.
    passed: tuple[Square, ...]  #: Those that no longer stop the explorer.
    finish: Square | None
    stage: Stage
    roll: int
    steps_left: int
    turns: int
    knockbacks: int

    def since(self, before: "Map") -> "Map":
        """This map without the squares that an earlier one had seen."""
        latest = islice(reversed(self.seen), len(self.seen) - len(before.seen))
        return replace(self, seen={square: self.seen[square] for square in latest})


class View(game.View, frozen=True):
    """A game of Minotaur as one screen sees it. The tuples are by seat."""

    mode: Mode
    width: int
    height: int
    rules: HouseRules
    drawing: tuple[bool, ...]  #: Who is still drawing.
    turn: int | None
    maps: tuple[Map, ...]  #: Empty until the mazes are drawn.
    keys: tuple[Plan | None, ...]  #: The whole maze that each seat explores, where this screen may know it.
    routes: tuple[tuple[Square, ...], ...] = ()  #: Each maze's shortest route, once the game is over.
    dealt: bool = False  #: Whether the mazes were handed out, and not drawn by these players.


def map_of(run: Run) -> Map:
    """A run as its explorer knows it (M7)."""
    maze, seen = run.maze, run.seen
    return Map(
        thread=run.thread,
        seen=seen,
        minotaurs=tuple(sorted(filter(seen.__contains__, maze.minotaurs))),
        passed=tuple(sorted(run.passed)),
        finish=maze.finish if run.rules.treasure_shown or maze.finish in seen else None,
        stage=run.stage,
        roll=run.roll,
        steps_left=run.steps_left,
        turns=run.turns,
        knockbacks=run.knockbacks,
    )
