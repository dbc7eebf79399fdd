"""Which riddle cards a table uses, and drawing the next one."""

import hashlib
from functools import cache
from typing import Annotated, Self

from msgspec import Meta, Struct

from clew.game import SHARED_PREFIX, RefereeContext
from clew.riddles import Card, builtin_pack
from clew.riddles.card import CardLevel
from clew.riddles.deck import Deck, SmallDeck, draw
from clew.riddles.paged_pack import PagedDeck, index_key, paged
from clew.riddles.seen import SEEN_CARDS_KEY, SeenCards


class OwnPack(Struct, frozen=True):
    """A pack that a host uploaded. Its cards are stored as shared documents, under a hash of them."""

    key: Annotated[str, Meta(pattern="^[0-9a-f]{1,64}$")]
    name: Annotated[str, Meta(max_length=100)]
    cards: int

    @classmethod
    def of(cls, data: bytes, name: str, cards: int) -> Self:
        """The pack whose cards were written as these bytes."""
        return cls(hashlib.sha256(data).hexdigest()[:32], name[-100:], cards)

    @property
    def document_key(self) -> str:
        """The key of the document that holds all its cards, in order."""
        return f"{SHARED_PREFIX}pack/{self.key}"

    def documents(self, data: bytes) -> dict[str, bytes]:
        """All that is stored for these cards: the whole, to print, and the pages that tables draw from."""
        return {self.document_key: data, **paged(self.document_key, data)}


class RiddleOptions(Struct, frozen=True, forbid_unknown_fields=True):
    """A table's options for riddles: their levels, and any pack of the host's own."""

    levels: Annotated[tuple[CardLevel, ...], Meta(min_length=1, max_length=3)] = ("children", "family")
    pack: OwnPack | None = None
    mixed: bool = False  #: Whether the built-in cards are played beside the host's own.

    @property
    def judged_in(self) -> str | None:
        """The language of the cards, for the judge. That of a host's own pack is not known."""
        return None if self.pack else "en"

    def document_keys(self) -> tuple[str, ...]:
        """The keys of the documents that every draw reads. With a pack it goes on to read a few more."""
        return (SEEN_CARDS_KEY, index_key(self.pack.document_key)) if self.pack else (SEEN_CARDS_KEY,)

    def draw(self, level: CardLevel | None, context: RefereeContext) -> Card:
        """Draws the next card for a seat, which may have its own level, and marks it as seen."""
        seen = SeenCards(context.documents)
        own = PagedDeck.open(context.documents, self.pack.document_key, level) if self.pack else None
        decks: list[Deck] = [own] if own else []
        if self.mixed or not own:
            decks.append(_builtin_deck(frozenset([level] if level else self.levels)))
        return draw(decks, seen, context.dice)


@cache
def _builtin_deck(levels: frozenset[CardLevel]) -> SmallDeck:
    return SmallDeck([card for card in builtin_pack() if card.level in levels])
