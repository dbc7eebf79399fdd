"""What a player may ask of a table. Seats are named by their id, and in `Act` by their place in the game."""

from typing import Annotated, Any, TypeAlias

from msgspec import UNSET, Meta, Struct, UnsetType, field

from clew.game import Action, Level
from clew.table.creatures import Creature
from clew.table.entries import Admission, Classroom, Pace

LanguageCode: TypeAlias = Annotated[str, Meta(pattern="^[a-z]{2,3}$", max_length=3)]


class _Request(Struct, frozen=True, kw_only=True, tag_field="type", tag=str.lower):
    #: Made up by the sender. A request that is sent again acts once.
    id: Annotated[str, Meta(min_length=1, max_length=64)]
    #: The view's `began`. With it, a request that was held up cannot act on a later game.
    began: int | None = None


class Act(_Request, frozen=True):
    """Play: answer a seat's prompt with one of its actions."""

    prompt: int
    action: Action


class Draft(_Request, frozen=True):
    """Save an unfinished answer to a prompt, to be used if the clock runs out. It is not logged."""

    prompt: int
    action: Action


class Say(_Request, frozen=True):
    """Send the table a short text message. It is not logged."""

    text: str


class Sit(_Request, frozen=True):
    """Take a new seat. A player who has one already adds someone on the same device."""

    name: str
    creature: Creature | None = None  #: If it is taken, the seat gets another.
    lang: LanguageCode | None = None  #: Of the player's screen.
    program: bool = False  #: No person plays the seat.


class Take(_Request, frozen=True):
    """Take over a bot's seat."""

    seat_id: int = field(name="seat")
    name: str
    lang: LanguageCode | None = None


class Rename(_Request, frozen=True):
    """Change the name on your seat."""

    seat_id: int = field(name="seat")
    name: str


class Prefer(_Request, frozen=True):
    """Choose your seat's creature, or whether it helps with others' turns, as a riddle's reader does."""

    seat_id: int = field(name="seat")
    helps: bool | None = None
    creature: Creature | None = None


class Language(_Request, frozen=True):
    """Choose the language that your seat plays in, at any time. It counts from the next card."""

    seat_id: int = field(name="seat")
    lang: LanguageCode
    of_page: bool = False  #: The screen is now in this language, and so the player did not have to choose it.


class Pick(_Request, frozen=True):
    """Choose something for your seat in the lobby, such as a board."""

    seat_id: int = field(name="seat")
    picks: dict[str, Any]


class Resign(_Request, frozen=True):
    """Give up the game."""

    seat_id: int = field(name="seat")


class Leave(_Request, frozen=True):
    """Give up all your seats, and the host's role."""


class Remove(_Request, frozen=True):
    """Give up one of your seats, or as the host free anyone's."""

    seat_id: int = field(name="seat")


class Bot(_Request, frozen=True):
    """As the host, add a bot, set a bot's level, or have one stand in for a seat's player."""

    level: Level
    seat_id: int | None = field(default=None, name="seat")


class Resume(_Request, frozen=True):
    """Take your seat back from a bot that stands in, or as the host hand it back."""

    seat_id: int = field(name="seat")


class Claim(_Request, frozen=True):
    """From another browser, ask for a seat that is yours."""

    seat_id: int = field(name="seat")


class Grant(_Request, frozen=True):
    """As the host, or a claimed seat's player, answer an application or else a seat's oldest claim."""

    granted: bool
    seat_id: int | None = field(default=None, name="seat")
    application: int | None = None


class Withdraw(_Request, frozen=True):
    """Take back your application for a seat, or clear its answer."""


class Readmit(_Request, frozen=True):
    """As the host, let someone who was removed from a seat sit down again."""

    seat_id: int = field(name="seat")


class Promote(_Request, frozen=True):
    """As the host, move a seat one place up the order."""

    seat_id: int = field(name="seat")


class Configure(_Request, frozen=True):
    """As the host, change some settings, or as any player the pace. Options overlay those that stand."""

    game: str | UnsetType = UNSET
    options: dict[str, Any] | UnsetType = UNSET
    first: int | UnsetType | None = UNSET
    pace: Pace | UnsetType = UNSET
    clock: Annotated[int, Meta(ge=1, le=30 * 24 * 60 * 60)] | UnsetType | None = UNSET
    admission: Admission | UnsetType = UNSET
    deputy: bool | UnsetType = UNSET
    chat: bool | UnsetType = UNSET
    classroom: Classroom | UnsetType | None = UNSET
    minutes: Annotated[int, Meta(ge=1, le=240)] | UnsetType | None = UNSET


class Start(_Request, frozen=True):
    """As the host, start the game."""


class Direct(_Request, frozen=True):
    """As the host of a party: "pause", "resume", "end-step", or one of the game's own verbs for a host."""

    verb: Annotated[str, Meta(max_length=40)]
    value: Any = None
    step: int | None = None  #: With it, the request is stale once that step has closed.


class Stop(_Request, frozen=True):
    """As the host, end the game with no result."""


class Rematch(_Request, frozen=True):
    """As the host, play again. The next seat goes first."""

    game: str | None = None  #: Another game to play instead. After a party, it is a party too.


class ResetScore(_Request, frozen=True, tag="reset-score"):
    """As the host, start the evening's score afresh."""


class Lobby(_Request, frozen=True):
    """As the host, put a finished game away and prepare one of either kind."""

    game: str


Request: TypeAlias = (
    Act
    | Sit
    | Take
    | Rename
    | Pick
    | Resign
    | Leave
    | Remove
    | Bot
    | Resume
    | Claim
    | Grant
    | Withdraw
    | Readmit
    | Prefer
    | Language
    | Promote
    | Configure
    | Start
    | Direct
    | Stop
    | Rematch
    | Lobby
    | ResetScore
)
