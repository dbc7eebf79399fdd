"""Looks up games by name, and builds, reads and replays game records."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import msgspec
from msgspec import Struct

from clew.enigma.game import Enigma
from clew.errors import ClewError, MalformedError
from clew.game import Event, Fact, Game, Position
from clew.i18n import excerpt
from clew.minotaur.game import Minotaur
from clew.parsing import parse_file
from clew.party import PARTY
from clew.text import decode

GAMES: Mapping[str, Game] = {game.name: game for game in (Enigma(), Minotaur())}

RECORD_FORMAT = 1
LARGEST_RECORD = 8_000_000


def game_named(name: str) -> Game:
    """The game of that name, or a `MalformedError` that lists the games."""
    if name not in GAMES:
        raise MalformedError("game.no-such-game", name=excerpt(name), games=list(GAMES))
    return GAMES[name]


class Record(Struct, frozen=True, omit_defaults=True):
    """A self-contained game record: the boards or mazes, and every event."""

    format: int
    game: str
    setup: dict[str, Any]
    events: tuple[str, ...]
    names: Any = None
    creatures: Any = None  #: By seat, as the names are.
    stopped: Any = None  #: True if the host ended the game early.

    @property
    def rules(self) -> Game:
        """The game that was played, in its mode."""
        return game_named(self.game).for_options(self.setup)

    @property
    def is_party(self) -> bool:
        """Whether everyone played at once."""
        return self.setup.get("mode") == PARTY

    def positions(self) -> Iterator[Position]:
        """The first position and the one after each event. An error's `event` says which was at fault."""
        position = self.rules.start(self.setup)
        yield position
        for number, text in enumerate(self.events):
            try:
                position = position.apply(Event.parse(text))
            except ClewError as error:
                fault = type(error)("record.event", number=number, text=excerpt(text), problem=error.message)
                fault.event = number
                raise fault from None
            yield position

    def replay(self) -> Position:
        """The position after the last event."""
        return deque(self.positions(), maxlen=1).pop()

    def to_json(self) -> bytes:
        """The record as a file holds it."""
        return msgspec.json.format(msgspec.json.encode(self), indent=1) + b"\n"


def record_of(game: Game, position: Position, facts: Iterable[Fact], names: Sequence[str] = ()) -> Record:
    """The record of a match, from any of its positions and all of its facts."""
    events = tuple([fact for fact in facts if isinstance(fact, str)])
    return Record(RECORD_FORMAT, game.name, position.setup(), events, list(names) or None)


def read_record(data: bytes) -> Record:
    """The record in a file. Its events are not checked until it is replayed."""
    if len(data) > LARGEST_RECORD:
        raise MalformedError("record.too-large", megabytes=LARGEST_RECORD // 1_000_000)
    return parse_file(decode(data), Record, RECORD_FORMAT, "record.unreadable", "record.other-format")
