"""A shuffled pack, in which a card that was read goes to the back."""

from collections.abc import Sequence
from random import Random

from clew.riddles.card import Card

#: The most cards that a deck remembers having read.
MEMORY = 60_000


def draw(cards: Sequence[Card], seen: Sequence[str], rng: Random) -> tuple[Card, list[str]]:
    """The front card, and the keys of the cards read so far, oldest first, with that card at the back.

    Cards that nobody has heard come first, in random order. Then the pack has gone round.
    """
    by_key = {card.key: card for card in cards}
    heard = set(seen)
    fresh = [key for key in by_key if key not in heard]
    front = rng.choice(fresh) if fresh else next(key for key in seen if key in by_key)
    return by_key[front], [*(key for key in seen[1 - MEMORY :] if key != front), front]
