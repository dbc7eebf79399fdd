"""A card as it was drawn for play: its shuffled choices, its versions in other languages, and its clues."""

from collections.abc import Mapping
from random import Random
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from clew.i18n import Message, OneOf, message
from clew.riddles.card import Card
from clew.riddles.choices import shuffled, to_strike_out


class DrawnCard(Struct, frozen=True):
    """A card as it is shown: in the host's language, with its choices in order. A log keeps every field."""

    card: Card
    struck: tuple[int, ...] = ()  #: The wrong choices that its automatic clue strikes out.
    lang: str | None = None  #: Not known of a host's own card.
    versions: Mapping[str, Card] = {}  #: In the table's other languages.
    seat_langs: tuple[str | None, ...] = ()  #: If there are versions: each seat's. A bot has none.

    @classmethod
    def of(cls, card: Card, rng: Random) -> Self:
        """A card that has just been drawn."""
        if not card.choices:
            return cls(card)
        card = replace(card, choices=shuffled(card.choices, rng))
        return cls(card, () if card.clues else to_strike_out(card, rng))

    def in_language(self, lang: str | None) -> "DrawnCard":
        """The card in a language, if the table has it in that one."""
        return (
            DrawnCard(self.versions[lang], lang=lang) if lang is not None and lang in self.versions else self
        )

    def for_seat(self, seat: int | None) -> "DrawnCard":
        """The card in a seat's language. A spectator has it in the host's."""
        if seat is None or seat >= len(self.seat_langs):
            return self
        return self.in_language(self.seat_langs[seat])

    def in_each_language(self) -> list["DrawnCard"]:
        """Every version, with the host's first."""
        return [self, *map(self.in_language, self.versions)]

    def clue(self, index: int = -1) -> str:
        """One of its clues, by default the easiest. It has to have one."""
        clues = self.clues
        return clues[min(index, len(clues) - 1)]

    @property
    def automatic_clue(self) -> Message | None:
        """The clue of a card that has none of its own."""
        if self.struck:
            return message("riddle.clue.not", choices=OneOf([self.card.choices[at] for at in self.struck]))
        return self.card.spelling_clue

    @property
    def has_clue(self) -> bool:
        """Whether there is a clue to give. With only one wrong choice, none can be struck out."""
        return bool(self.card.clues or self.struck or not self.card.choices)

    @property
    def clues(self) -> tuple[str, ...]:
        """The clues that can be given, hardest first."""
        return (str(clue),) if (clue := self.automatic_clue) else self.card.clues


class Version(Struct, frozen=True):
    """What everyone may know of a card, in one of a table's languages. A spectator picks their own."""

    lang: str | None
    question: str
    clue: str | None = None
    answer: str | None = None
