"""What a bot is, and the levels at which a table offers one."""

from random import Random
from typing import Any, Literal, Protocol, TypeAlias, get_args

from clew.game.view import Action, View

Level: TypeAlias = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


class Bot(Protocol):
    """A player that sees only its view."""

    def choose(self, view: Any) -> Action:
        """One of the view's actions."""


class RandomBot:
    """Takes any action on offer."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def choose(self, view: View) -> Action:
        return self.rng.choice(view.actions)
