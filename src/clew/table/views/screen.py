"""The types of what one player's screen may know of a table. No player's id is in it."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct

from clew.game import Level, View
from clew.i18n import Message
from clew.table.creatures import Creature
from clew.table.entries import Classroom, Pace, PairOf, PausedBy
from clew.table.views.access import AccessView

Sign: TypeAlias = Literal["clap", "laugh", "wow", "think", "oops"]


class Reaction(Struct, frozen=True):
    """A silent sign from a player. It is never logged. Its id lets a screen show it once."""

    id: int
    sign: Sign


class SeatView(Struct, frozen=True):
    """A seat as everyone sees it."""

    id: int
    name: str
    bot: Level | None
    yours: bool
    host: bool
    away: bool
    free: bool  #: A latecomer may take it.
    claimed: Literal["by-you", "by-another"] | None
    left: bool  #: Its person has gone.
    awaited: bool  #: The game waits for it.
    reaction: Reaction | None
    time_left: int | None  #: Milliseconds as of this view, so that no device's own clock matters.
    helps: bool
    creature: Creature
    score: int  #: The evening's.
    place: int | None  #: In a finished game, from 1.
    lang: str | None  #: The language that it plays in.
    page_lang: str | None
    program: bool


class LobbyView(Struct, frozen=True):
    """The game to come."""

    options: dict[str, Any]
    first: int | None
    clock: int | None
    minutes: int | None
    preview: Any
    obstacle: str | None  #: Why the game cannot start yet, in English.
    obstacle_message: Message | None  #: The same, for a screen to put into its own words.


class StepView(Struct, frozen=True):
    """The step that a party is at. Its times are in milliseconds."""

    number: int
    acting: bool  #: False for a step that is only watched, such as a reveal.
    length: int
    time_left: int
    paused: PausedBy | None
    game_time_left: int | None  #: When the step began, in a game of a set number of minutes.


class PairView(Struct, frozen=True):
    """Pupils who are at a table of their own. Only they and their teacher are told its code."""

    code: str | None
    seats: tuple[int, ...]


class TableView(Struct, frozen=True, tag_field="type", tag="view"):
    """A table on one screen: its lobby, or its game."""

    code: str
    length: int
    game: str
    pace: Pace
    hosting: bool
    came_from: str | None  #: The page to go back to, at a table that was laid for one prepared game.
    guided: bool
    seats: list[SeatView]
    players: int  #: How many of the seats, from the first, are in the game.
    full: bool
    may_resign: bool
    leaving_resigns: bool
    has_record: bool
    lobby: LobbyView | None
    began: int  #: Tells one game at this table from the next.
    prompts: list[int]  #: By place in the game.
    play: View | None
    key: str  #: Goes in an invitation link as ``?key=``.
    access: AccessView
    step: StepView | None
    host_view: Any  #: The game's own, for the host of a party.
    classroom: Classroom | None
    pairs: list[PairView]
    pair_of: PairOf | None
    chat: bool  #: Whether text messages are on.
