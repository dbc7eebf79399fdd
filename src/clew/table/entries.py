"""What a table's log holds. These are stored, so a name or a meaning changes only with `VERSION`."""

from typing import Any, Literal, TypeAlias

import msgspec
from msgspec import Struct, field

from clew.errors import MalformedError
from clew.game import Level

VERSION = 1

#: A player is known by a hash of the secret that their browser keeps.
Player: TypeAlias = str
Pace: TypeAlias = Literal["slow", "normal", "fast", "instant"]


class Seat(Struct, frozen=True, omit_defaults=True):
    """A place at the table. One player holds several when people share a device."""

    id: int  #: Stays the same when seats are moved or removed.
    name: str
    player: Player | None = None
    bot: Level | None = None  #: The bot that plays it: for good, or standing in for its player.
    left: bool = False  #: Its person has gone, and it is removed when the game is.
    claimant: Player | None = None  #: Someone in another browser who says that it is theirs.
    picks: dict[str, Any] = {}


class Preset(Struct, frozen=True):
    """Marks a table that was opened for one prepared game, such as a challenge, and cannot be changed."""

    page: str  #: Where its player came from, and goes back to.
    listed_under: str | None = None  #: A name by which it is found among others of its kind.
    guided: bool = False  #: Its player is new, and is told what to do.


class Settings(Struct, frozen=True):
    """What the host has chosen."""

    game: str
    options: dict[str, dict[str, Any]]  #: By game, so that trying the other one loses nothing.
    first: int | None = None  #: The id of the seat that goes first. None draws lots.
    pace: Pace = "normal"
    clock: int | None = None  #: The seconds for a turn.
    preset: Preset | None = field(default=None, name="occasion")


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


class Played(_Change, frozen=True):
    """The referee's facts, and the place in the game of the seat whose action they answer."""

    place: int | None = field(name="seat")
    facts: list[Any]


class Stopped(_Change, frozen=True):
    """The game was ended with no result."""


class Cleared(_Change, frozen=True):
    """The finished game was cleared, and the table is back in its lobby."""


Change: TypeAlias = Hosted | Configured | Seated | Began | Played | Stopped | Cleared


class Entry(Struct, frozen=True):
    """All that one request changed. It is committed whole or not at all."""

    version: int
    at: int  #: Milliseconds on the club's clock.
    by: Player | None
    request: str | None
    changes: tuple[Change, ...]


encode_entry = msgspec.json.Encoder().encode
_decoder = msgspec.json.Decoder(Entry)


def decode_entry(data: bytes) -> Entry:
    """An entry as it was stored."""
    try:
        entry = _decoder.decode(data)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise MalformedError("unreadable.entry", cause=str(error)) from None
    if entry.version != VERSION:
        raise MalformedError("table.newer-entry", version=entry.version)
    return entry
