"""A card as it was drawn for play: what chance settled about it, and the clues that follow from that."""

from random import Random
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from clew.i18n import Message, OneOf, message
from clew.riddles.card import Card
from clew.riddles.choices import shuffled, to_strike_out


class DrawnCard(Struct, frozen=True):
    """A card with its choices in the order in which they are shown."""

    card: Card
    struck: tuple[int, ...] = ()  #: The wrong choices that its automatic clue strikes out.

    @classmethod
    def of(cls, card: Card, rng: Random) -> Self:
        """A card that has just been drawn."""
        if not card.choices:
            return cls(card)
        card = replace(card, choices=shuffled(card.choices, rng))
        return cls(card, () if card.clues else to_strike_out(card, rng))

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
