"""The contract that every game meets.

A game has two levels. A `Position` is the rules alone: events in, position out. A `Match` is the referee
around it, who turns what a seat asks for into facts, and knows what each seat may see.

Inside a game, a seat is its number in the order of play, from 0. A table calls that its *place*.
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, MutableMapping, Sequence
from functools import cache, lru_cache
from random import Random, SystemRandom
from typing import Any, ClassVar, Literal, NamedTuple, Protocol, Self, TypeAlias, get_args

from msgspec import Struct, field
from msgspec.structs import replace

from clew.errors import IllegalError, MalformedError
from clew.i18n import Message, OneOf, excerpt

Level: TypeAlias = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)

#: Who made a move in a person's name.
PlayedBy: TypeAlias = Literal["clock", "stand-in"]

#: Something that happened in a match: an event as text, or a tagged struct of that game's own.
Fact: TypeAlias = Any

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


class StoryLine(Struct, frozen=True, omit_defaults=True):
    """One line of the story that everyone may know. Its number lets a screen tell it exactly once."""

    number: int
    seat: int
    kind: str
    details: dict[str, Any] = {}
    played_by: PlayedBy | None = None


Story: TypeAlias = tuple[StoryLine, ...]
_STORY_LENGTH = 16


def add_line(story: Story, seat: int, kind: str, **details: Any) -> Story:
    """The story with one more line. Only its latest lines are kept."""
    line = StoryLine(story[-1].number + 1 if story else 0, seat, kind, details)
    return (*story[1 - _STORY_LENGTH :], line)


class View(Struct, frozen=True):
    """What one screen may know. Each game adds its own fields."""

    seat: int | None  #: Whose point of view it is. None for a spectator.
    actions: tuple[Action, ...]
    story: Story
    outcome: Outcome | None


#: Documents whose keys start so belong to everyone. The rest are the host's own.
SHARED_PREFIX = "shared/"


#: An action that was taken for a person who ran out of time, and details of it for the story.
FinishedDraft: TypeAlias = tuple[Action, dict[str, Any]]


class Step(Struct, frozen=True):
    """A stretch of a game in which everybody acts at once, against one clock."""

    number: int
    clocks: float = 0  #: How many times the table's clock it lasts. 0 if nobody acts in it.
    seconds: float = 0  #: How long it lasts at a normal pace if nobody acts in it.
    drafts: bool = False  #: Whether closing it needs the finished drafts of those who have not acted.


class RefereeContext(Struct, frozen=True):
    """What a referee needs beyond the match: dice, which seats are bots or away, and stored documents."""

    dice: Random = field(default_factory=SystemRandom)
    bots: Mapping[int, Level] = {}
    away: frozenset[int] = frozenset()
    documents: MutableMapping[str, bytes] = {}  #: Such as a pack. What the referee writes here is stored.
    unwilling: frozenset[int] = frozenset()  #: The seats that do not help with others' turns.
    elapsed: int = 0  #: The milliseconds since the step began.
    languages: Mapping[
        int, str | None
    ] = {}  #: Of each person's seat, or seat to be. None if it has not said.
    host_language: str | None = None
    newcomers: int = 0  #: When a step closes: how many seats wait to join.
    finished_drafts: Sequence[FinishedDraft] = ()  #: When a step with `drafts` closes.
    time_is_up: bool = False  #: When a step closes: the game should end rather than begin another round.
    in_class: bool = False  #: No player may rule on an answer of their own.

    def can_help(self, seat: int) -> bool:
        """Whether a seat has a person who is here, and willing to help with another's turn."""
        return seat not in self.bots and seat not in self.away and seat not in self.unwilling


