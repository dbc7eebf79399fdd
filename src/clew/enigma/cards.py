"""Which riddle cards a table uses, and drawing the next one."""

import hashlib
from collections.abc import Collection, Sequence
from functools import cache
from typing import Annotated, Self

from msgspec import Meta, Struct

from clew.game import SHARED_PREFIX, RefereeContext
from clew.riddles import Card, builtin_pack
from clew.riddles.card import CardLevel, read_cards
from clew.riddles.deck import draw

#: The key of the host's document that lists the cards already drawn.
SEEN_CARDS_KEY = "seen-cards"


class OwnPack(Struct, frozen=True):
    """A pack that a host uploaded. Its cards are stored as a shared document, under a hash of them."""

    key: Annotated[str, Meta(pattern="^[0-9a-f]{1,64}$")]
    name: Annotated[str, Meta(max_length=100)]
    cards: int

    @classmethod
    def of(cls, data: bytes, name: str, cards: int) -> Self:
        """The pack whose cards were written as these bytes."""
        return cls(hashlib.sha256(data).hexdigest()[:32], name[-100:], cards)

    @property
    def document_key(self) -> str:
        """The key of the document that holds its cards."""
        return f"{SHARED_PREFIX}pack/{self.key}"


class RiddleOptions(Struct, frozen=True, forbid_unknown_fields=True):
    """A table's options for riddles: their levels, and any pack of the host's own."""

    levels: Annotated[tuple[CardLevel, ...], Meta(min_length=1, max_length=3)] = ("children", "family")
    pack: OwnPack | None = None
    mixed: bool = False  #: Whether the built-in cards are played beside the host's own.

    def document_keys(self) -> tuple[str, ...]:
        """The keys of the documents that `draw` reads."""
        return (SEEN_CARDS_KEY, self.pack.document_key) if self.pack else (SEEN_CARDS_KEY,)

    def draw(self, level: CardLevel | None, context: RefereeContext) -> Card:
        """Draws the next card for a seat, which may have its own level, and marks it as seen."""
        own = read_cards(context.documents.get(self.pack.document_key, b"")) if self.pack else []
        packs = [_filter_by_level(own, [level] if level else [])] if own else []
        if self.mixed or not own:
            packs.append(_builtin_cards(frozenset([level] if level else self.levels)))
        card, seen = draw(packs, context.documents.get(SEEN_CARDS_KEY, b"").decode().split(), context.dice)
        context.documents[SEEN_CARDS_KEY] = " ".join(seen).encode()
        return card


@cache
def _builtin_cards(levels: frozenset[CardLevel]) -> Sequence[Card]:
    return _filter_by_level(builtin_pack(), levels)


def _filter_by_level(cards: Sequence[Card], levels: Collection[CardLevel]) -> Sequence[Card]:
    """The cards of these levels, or all of them in a pack that has none such."""
    return [card for card in cards if card.level in levels] or cards
