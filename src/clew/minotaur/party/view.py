"""What a screen may know of a party of Minotaur. In a heat only the designer sees the maze and paths."""

from typing import Literal, TypeAlias

from msgspec import Struct

from clew import game
from clew.grid import Square
from clew.minotaur.explorer_map import Map
from clew.minotaur.house_rules import HouseRules
from clew.minotaur.mazes.plan import Plan
from clew.minotaur.run import Run

#: "ready" announces each heat, and "replay" uncovers its maze.
Phase: TypeAlias = Literal["draw", "ready", "heat", "replay"]
#: Where a seat's maze came from: handed in, its draft when time ran out, that draft fixed, or Clew.
Source: TypeAlias = Literal["handed-in", "draft", "fixed", "clew"]


class Runner(Struct, frozen=True):
    """All that others know of a run while the heat goes on (P14)."""

    state: Literal["running", "finished", "unfinished"]
    turns: int
    knockbacks: int


class Turn(Struct, frozen=True):
    """One turn of a run, for the replay."""

    steps: tuple[Square, ...]
    fights: tuple[int, ...]  #: The face of each. Only the last can be a knock-back.
    end: Square  #: Where it left the runner.


class Replay(Struct, frozen=True):
    """A heat that is over. The tuples are by seat, and the designer has no turns."""

    turns: tuple[tuple[Turn, ...], ...]
    points: tuple[int, ...]
    route: tuple[Square, ...]  #: A shortest one.


class View(game.View, frozen=True):
    """A party of Minotaur as one screen sees it. The tuples are by seat."""

    mode: Literal["party"]
    width: int
    height: int
    rules: HouseRules
    dealt: bool  #: Whether Clew drew the mazes.
    stage: Phase
    drawing: tuple[bool, ...]  #: Who is still drawing.
    heat: int  #: From 1. It is 0 while the mazes are drawn.
    designers: tuple[int | None, ...]  #: By heat. None for one of Clew's mazes.
    runners: tuple[Runner | None, ...]  #: None for the designer.
    maps: tuple[Map | None, ...]  #: This seat's own, or for the designer everyone's.
    maze: Plan | None  #: This heat's: for its designer, and in the replay for everyone.
    replay: Replay | None
    points: tuple[int, ...]
    places: tuple[int, ...]
    own_maze: Plan | None = None  #: The one that this seat handed in.
    own_source: Source | None = None
    take_back: game.Action | None = None  #: Takes back this seat's maze. Nobody waits for it.
    taken_back: Plan | None = None  #: The maze that this seat took back, to go on drawing.


def runner_of(run: Run) -> Runner:
    """A run as the others see it."""
    state: Literal["finished", "unfinished"] = "finished" if run.stage == "finished" else "unfinished"
    return Runner("running" if run.under_way else state, run.turns, run.knockbacks)
