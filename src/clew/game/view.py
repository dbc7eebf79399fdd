"""What a seat is shown, and the actions that it is offered."""

from collections.abc import Container, Iterable
from functools import cache, lru_cache
from typing import Any, Self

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


@lru_cache(maxsize=4096)
def actions_for(events: tuple[Event, ...]) -> tuple[Action, ...]:
    """Events that a seat may choose among, as actions."""
    return tuple(Action(*event) for event in events)


@cache
def offer(seat: int, *verbs: str) -> tuple[Action, ...]:
    """A seat's actions with these verbs, each without a value."""
    return tuple(Action(seat, verb) for verb in verbs)


class Choices(Struct, frozen=True):
    """What could come next, both as events and as the actions that are offered for them."""

    events: tuple[Event, ...] = ()
    actions: tuple[Action, ...] = ()

    @classmethod
    def of(cls, events: Iterable[Event], chance_verbs: Container[str] = ("roll",)) -> Self:
        """The choices among these events. The faces of a die are one action, with no value."""
        events = tuple(events)
        actions = (
            Action(seat, verb, None if verb in chance_verbs else value) for seat, verb, value in events
        )
        return cls(events, tuple(dict.fromkeys(actions)))


class View(Struct, frozen=True):
    """What one screen may know. Each game adds its own fields."""

    seat: int | None  #: Whose point of view it is. None for a spectator.
    actions: tuple[Action, ...]
    story: Story
    outcome: Outcome | None
