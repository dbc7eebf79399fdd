"""The rules alone: a position, the events that change it, and how a game ends."""

import re
from functools import lru_cache
from typing import Any, NamedTuple, Protocol, Self

from msgspec import Struct

from clew.errors import MalformedError
from clew.i18n import excerpt

_EVENT = re.compile(r"\s*([0-9]{1,9})\s+([a-z]+)(?:\s+(?:(-?[0-9]{1,9})|([A-Za-z0-9]+)))?\s*")


class Event(NamedTuple):
    """One step of a game: a seat, a verb and at most one value. A die roll is an event like any other."""

    seat: int
    verb: str
    value: int | str | None = None

    @staticmethod
    @lru_cache(maxsize=4096)
    def parse(text: str) -> "Event":
        """The event as a record spells it.

        >>> Event.parse("0 roll 4")
        Event(seat=0, verb='roll', value=4)
        """
        found = _EVENT.fullmatch(text)
        if found is None:
            raise MalformedError("game.not-an-event", text=excerpt(text))
        seat, verb, number, word = found.groups()
        return Event(int(seat), verb, word if number is None else int(number))

    def __str__(self) -> str:
        return f"{self.seat} {self.verb}" + ("" if self.value is None else f" {self.value}")


class Outcome(Struct, frozen=True, omit_defaults=True, repr_omit_defaults=True):
    """How a game ended. A draw has no winners."""

    winners: tuple[int, ...]
    reason: str
    places: tuple[int, ...] = ()  #: In a party, each seat's from 1. Those who are level share one.


STOPPED = Outcome((), "stopped")


class Position(Protocol):
    """A game at one moment, under its rules. It is immutable, and has no clock, dice or I/O."""

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""

    @property
    def turns(self) -> tuple[int, ...]:
        """How many turns each seat has begun."""

    def legal(self) -> tuple[Event, ...]:
        """Every event that could come next, each die face included. Resigning is never listed."""

    def apply(self, event: Event) -> Self:
        """The position after an event. Raises `IllegalError` or `MalformedError` for any other."""

    def setup(self) -> dict[str, Any]:
        """How the game began, as a record keeps it."""

    def standings(self) -> list[dict[str, Any]]:
        """Where each seat stands, as plain data."""
