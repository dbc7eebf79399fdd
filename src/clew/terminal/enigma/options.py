"""From what someone asks of a game of Enigma to a table's options and documents."""

from collections.abc import Sequence
from dataclasses import replace

import msgspec

from clew.enigma.cards import OwnPack, Riddles
from clew.errors import IllegalError
from clew.riddles.card import Card, CardLevel, write_cards
from clew.terminal.setup import Wish


def with_riddles(wish: Wish, levels: tuple[CardLevel, ...], cards: Sequence[Card], name: str) -> Wish:
    """A wish for riddles of these levels, if any are named, from a pack's cards or else the built-in ones."""
    riddles, documents = Riddles(levels) if levels else Riddles(), {}
    if cards:
        wanted = [card for card in cards if not levels or card.level in levels]
        if not wanted:
            raise IllegalError(f"No riddle in {name} has the level {' or '.join(levels)}.")
        data = write_cards(wanted)
        pack = OwnPack.of(data, name, len(wanted))
        riddles, documents = Riddles(pack=pack), {pack.document_key: data}
    return replace(
        wish, options={**wish.options, "riddles": msgspec.to_builtins(riddles)}, documents=documents
    )
