"""Drawing cards at random, without repeating one until all have been read."""

from collections.abc import Sequence, Set
from random import Random

from clew.riddles.card import Card

#: The most cards that a deck remembers having read.
MEMORY = 60_000
_TRIES = 8


def draw(packs: Sequence[Sequence[Card]], seen: Sequence[str], rng: Random) -> tuple[Card, list[str]]:
    """Draws the next card. Returns it and the updated keys of the cards seen, oldest first.

    Unseen cards come first, in random order, and as often from a small pack as from a large one.
    After those, cards repeat in the order in which they were seen.
    """
    seen_keys = set(seen)
    for pack in rng.sample(packs, len(packs)) if len(packs) > 1 else packs:
        if drawn := pack and _random_unseen(pack, seen_keys, rng):
            return drawn, [*seen[1 - MEMORY :], drawn.key]
    drawn = _least_recent(packs, seen)
    return drawn, [*(key for key in seen[1 - MEMORY :] if key != drawn.key), drawn.key]


def _random_unseen(pack: Sequence[Card], seen_keys: Set[str], rng: Random) -> Card | None:
    """A random card that has not been seen. A few tries usually find one, which avoids a full scan."""
    for _ in range(_TRIES):
        if (card := rng.choice(pack)).key not in seen_keys:
            return card
    unseen = [card for card in pack if card.key not in seen_keys]
    return rng.choice(unseen) if unseen else None


def _least_recent(packs: Sequence[Sequence[Card]], seen: Sequence[str]) -> Card:
    """The card of these packs that was seen least recently."""
    cards = {card.key: card for pack in reversed(packs) for card in pack}
    return next(cards[key] for key in seen if key in cards)
