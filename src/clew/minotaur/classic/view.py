"""What a screen may know of a game of Minotaur."""

from clew import game
from clew.grid import Square
from clew.minotaur.classic.rules import Mode
from clew.minotaur.explorer_map import Map
from clew.minotaur.house_rules import HouseRules
from clew.minotaur.mazes.plan import Plan


class View(game.View, frozen=True, gc=False):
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
    take_back: game.Action | None = None  #: Takes back this seat's maze. Nobody waits for it.
    taken_back: Plan | None = None  #: The maze that this seat took back, to go on drawing.
