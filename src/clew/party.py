"""What the party modes of all games share: their size, places, and a referee that goes in steps."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import Any, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from clew.errors import IllegalError
from clew.game import Event, Fact, Match, Outcome, RefereeContext
from clew.i18n import Message, message

_T = TypeVar("_T")

PARTY = "party"
PLAYERS = range(2, 41)
#: The seat of a story line that is about nobody in particular.
NOBODY = -1


def check_players(players: int) -> None:
    """Raises `IllegalError` unless so many can play a party."""
    if players not in PLAYERS:
        raise IllegalError("party.players", fewest=PLAYERS[0], most=PLAYERS[-1], players=players)


def with_seat(by_seat: tuple[_T, ...], seat: int, value: _T) -> tuple[_T, ...]:
    """The values with one seat's replaced.

    >>> with_seat((1, 2, 3), 1, 9)
    (1, 9, 3)
    """
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])


def places_by(keys: Sequence[Any]) -> tuple[int, ...]:
    """Each seat's place from 1, given a key by which less is better. Those who are level share a place.

    >>> places_by([30, 10, 30, 40])
    (2, 1, 2, 4)
    """
    ranked = sorted(keys)
    return tuple(1 + bisect_left(ranked, key) for key in keys)


def placed(places: Sequence[int], reason: str) -> Outcome:
    """The outcome with these places. All who share the first win, unless that is everyone."""
    first = tuple(seat for seat, place in enumerate(places) if place == 1)
    return Outcome(first if len(first) < len(places) else (), reason, tuple(places))


def may_join(seat: int, players: int) -> bool:
    """Whether a seat is the next one for a latecomer, and there is room for it (P3)."""
    return seat == players and players + 1 in PLAYERS


def may_resign(event: Event, players: int) -> bool:
    """Whether an event is a resignation that B1 allows: one in a game of two."""
    return players == 2 and event in ((0, "resign", None), (1, "resign", None))


def resigned(seat: int) -> Outcome:
    """The outcome of a game of two in which a seat has resigned."""
    return placed([1 + (other == seat) for other in (0, 1)], "resigned")


def why_not_from(event: Event, players: int, over: bool) -> Message | None:
    """Why an event is illegal, for the causes that all parties share."""
    if over:
        return message("game.over")
    if event.verb == "join":
        return message("party.cannot-join", seat=event.seat, most=PLAYERS[-1])
    if event.seat not in range(players):
        return message("party.no-such-seat", seat=event.seat)
    return message("game.may-not-resign") if event.verb == "resign" else None


class Entered(Struct, frozen=True, tag_field="fact", tag="entered"):
    """The fact that a new step has begun."""

    phase: str


class PartyMatch(Match, frozen=True, kw_only=True):
    """A match that goes in steps, each of which belongs to a phase of its game."""

    phase: str
    steps_closed: int = 0

    @property
    def mode(self) -> str:
        return PARTY

    @property
    def players(self) -> int:
        raise NotImplementedError

    def may_resign(self, seat: int) -> bool:
        return not self.outcome and may_resign(Event(seat, "resign"), self.players)

    def entered(self, phase: str) -> Self:
        """The match at the start of its next step."""
        return replace(self, phase=phase, steps_closed=self.steps_closed + 1)

    def joins(self, context: RefereeContext) -> list[Fact]:
        """The events by which those who came late join (P3)."""
        return [
            f"{seat} join" for seat in range(self.players, min(self.players + context.newcomers, PLAYERS[-1]))
        ]
