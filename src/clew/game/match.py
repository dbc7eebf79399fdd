"""The referee around a position, who turns actions into facts and knows what each seat may see."""

from collections.abc import Mapping, MutableMapping, Sequence
from random import Random, SystemRandom
from typing import Any, ClassVar, Self, TypeAlias

from msgspec import Struct, field
from msgspec.structs import replace

from clew.errors import IllegalError
from clew.game.bots import Level
from clew.game.position import STOPPED, Event, Outcome
from clew.game.story import PlayedBy, Story, add_line
from clew.game.view import Action, Choices, View
from clew.i18n import OneOf, excerpt

#: Something that happened in a match: an event as text, or a tagged struct of that game's own.
Fact: TypeAlias = Any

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
    documents: tuple[str, ...] = ()  #: The keys of those that closing it needs.
    slow: bool = False  #: Whether closing it may hold up other tables, or read further documents.


class RefereeContext(Struct, frozen=True):
    """What a referee needs beyond the match: dice, which seats are bots or away, and stored documents."""

    dice: Random = field(default_factory=SystemRandom)
    bots: Mapping[int, Level] = {}
    away: frozenset[int] = frozenset()
    documents: MutableMapping[str, bytes] = {}  #: Such as a pack. What the referee writes here is stored.
    unwilling: frozenset[int] = frozenset()  #: The seats that do not help with others' turns.
    elapsed: int = 0  #: The milliseconds since the step began.
    #: Of each person's seat, or seat to be. None if it has not said.
    languages: Mapping[int, str | None] = {}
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
        """Which of all its seats acts next, for a program that plays them all. None if none of them can."""
        return next(filter(self.actions, seats), None)

    def changes_since(self, before: Self, seats: Sequence[int]) -> Mapping[str, Any] | None:
        """The fields of a view that differ from an earlier match's, but for the story. None sends it whole.

        It is asked only while the game goes on, and must be None if `may_resign` has changed. A struct or a
        mapping is merged into the old value, and anything else replaces it.
        """
        return None

    def actions(self, seat: int) -> tuple[Action, ...]:
        """What a seat may do now. The game waits for one of them."""
        events = () if self.outcome else self.position.legal()
        return Choices.of((event for event in events if event.seat == seat), self.chance_verbs).actions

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
