"""A shuffled pack, in which a card that was read goes to the back."""

from collections import ChainMap
from collections.abc import Sequence
from random import Random

from clew.riddles.card import Card

#: The most cards that a deck remembers having read.
MEMORY = 60_000


def draw(packs: Sequence[Sequence[Card]], seen: Sequence[str], rng: Random) -> tuple[Card, list[str]]:
    """The front card, and the keys of the cards read so far, oldest first, with that card at the back.

    Cards that nobody has heard come first, in random order, and as often from a small pack as from a large
    one. Then the packs have gone round.
    """
    keyed = [{card.key: card for card in pack} for pack in packs]
    cards = ChainMap(*keyed)
    heard = set(seen)
    fresh = [unheard for pack in keyed if (unheard := [key for key in pack if key not in heard])]
    front = rng.choice(rng.choice(fresh)) if fresh else next(key for key in seen if key in cards)
    return cards[front], [*(key for key in seen[1 - MEMORY :] if key != front), front]
