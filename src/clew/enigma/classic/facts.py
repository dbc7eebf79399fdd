"""The facts that Enigma's log stores beside its events. Class names are stored tags: never rename them."""

from typing import TypeAlias

from msgspec import Struct

from clew.enigma.classic.riddle import Settler, Wait
from clew.riddles.drawn_card import DrawnCard


class _Fact(Struct, frozen=True, tag_field="fact", tag=str.lower):
    pass


class Drew(DrawnCard, frozen=True, kw_only=True, tag_field="fact", tag="drew", omit_defaults=True):
    """The reader took a card."""

    reader: int | None


class Handed(_Fact, frozen=True, omit_defaults=True):
    """The card went to another reader."""

    reader: int | None
    kept_for: int | None = None  #: A reader who is away, and has it back if they return.


class Clued(_Fact, frozen=True, omit_defaults=True):
    """The reader gave a clue. An empty one was said aloud."""

    text: str
    index: int | None = None  #: Which of the card's clues it is, so that each seat has it in its language.


class Guessed(_Fact, frozen=True):
    """The asker guessed. An empty guess was said aloud, and None takes back one that nobody heard."""

    text: str | None
    waits_for: Wait


class Aside(_Fact, frozen=True):
    """A waiting player made a private guess, for the side score."""

    seat: int
    text: str
    right: bool


class Settled(_Fact, frozen=True):
    """Who gave the verdict that the next event holds."""

    by: Settler
    match: str | None = None  #: How closely a guess that the judge accepted matched the answer.


Fact: TypeAlias = str | Drew | Handed | Clued | Guessed | Aside | Settled
