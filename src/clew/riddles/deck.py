"""Drawing cards at random, without repeating one until all have been read."""

from collections.abc import Sequence
from operator import itemgetter
from random import Random
from typing import Protocol

from clew.riddles.card import Card
from clew.riddles.seen import SeenCards

_TRIES = 8


class Deck(Protocol):
    """The cards of one pack that a seat may be asked. There is at least one."""

    def random_unseen(self, seen: SeenCards, rng: Random) -> Card | None:
        """A random card that has not been seen, if there is one."""

    def least_recent(self, seen: SeenCards) -> tuple[int, Card]:
        """Once all are seen, the number of the draw that gave the oldest, and that card."""


def draw(decks: Sequence[Deck], seen: SeenCards, rng: Random) -> Card:
    """Draws the next card, and marks it as seen.

    Unseen cards come first, in random order, and as often from a small deck as from a large one.
    After those, cards repeat in the order in which they were seen.
    """
    for deck in rng.sample(decks, len(decks)) if len(decks) > 1 else decks:
        if card := deck.random_unseen(seen, rng):
            break
    else:
        _, card = min((deck.least_recent(seen) for deck in decks), key=itemgetter(0))
    seen.add(card.key_bytes)
    return card


class SmallDeck:
    """A `Deck` that is held in memory, and is short enough to look through."""

    def __init__(self, cards: Sequence[Card]) -> None:
        self._cards = cards
        self._keys = [card.key_bytes for card in cards]

    def random_unseen(self, seen: SeenCards, rng: Random) -> Card | None:
        """A few tries usually find one, which avoids a full scan."""
        for _ in range(_TRIES):
            card = rng.choice(self._cards)
            if seen.last_draws([card.key_bytes]) == [0]:
                return card
        draws = seen.last_draws(self._keys)
        unseen = [card for card, last in zip(self._cards, draws, strict=True) if not last]
        return rng.choice(unseen) if unseen else None

    def least_recent(self, seen: SeenCards) -> tuple[int, Card]:
        """The number of the draw that gave the oldest card, and that card."""
        draws = seen.last_draws(self._keys)
        oldest = min(draws)
        return oldest, self._cards[draws.index(oldest)]
