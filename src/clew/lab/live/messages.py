"""The parts of a server's messages that a bot's seat needs. Other keys and types are ignored."""

from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from clew.enigma.classic.view import View as EnigmaView
from clew.enigma.party.view import View as EnigmaPartyView
from clew.errors import MalformedError
from clew.game import View
from clew.minotaur.classic.view import View as MinotaurView
from clew.minotaur.party.view import View as MinotaurPartyView
from clew.parsing import shortened
from clew.party import PARTY

T = TypeVar("T")

#: By game: the view of a classic game, and that of a party.
_VIEW_TYPES: dict[str, tuple[type[View], type[View]]] = {
    "enigma": (EnigmaView, EnigmaPartyView),
    "minotaur": (MinotaurView, MinotaurPartyView),
}


class Reply(Struct, frozen=True):
    """Any message, read as what became of a request."""

    type: str
    id: str | None = None
    message: str = ""
    code: str = ""


class Seat(Struct, frozen=True):
    """A seat at the table."""

    name: str
    yours: bool
    program: bool  #: It is required, since a server without it would take the bot for a person.


class Application(Struct, frozen=True):
    """The bot's own request for a seat, where the host approves arrivals."""

    state: str


class Access(Struct, frozen=True):
    """Whether the bot is let in."""

    barred: bool
    own: Application | None


class Step(Struct, frozen=True):
    """The step that a party is at."""

    paused: str | None


class Table(Struct, frozen=True):
    """The table, as the bot's seat sees it."""

    code: str
    game: str
    began: int
    seats: list[Seat]
    players: int
    prompts: list[int]
    access: Access
    step: Step | None
    play: dict[str, Any] | None

    @property
    def place(self) -> int | None:
        """The index of the bot's seat, if it has one."""
        return next((place for place, seat in enumerate(self.seats) if seat.yours), None)

    def game_view(self) -> View:
        """The game, in the type that a simulation would give a bot."""
        assert self.play is not None
        if self.game not in _VIEW_TYPES:
            raise MalformedError(f"This Clew does not know the game {self.game!r:.40}.")
        return read(self.play, _VIEW_TYPES[self.game][self.play.get("mode") == PARTY])


def read(message: str | bytes | dict[str, Any], shape: type[T]) -> T:
    """A message, or a part of one, as a typed value."""
    try:
        if isinstance(message, dict):
            return msgspec.convert(message, shape)
        return msgspec.json.decode(message, type=shape)
    except msgspec.DecodeError as error:
        raise MalformedError(
            f"The server's messages cannot be read, so it may run another version of Clew. {shortened(error)}"
        ) from None
