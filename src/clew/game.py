"""The contract that every game meets, and its errors.

A game has two levels. A `Position` is the rules alone: events in, position out. A `Match` is the referee
around it, who turns what a seat asks for into facts, and knows what each seat may see.
"""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, MutableMapping, Sequence
from functools import cache, lru_cache
from random import Random, SystemRandom
from typing import Any, ClassVar, Literal, NamedTuple, Protocol, Self, TypeAlias, TypeVar, get_args

import msgspec
from msgspec import Struct, field

T = TypeVar("T")

Level: TypeAlias = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)

#: Something that happened in a match: an event as text, or a tagged struct of that game's own.
Fact: TypeAlias = Any


class ClewError(Exception):
    """Input that Clew refuses. The message is written for a player."""

    def __init__(self, message: str, event: int | None = None) -> None:
        super().__init__(message)
        self.event = event  #: In a record, the number of the event at fault.


class MalformedError(ClewError):
    """The input cannot be read at all."""


class IllegalError(ClewError):
    """The input was read, and breaks a rule."""


def briefly(error: Exception) -> str:
    """A parser's complaint, without the middle of any long value that it quotes."""
    text = str(error)
    return text if len(text) <= 200 else f"{text[:100]}…{text[-99:]}"


def convert(data: object, shape: type[T], what: str) -> T:
    """Plain JSON data as a typed value, or a `MalformedError` that says where `what` is at fault."""
    try:
        return msgspec.convert(data, shape)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise MalformedError(f"{what} cannot be read: {briefly(error)}.") from None


def parse_json(text: str) -> Any:
    """The data in a JSON file, or a `MalformedError` that says where it is at fault."""
    if not text.strip():
        raise MalformedError("This is not JSON: the file is empty.")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise MalformedError(
            f"This is not JSON: {error.msg}, line {error.lineno}, column {error.colno}."
        ) from None
    except (RecursionError, ValueError):
        raise MalformedError("This JSON is nested too deeply, or has too long a number.") from None


def parse_file(text: str, shape: type[T], kind: str, version: int) -> T:
    """One of Clew's own JSON files as a typed value, if it is of the format that this Clew reads."""
    plain = parse_json(text)
    found = plain.get("format") if isinstance(plain, dict) else None
    if isinstance(found, int) and found != version:
        raise MalformedError(f"This Clew reads {kind}s of format {version}, and this one is of another.")
    return convert(plain, shape, f"The {kind}")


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
            raise MalformedError(f"{text[:40]!r} is not an event. One looks like '0 roll 4'.")
        seat, verb, number, word = found.groups()
        return Event(int(seat), verb, word if number is None else int(number))

    def __str__(self) -> str:
        return f"{self.seat} {self.verb}" + ("" if self.value is None else f" {self.value}")


class Outcome(Struct, frozen=True):
    """How a game ended. A draw has no winners."""

    winners: tuple[int, ...]
    reason: str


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
    """Actions that are listed without a value."""
    return tuple(Action(seat, verb) for verb in verbs)


class Line(Struct, frozen=True, omit_defaults=True):
    """One line of the story that everyone may know. Its number lets a screen tell it exactly once."""

    number: int
    seat: int
    kind: str
    details: dict[str, Any] = {}


Story: TypeAlias = tuple[Line, ...]
_STORY_LENGTH = 16


def tell(story: Story, seat: int, kind: str, **details: Any) -> Story:
    """The latest lines of a story, with one more."""
    return (*story[1 - _STORY_LENGTH :], Line(story[-1].number + 1 if story else 0, seat, kind, details))


class View(Struct, frozen=True):
    """What one screen may know. Each game adds its own fields."""

    seat: int | None  #: Whose point of view it is. None for a spectator.
    actions: tuple[Action, ...]
    story: Story
    outcome: Outcome | None


#: On a shelf, the keys that start so are everyone's. The rest are the host's own.
SHARED = "shared/"


class Room(Struct, frozen=True):
    """What a referee is handed: the dice, who is there, and what the host keeps between games."""

    dice: Random = field(default_factory=SystemRandom)
    bots: Mapping[int, Level] = {}
    away: frozenset[int] = frozenset()
    shelf: MutableMapping[str, bytes] = {}


