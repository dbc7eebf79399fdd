"""What a seat is shown, and the actions that it is offered."""

from functools import cache, lru_cache
from typing import Any

from msgspec import Struct

from clew.game.position import Event, Outcome
from clew.game.story import Story


class Action(Struct, frozen=True, omit_defaults=True):
    """What a seat asks the referee for: "roll", "my guess is...", "here is my maze".

    A view lists the actions on offer. Where the value is the player's own to make up, it is listed without.
    """

    seat: int
    verb: str
    value: Any = None


@lru_cache(maxsize=16_384)
def actions_for(events: tuple[Event, ...]) -> tuple[Action, ...]:
    """Events that a seat may choose among, as actions."""
    return tuple(Action(*event) for event in events)


@cache
def offer(seat: int, *verbs: str) -> tuple[Action, ...]:
    """A seat's actions with these verbs, each without a value."""
    return tuple(Action(seat, verb) for verb in verbs)


class View(Struct, frozen=True):
    """What one screen may know. Each game adds its own fields."""

    seat: int | None  #: Whose point of view it is. None for a spectator.
    actions: tuple[Action, ...]
    story: Story
    outcome: Outcome | None