class Match(Struct, frozen=True, kw_only=True):
    """A game with its referee. It is immutable, and is what noting its facts in order gives.

    A game must write `view`. The defaults suit one whose facts are its events, and nobody may resign.
    """

    #: The verbs whose value is left to chance. A seat asks for the verb, and the dice pick a legal event.
    chance_verbs: ClassVar[frozenset[str]] = frozenset({"roll"})

    position: Any  #: The game's `Position`. None while the game is still being prepared.
    story: Story = ()
    cut_short: Outcome | None = None  #: How the match ended, if not by an event of its position.

    @property
    def outcome(self) -> Outcome | None:
        """How the match ended, or None while it goes on."""
        return self.cut_short or (self.position.outcome if self.position else None)

    @property
    def mode(self) -> str:
        """Which way of playing the game this is, as results name it."""
        return "classic"

    @property
    def players(self) -> int | None:
        """How many are playing, in a game that latecomers can join."""
        return None

    @property
    def step(self) -> Step | None:
        """The step that is under way, in a game that goes in steps and not in turns."""
        return None

    def close_step(self, context: RefereeContext) -> list[Fact]:
        """The facts that end the step for all who have not acted, and begin the next."""
        raise NotImplementedError

    def decide_for_host(self, verb: str, value: Any) -> list[Fact]:
        """The facts of something that the host does during a step, with or without a seat."""
        raise IllegalError("game.not-for-the-host", verb=excerpt(verb))

    def host_view(self) -> Any:
        """What only the host is shown during a step."""
        return None

    def onlookers(self) -> tuple[int, ...]:
        """The seats whose view follows what others do in secret during a step."""
        return ()

    def rank(self, seat: int) -> int:
        """Orders the seats of a finished game: less is better. By default, by places or by winning."""
        if self.outcome and self.outcome.places:
            return self.outcome.places[seat]
        return 0 if self.outcome and seat in self.outcome.winners else 1

    def figures(self, seat: int) -> Mapping[str, int]:
        """What a result keeps of a seat's game besides its place, such as the riddles that it solved."""
        return {}

    def view(self, seats: Sequence[int]) -> View:
        """What a screen shared by these seats may show. A spectator has no seats."""
        raise NotImplementedError

    def next_in_rotation(self, seats: Sequence[int]) -> int | None:
        """Which of these seats acts next, for a program that plays them all."""
        return self.view(seats).seat

    def changes_since(self, before: Self, seats: Sequence[int]) -> Mapping[str, Any] | None:
        """The fields of a view that differ from an earlier match's, but for the story. None sends it whole.

        It is asked only while the game goes on, and must be None if `may_resign` has changed. A struct or a
        mapping is merged into the old value, and anything else replaces it.
        """
        return None

    def actions(self, seat: int) -> tuple[Action, ...]:
        """What a seat may do now. The game waits for one of them."""
        events = () if self.outcome else self.position.legal()
        own = (event for event in events if event.seat == seat)
        return tuple(dict.fromkeys(Action(*(e[:2] if e.verb in self.chance_verbs else e)) for e in own))

    def optional_actions(self, seat: int) -> tuple[Action, ...]:
        """What else a seat may do now, which nobody waits for."""
        return ()

    def decide(self, action: Action, context: RefereeContext) -> list[Fact]:
        """The facts that an action leads to. Raises `ClewError` if it is not on offer."""
        if action not in (offered := self.actions(action.seat)):
            if offered:
                raise IllegalError("game.not-on-offer", verbs=OneOf(sorted({a.verb for a in offered})))
            raise IllegalError("game.over" if self.outcome else "game.not-your-turn")
        if action.verb in self.chance_verbs:
            faces = [event for event in self.position.legal() if event[:2] == (action.seat, action.verb)]
            return [str(context.dice.choice(faces))]
        return [str(Event(action.seat, action.verb, offered[offered.index(action)].value))]

    def is_slow(self, action: Action) -> bool:
        """Like `Game.is_slow`, for what only the match shows."""
        return False

    def check_draft(self, action: Action) -> None:
        """Raises `ClewError` unless an offered action's value can be saved for `Game.finish_draft`."""
        raise IllegalError("game.no-draft")

    def with_new_lines_marked(self, before: Self, by: PlayedBy, details: Mapping[str, Any]) -> Self:
        """The match, with its story saying who really made the moves since an earlier one."""
        told = before.story[-1].number if before.story else -1
        story = tuple(
            replace(line, played_by=by, details={**line.details, **details}) if line.number > told else line
            for line in self.story
        )
        return replace(self, story=story)

    def note(self, fact: Fact) -> Self:
        """The match after a fact."""
        seat, verb, value = event = Event.parse(fact)
        story = add_line(self.story, seat, verb, value=value)
        return replace(self, position=self.position.apply(event), story=story)

    def may_resign(self, seat: int) -> bool:
        """Whether a seat may resign now."""
        return False

    def resigns_by_leaving(self, seat: int) -> bool:
        """Whether a player who leaves the table resigns. If not, a bot takes over the seat."""
        return self.may_resign(seat)

    def resign(self, seat: int) -> list[Fact]:
        """The facts of a seat resigning. Raises `IllegalError` if it may not."""
        if not self.may_resign(seat):
            raise IllegalError("game.over" if self.outcome else "game.may-not-resign")
        return [f"{seat} resign"]

    def skip_absent(self, context: RefereeContext) -> list[Fact]:
        """The facts that let a turn go on without a helper who is away, or with one who is back."""
        return []

    def seat_changed_hands(self, seat: int) -> list[Fact]:
        """The facts of a seat going to another player, who may be anyone, and so may not see its secrets."""
        return []

    def options_for_next_game(self) -> Mapping[str, Any]:
        """Changes to the table's options once this game is put away, such as how far a pack has got."""
        return {}

    def stop(self) -> Self:
        """The match, ended with no result."""
        return replace(self, cut_short=STOPPED)


