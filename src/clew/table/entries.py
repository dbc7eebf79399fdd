"""What a table's log holds. These are stored, so a name or a meaning changes only with `VERSION`."""

from typing import Any, Literal, TypeAlias

import msgspec
from msgspec import Struct, field

from clew.errors import MalformedError
from clew.game import Level, PlayedBy
from clew.table.creatures import Creature

VERSION = 1

#: A player's id. For most it is a hash of the secret that their first browser keeps.
Player: TypeAlias = str
Pace: TypeAlias = Literal["slow", "normal", "fast", "instant"]
#: Whether arrivals sit down at once, wait for the host's answer, or are turned away.
Admission: TypeAlias = Literal["open", "approve", "locked"]
#: "lapsed" is for a seat that went, or changed hands, before there was an answer.
ApplicationState: TypeAlias = Literal["waiting", "granted", "refused", "lapsed"]


PausedBy: TypeAlias = Literal["host", "absence"]


class Seat(Struct, frozen=True, omit_defaults=True):
    """A place at the table. One player holds several when people share a device."""

    id: int  #: Stays the same when seats are moved or removed.
    name: str
    player: Player | None = None
    bot: Level | None = None  #: The bot that plays it: for good, or standing in for its player.
    left: bool = False  #: Its person has gone, and it is removed when the game is.
    claimant: Player | None = None  #: Only release 1.0 wrote this. A claim is now an `Application`.
    picks: dict[str, Any] = {}
    helps: bool = True  #: Whether it helps with others' turns, as a riddle's reader does.
    creature: Creature | None = None  #: None is the first that is free.
    lang: str | None = None  #: The language that it plays in, as for riddles. None if its client never said.
    page_lang: str | None = None  #: That of its player's screen, which `lang` follows when this changes.
    program: bool = False  #: Its player is a program, which never reads, deputises or is made the host.

    @property
    def person(self) -> Player | None:
        """Its player, unless that is a program."""
        return None if self.program else self.player


class Application(Struct, frozen=True, omit_defaults=True):
    """A request for a seat that someone has to answer: a claim, or an arrival that needs approval."""

    id: int
    player: Player
    kind: Literal["claim", "sit", "take"]
    seat_id: int | None = None  #: None for a new seat.
    name: str = ""
    state: ApplicationState = "waiting"
    creature: Creature | None = None
    lang: str | None = None
    program: bool = False


class Preset(Struct, frozen=True):
    """Marks a table that was opened for one prepared game, such as a challenge, and cannot be changed."""

    page: str  #: Where its player came from, and goes back to.
    listed_under: str | None = None  #: A name by which it is found among others of its kind.
    guided: bool = False  #: Its player is new, and is told what to do.


class Classroom(Struct, frozen=True, forbid_unknown_fields=True):
    """Marks a table as a class. Its host is the teacher, and nobody else ever has a host's powers."""

    #: Whether pupils type a name, which must pass a filter, or go by their creature's.
    names: Literal["filtered", "creatures"] = "filtered"


class Pair(Struct, frozen=True):
    """Pupils who were sent to a table of their own: two, or the odd one out in a three or alone."""

    code: str
    seats: tuple[int, ...]  #: Their ids at the class's table.


class PairOf(Struct, frozen=True):
    """Marks a pair's table, with the code of its class's."""

    code: str
    dismissed: bool = False  #: The teacher has called its pupils back.


class Settings(Struct, frozen=True):
    """What the host has chosen."""

    game: str
    options: dict[str, dict[str, Any]]  #: By game, so that trying the other one loses nothing.
    first: int | None = None  #: The id of the seat that goes first. None draws lots.
    pace: Pace = "normal"
    clock: int | None = None  #: The seconds for a turn.
    preset: Preset | None = field(default=None, name="occasion")
    admission: Admission = "open"
    deputy: bool = True  #: Whether someone in the game has the host's powers while the host is away.
    classroom: Classroom | None = None
    pair_of: PairOf | None = None
    minutes: int | None = None  #: A game in steps ends with the round in which they run out.
    chat: bool = True  #: False once the host has turned text messages off.


class _Change(Struct, frozen=True, tag_field="change", tag=str.lower):
    pass


class Hosted(_Change, frozen=True):
    """The host's role went to a player, or to nobody when the last person left."""

    player: Player | None


class Configured(_Change, frozen=True):
    """The settings changed."""

    settings: Settings


class Seated(_Change, frozen=True):
    """The seats changed: someone joined, left, picked or handed over."""

    seats: tuple[Seat, ...]


class Began(_Change, frozen=True):
    """A game began, among the first `players` seats."""

    players: int
    first: int
    deal: Any


class Played(_Change, frozen=True, omit_defaults=True):
    """The referee's facts, and the place in the game of the seat whose action they answer."""

    place: int | None = field(name="seat")
    facts: list[Any]
    by: PlayedBy | None = None  #: Who played in a person's name.
    details: dict[str, Any] | None = None  #: What the story adds about such a move.


class Stopped(_Change, frozen=True):
    """The game was ended with no result."""


class Cleared(_Change, frozen=True):
    """The finished game was cleared, and the table is back in its lobby."""


class Paused(_Change, frozen=True):
    """The step's clock was stopped, or with None goes on."""

    by: PausedBy | None


class StepCut(_Change, frozen=True, tag="step-cut"):
    """The host ended the step's time early."""


class ScoreReset(_Change, frozen=True, tag="score-reset"):
    """The evening's score went back to nothing."""


class Paired(_Change, frozen=True):
    """These are now the pairs of a class. None are left once the teacher has called them back."""

    pairs: tuple[Pair, ...]


class Applied(_Change, frozen=True):
    """Someone applied for a seat, in place of any earlier application of theirs."""

    application: Application


class Answered(_Change, frozen=True):
    """An application was answered or withdrawn."""

    id: int
    state: ApplicationState | Literal["withdrawn"]


class Barred(_Change, frozen=True):
    """The host removed a player, who may not sit down again."""

    player: Player
    seat_id: int
    name: str


class Readmitted(_Change, frozen=True):
    """A player who was removed may sit down again."""

    player: Player


class NameSet(_Change, frozen=True, tag="name-set"):
    """The host gave a player a name, which they keep at this table."""

    player: Player
    name: str


class Merged(_Change, frozen=True):
    """Two players' browsers were joined, and all that the table held under one id is the other's."""

    former: Player
    player: Player
    apart: bool = False  #: Both have a seat where a device plays only one, so each keeps what it has.


AccessChange: TypeAlias = Applied | Answered | Barred | Readmitted | NameSet
Change: TypeAlias = (
    Hosted
    | Configured
    | Seated
    | Began
    | Played
    | Stopped
    | Cleared
    | Paused
    | StepCut
    | ScoreReset
    | Paired
    | Merged
    | AccessChange
)


class Entry(Struct, frozen=True):
    """All that one request changed. It is committed whole or not at all."""

    version: int
    at: int  #: Milliseconds on the club's clock.
    by: Player | None
    request: str | None
    changes: tuple[Change, ...]


class _Versioned(Struct):
    version: int


encode_entry = msgspec.json.Encoder().encode
_decode_version = msgspec.json.Decoder(_Versioned).decode
_decode_entry = msgspec.json.Decoder(Entry).decode


def decode_entry(data: bytes) -> Entry:
    """An entry as it was stored. Its version is read first, since a newer one may have any shape."""
    try:
        if (version := _decode_version(data).version) != VERSION:
            raise MalformedError("table.newer-entry", version=version)
        return _decode_entry(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise MalformedError("unreadable.entry", cause=str(error)) from None
