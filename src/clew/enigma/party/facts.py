"""What a log keeps of a party of Enigma, beside its events. These are stored, so their tags are fixed."""

from typing import TypeAlias

from msgspec import Struct

from clew.party import Entered
from clew.riddles.card import CardLevel
from clew.riddles.drawn_card import DrawnCard


class _Fact(Struct, frozen=True, tag_field="fact", omit_defaults=True):
    pass


class Dealt(DrawnCard, frozen=True, tag_field="fact", tag="dealt", omit_defaults=True):
    """A card was drawn: for the table, or for the seats that have a level of their own."""

    level: CardLevel | None = None


class TookClue(_Fact, frozen=True, tag="took-clue"):
    """A seat looked at the clue."""

    seat: int


class Guessed(_Fact, frozen=True, tag="guessed"):
    """A seat guessed in secret, and the judge ruled. A bot's guess has empty text, and a pass has none."""

    seat: int
    text: str | None = None
    ms: int = 0
    right: bool = False
    close: bool = False  #: A person should look at the ruling.


class Overruled(_Fact, frozen=True, tag="overruled"):
    """The host ruled on a guess, for all who gave it."""

    seats: tuple[int, ...]
    right: bool


class Hid(_Fact, frozen=True, tag="hid"):
    """The host hid wrong guesses from the other screens, or showed them again."""

    hidden: bool


class Chose(_Fact, frozen=True, tag="chose"):
    """A seat chose its board or its move in secret. It becomes this event when the step closes."""

    seat: int
    event: str


Fact: TypeAlias = str | Entered | Dealt | TookClue | Guessed | Overruled | Hid | Chose