class Award(Struct, frozen=True):
    """Something true and worth a laugh about how a seat played, such as being robbed most."""

    kind: str
    seat: int
    count: float  #: The figure that earned it.


class Highlights(Struct, frozen=True):
    """What the end of a game shows beside its result."""

    awards: tuple[Award, ...] = ()
    details: Any = None  #: The game's own, such as the ways that were taken.


class ReviewStep(NamedTuple):
    """One step of a review: what happened, and how things then stood. Nothing happens in the first."""

    action: Action | None
    view: View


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
    """A game as the rest of Clew knows it. Options and picks arrive as plain JSON data.

    A game must give its `name` and `match_type`, and write `start` and `seats`. The rest have defaults.
    """

    name: ClassVar[str]
    match_type: ClassVar[type[Match]]
    #: The type of this game's facts, by which a log is read back.
    facts: ClassVar[Any] = str
    #: Each bot by name, made from a source of random numbers.
    bots: ClassVar[Mapping[str, Callable[[Random], Bot]]] = {"random": RandomBot}

    #: Other ways to play, which have rules of their own, by the `mode` that options and records give.
    modes: ClassVar[Mapping[str, "Game"]] = {}
    #: The options in which such a mode differs from its game, unless the host says otherwise.
    usual_options: ClassVar[Mapping[str, Any]] = {}
    #: The keys of a seat's picks that only the host may set.
    host_picks: ClassVar[frozenset[str]] = frozenset()
    #: Whether people cannot share a device.
    one_device_each: ClassVar[bool] = False

    def for_options(self, options: Mapping[str, Any]) -> "Game":
        """The game in the mode that a table's options, or a record's setup, name."""
        mode = options.get("mode")
        return self.modes.get(mode, self) if isinstance(mode, str) else self

    @abstractmethod
    def start(self, setup: object) -> Position:
        """The first position of a record with this setup."""

    @abstractmethod
    def seats(self, options: Mapping[str, Any]) -> range:
        """How many may play."""

    def options(self, chosen: Mapping[str, Any]) -> dict[str, Any]:
        """A table's options, checked, with the defaults filled in."""
        for name in chosen:
            raise MalformedError("game.no-such-option", name=excerpt(name))
        return {}

    def pick(
        self, options: Mapping[str, Any], picks: Sequence[Mapping[str, Any]], seat: int, chosen: object
    ) -> list[dict[str, Any]]:
        """Every seat's picks, after one seat has chosen something for itself in the lobby."""
        raise IllegalError("game.nothing-to-pick")

    def preview(self, options: Mapping[str, Any], picks: Sequence[Mapping[str, Any]]) -> Any:
        """What the lobby shows of the game to come."""
        return None

    def obstacle(self, options: Mapping[str, Any], picks: Sequence[Mapping[str, Any]]) -> Message | None:
        """Why these seats cannot be dealt a game, though `seats` allows so many. None if they can."""
        return None

    def deal(
        self, options: Mapping[str, Any], picks: Sequence[Mapping[str, Any]], first: int, rng: Random
    ) -> Any:
        """All that a match begins with, in a form that a log can keep. There is one pick for each seat."""
        return {**options, "players": len(picks), "first": first}

    def match(self, deal: Any) -> Match:
        """A match before its first fact. By default a deal is a record's setup."""
        return self.match_type(position=self.start(deal))

    def lesson(self) -> tuple[int, Any]:
        """The number of players and the deal of a guided first game, in which seat 0 learns."""
        raise IllegalError("game.no-lesson")

    def bot(self, level: Level, rng: Random) -> Bot:
        """The bot that a table offers at a level."""
        return RandomBot(rng)

    def finish_draft(self, view: Any, draft: Any, rng: Random) -> FinishedDraft | None:
        """The action to take for a person who is out of time, and details of it for the story.

        `draft` is the value that they last saved for this choice, if any. None leaves the choice to a bot.
        """
        return None

    def bot_maker(self, name: str) -> Callable[[Random], Bot]:
        """What makes the bot of that name, or a `MalformedError` that lists the bots."""
        if name not in self.bots:
            raise MalformedError(
                "game.no-such-bot", game=self.name.title(), name=excerpt(name), bots=list(self.bots)
            )
        return self.bots[name]

    def review_view(self, position: Any) -> View:
        """A position with nothing hidden, as a review shows it."""
        return self.match_type(position=position).view([])

    def review_steps(self, positions: Iterator[Any], events: Sequence[Event]) -> Iterator[ReviewStep]:
        """What a review steps through, from the first position and the one after each event.

        By default each event is a step. A party has too many, so it takes everyone's together.
        """
        for action, position in zip([None, *(Action(*event) for event in events)], positions, strict=True):
            yield ReviewStep(action, self.review_view(position))

    def highlights(self, positions: Sequence[Any], events: Sequence[Event]) -> Highlights:
        """A few awards for a finished game, from its events and the positions before and after each."""
        return Highlights()

    def commentary(self, positions: Sequence[Any], events: Sequence[Event]) -> Any:
        """What a review says of a game, from its events and the positions before and after each."""
        return None

    def documents_needed(self, options: Mapping[str, Any], action: Action) -> tuple[str, ...]:
        """The keys of the documents that the referee needs in order to decide this action."""
        return ()

    def is_slow(self, options: Mapping[str, Any], action: Action) -> bool:
        """Whether deciding this action may be slow enough to hold up other tables."""
        return False

    def bot_is_slow(self, options: Mapping[str, Any], level: Level) -> bool:
        """Whether this bot may think for so long with these options that others should go first."""
        return False

    def clocks_for(self, actions: Sequence[Action]) -> int | None:
        """How many times the table's clock a seat gets for this choice. None keeps its turn's deadline."""
        return 1

    def bot_pause(self, actions: Sequence[Action]) -> float:
        """The seconds that a bot waits before one of these actions, so that people can follow."""
        return 1.0
