"""Which riddle cards a table uses, and drawing the next one."""

import hashlib
from collections import Counter
from collections.abc import Collection
from functools import lru_cache
from typing import Annotated, Any, Self

from msgspec import Meta, Struct

from clew.game import SHARED_PREFIX, RefereeContext
from clew.i18n import ENGLISH
from clew.riddles import Card
from clew.riddles.added_answers import added_answers_key, read_added_answers, with_added_answers
from clew.riddles.builtin import cards_in_all, pack_language, versions_of
from clew.riddles.card import CardLevel, read_cards
from clew.riddles.deck import Deck, SmallDeck, draw
from clew.riddles.drawn_card import DrawnCard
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


class Bookmark(Struct, frozen=True, forbid_unknown_fields=True):
    """How many cards of a pack a table's earlier games have asked in order. It counts for no other pack."""

    pack: Annotated[str, Meta(max_length=64)]
    asked: Annotated[int, Meta(ge=0, le=10**9)]


class RiddleOptions(Struct, frozen=True, forbid_unknown_fields=True):
    """A table's options for riddles: their levels, and any pack of the host's own."""

    levels: Annotated[tuple[CardLevel, ...], Meta(min_length=1, max_length=3)] = ("children", "family")
    pack: OwnPack | None = None
    mixed: bool = False  #: Whether the built-in cards are played beside the host's own.
    in_order: bool = False  #: Whether the host's own come in the order of their file, and alone.
    bookmark: Bookmark | None = None

    @property
    def judged_in(self) -> str | None:
        """For the judge, the language of a card that was logged without one."""
        return None if self.pack else "en"

    def document_keys(self) -> tuple[str, ...]:
        """The keys of the documents that every draw reads. With a pack it goes on to read a few more."""
        own = (index_key(self.pack.document_key), added_answers_key(self.pack.key)) if self.pack else ()
        return (SEEN_CARDS_KEY, *own)

    def deal(self, level: CardLevel | None, context: RefereeContext, asked: int, players: int) -> DrawnCard:
        """Draws the next card for a game of so many. A built-in one comes in each of their languages."""
        spoken = {seat: pack_language(lang) for seat, lang in context.languages.items() if seat < players}
        languages = [lang for lang, _ in Counter(spoken.values()).most_common()] or [ENGLISH]
        card = self.draw(level, context, asked, languages)
        if not (versions := versions_of(card, languages)):
            return DrawnCard.of(card, context.dice)
        hosts = pack_language(context.host_language) if context.host_language else None
        lang = hosts if hosts is not None and hosts in versions else next(iter(versions))
        card = versions.pop(lang)
        seat_langs = tuple(map(spoken.get, range(players))) if versions else ()
        return DrawnCard(card, lang=lang, versions=versions, seat_langs=seat_langs)

    def draw(
        self,
        level: CardLevel | None,
        context: RefereeContext,
        asked: int = 0,
        languages: Collection[str] = (ENGLISH,),
    ) -> Card:
        """Draws the next card for a seat, which may have its own level, and marks it as seen.

        `asked` counts the table's cards in this game so far. In order, the first card follows the last.
        """
        ordered = self.pack if self.in_order and level is None else None
        if ordered and (lines := context.documents.get(ordered.document_key, b"").splitlines()):
            return self._as_host_has_it(
                read_cards(lines[(self._bookmarked + asked) % len(lines)])[0], context
            )
        seen = SeenCards(context.documents)
        own = PagedDeck.open(context.documents, self.pack.document_key, level) if self.pack else None
        decks: list[Deck] = [own] if own else []
        if self.mixed or not own:
            decks.append(_builtin_deck(frozenset([level] if level else self.levels), frozenset(languages)))
        return self._as_host_has_it(draw(decks, seen, context.dice), context)

    def _as_host_has_it(self, card: Card, context: RefereeContext) -> Card:
        added = context.documents.get(added_answers_key(self.pack.key)) if self.pack else None
        return with_added_answers(card, read_added_answers(added))

    def have_run_out(self, asked: int) -> bool:
        """Whether a game that has asked so many cards in order has come to the end of its pack."""
        return bool(self.in_order and self.pack and asked and self._bookmarked + asked >= self.pack.cards)

    def for_next_game(self, asked: int) -> dict[str, Any]:
        """The options by which the next game goes on from here, or after the last card starts again."""
        if not (self.in_order and self.pack and self.pack.cards > 0):
            return {}
        bookmark = {"pack": self.pack.key, "asked": (self._bookmarked + asked) % self.pack.cards}
        return {"riddles": {"bookmark": bookmark}}

    @property
    def _bookmarked(self) -> int:
        mark = self.bookmark
        return mark.asked if mark and self.pack and mark.pack == self.pack.key else 0


@lru_cache(maxsize=64)
def _builtin_deck(levels: frozenset[CardLevel], languages: frozenset[str]) -> SmallDeck:
    return SmallDeck([card for card in cards_in_all(languages) if card.level in levels])
