"""What the rest of Clew knows of a game: its options, deals, bots and reviews."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from random import Random
from typing import Any, ClassVar

from clew.errors import IllegalError, MalformedError
from clew.game.bots import Bot, Level, RandomBot
from clew.game.match import FinishedDraft, Match
from clew.game.position import Event, Position
from clew.game.review import Highlights, ReviewStep
from clew.game.view import Action, View
from clew.i18n import Message, excerpt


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