class Match(Protocol):
    """A game with its referee. It is immutable, and is what noting its facts in order gives."""

    @property
    def position(self) -> Position | None:
        """The game under its rules. None while it is still being prepared."""

    @property
    def outcome(self) -> Outcome | None:
        """How the match ended, or None while it goes on."""

    @property
    def story(self) -> Story:
        """The latest that happened, as everyone may know it."""

    def actions(self, seat: int) -> tuple[Action, ...]:
        """What a seat may do now."""

    def asides(self, seat: int) -> tuple[Action, ...]:
        """What else a seat may do now, which nobody waits for."""

    def view(self, seats: Sequence[int]) -> View:
        """What a screen shared by these seats may show. A spectator has no seats."""

    def since(self, before: Self, seats: Sequence[int]) -> Mapping[str, Any] | None:
        """What to lay over an earlier view to make it this one, but for the story. None means the whole view.

        It is asked only while the game goes on, and must be None if `may_resign` has changed. A struct or a
        mapping overlays, and the rest replace.
        """

    def decide(self, action: Action, room: Room) -> list[Fact]:
        """What comes of an action. Raises `ClewError` if it is not on offer."""

    def may_resign(self, seat: int) -> bool:
        """Whether a seat may resign now. If so, leaving the table resigns. If not, a bot takes over."""

    def resign(self, seat: int) -> list[Fact]:
        """What comes of a seat resigning. Raises `IllegalError` if it may not."""

    def carry_on(self, room: Room) -> list[Fact]:
        """What it takes to go on without those who have gone away. Usually nothing."""

    def handed_over(self, seat: int) -> list[Fact]:
        """What comes of a seat going to another player, who may be anyone."""

    def note(self, fact: Fact) -> Self:
        """The match after a fact."""

    def stop(self) -> Self:
        """The match, ended with no result."""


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


class Game(ABC):
    """A game as the rest of Clew knows it. Options and picks arrive as plain JSON data."""

    name: ClassVar[str]
    #: The type of this game's facts, by which a log is read back.
    facts: ClassVar[Any]
    #: Each bot by name, made from a source of random numbers.
    bots: ClassVar[Mapping[str, Callable[[Random], Bot]]]

    @abstractmethod
    def start(self, setup: object) -> Position:
        """The first position of a record."""

    @abstractmethod
    def options(self, chosen: Mapping[str, Any]) -> dict[str, Any]:
        """A table's options, checked, with the defaults filled in."""

    @abstractmethod
    def seats(self, options: Mapping[str, Any]) -> range:
        """How many may play."""

    @abstractmethod
    def deal(
        self, options: Mapping[str, Any], picks: Sequence[Mapping[str, Any]], first: int, rng: Random
    ) -> Any:
        """All that a match begins with, in a form that a log can keep. There is one pick for each seat."""

    @abstractmethod
    def match(self, deal: Any) -> Match:
        """A match before its first fact."""

    @abstractmethod
    def bot(self, level: Level, rng: Random) -> Bot:
        """The bot that a table offers at a level."""

    @abstractmethod
    def exhibit(self, position: Any) -> View:
        """A position with nothing hidden, as a review shows it."""

    @abstractmethod
    def lesson(self) -> tuple[int, Any]:
        """The number of players and the deal of a guided first game, in which seat 0 learns."""

    def commentary(self, positions: Sequence[Any], events: Sequence[Event]) -> Any:
        """What a review says of a game, from its events and the positions before and after each."""
        return None

    def pick(
        self, options: Mapping[str, Any], picks: Sequence[Mapping[str, Any]], seat: int, chosen: object
    ) -> list[dict[str, Any]]:
        """Every seat's picks, after one seat has chosen something for itself in the lobby."""
        raise IllegalError("There is nothing to pick in this game.")

    def preview(self, options: Mapping[str, Any], picks: Sequence[Mapping[str, Any]]) -> Any:
        """What the lobby shows of the game to come."""
        return None

    def needs(self, options: Mapping[str, Any], action: Action) -> tuple[str, ...]:
        """What must be on the room's shelf for the referee to decide this action."""
        return ()

    def takes_time(self, options: Mapping[str, Any], action: Action) -> bool:
        """Whether deciding this action may be slow enough to hold up other tables."""
        return False

    def allowance(self, actions: Sequence[Action]) -> int | None:
        """How many times the table's clock a turn that begins with this choice gets. None in mid-turn."""
        return 1

    def pause(self, actions: Sequence[Action]) -> float:
        """The seconds that a bot waits before one of these actions, so that people can follow."""
        return 1.0
