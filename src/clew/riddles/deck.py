"""A shuffled pack, in which a card that was read goes to the back."""

from collections.abc import Sequence, Set
from random import Random

from clew.riddles.card import Card

#: The most cards that a deck remembers having read.
MEMORY = 60_000
_TRIES = 8


def draw(packs: Sequence[Sequence[Card]], seen: Sequence[str], rng: Random) -> tuple[Card, list[str]]:
    """The front card, and the keys of the cards read so far, oldest first, with that card at the back.

    Cards that nobody has heard come first, in random order, and as often from a small pack as from a large
    one. Then the packs have gone round.
    """
    heard = set(seen)
    for pack in rng.sample(packs, len(packs)) if len(packs) > 1 else packs:
        if front := pack and _unheard(pack, heard, rng):
            return front, [*seen[1 - MEMORY :], front.key]
    front = _longest_ago(packs, seen)
    return front, [*(key for key in seen[1 - MEMORY :] if key != front.key), front.key]


def _unheard(pack: Sequence[Card], heard: Set[str], rng: Random) -> Card | None:
    """Any card that nobody has heard. A few tries usually find one, which spares a look at them all."""
    for _ in range(_TRIES):
        if (card := rng.choice(pack)).key not in heard:
            return card
    unheard = [card for card in pack if card.key not in heard]
    return rng.choice(unheard) if unheard else None


def _longest_ago(packs: Sequence[Sequence[Card]], seen: Sequence[str]) -> Card:
    cards = {card.key: card for pack in reversed(packs) for card in pack}
    return next(cards[key] for key in seen if key in cards)
