"""Which riddle cards a table draws from."""

import hashlib
from collections.abc import Collection, Sequence
from functools import cache
from typing import Annotated, Self

from msgspec import Meta, Struct

from clew.game import SHARED_PREFIX, RefereeContext
from clew.riddles import Card, builtin_pack
from clew.riddles.card import CardLevel, read_cards
from clew.riddles.deck import draw

#: Where the host's shelf has the keys of the cards that were read.
SEEN = "seen-cards"


class OwnPack(Struct, frozen=True):
    """A pack that a host brought. Its cards are on the shared shelf, under a hash of them."""

    key: Annotated[str, Meta(pattern="^[0-9a-f]{1,64}$")]
    name: Annotated[str, Meta(max_length=100)]
    cards: int

    @classmethod
    def of(cls, data: bytes, name: str, cards: int) -> Self:
        """The pack whose cards were written as these bytes."""
        return cls(hashlib.sha256(data).hexdigest()[:32], name[-100:], cards)

    @property
    def document_key(self) -> str:
        """Its key on the shelf."""
        return f"{SHARED_PREFIX}pack/{self.key}"


class Riddles(Struct, frozen=True, forbid_unknown_fields=True):
    """A table's choice of riddles."""

    levels: Annotated[tuple[CardLevel, ...], Meta(min_length=1, max_length=3)] = ("children", "family")
    pack: OwnPack | None = None
    mixed: bool = False  #: Whether the built-in cards are played beside the host's own.

    def needs(self) -> tuple[str, ...]:
        """What must be on the shelf for a card to be drawn."""
        return (SEEN, self.pack.document_key) if self.pack else (SEEN,)

    def draw(self, level: CardLevel | None, context: RefereeContext) -> Card:
        """The front card for a seat, which may have a level of its own. The host's shelf remembers it."""
        own = read_cards(context.documents.get(self.pack.document_key, b"")) if self.pack else []
        packs = [_of_levels(own, [level] if level else [])] if own else []
        if self.mixed or not own:
            packs.append(_built_in(frozenset([level] if level else self.levels)))
        card, seen = draw(packs, context.documents.get(SEEN, b"").decode().split(), context.dice)
        context.documents[SEEN] = " ".join(seen).encode()
        return card


@cache
def _built_in(levels: frozenset[CardLevel]) -> Sequence[Card]:
    return _of_levels(builtin_pack(), levels)


def _of_levels(cards: Sequence[Card], levels: Collection[CardLevel]) -> Sequence[Card]:
    """The cards of these levels, or all of them in a pack that has none such."""
    return [card for card in cards if card.level in levels] or cards
