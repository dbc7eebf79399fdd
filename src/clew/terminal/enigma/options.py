"""Turns the riddle options of ``clew play enigma`` into a table's options and documents."""

from collections.abc import Sequence
from dataclasses import replace

import msgspec

from clew.enigma.cards import OwnPack, RiddleOptions
from clew.errors import IllegalError
from clew.i18n import OneOf
from clew.riddles.card import Card, CardLevel, write_cards
from clew.terminal.setup import NewGame


def with_riddles(
    new_game: NewGame, levels: tuple[CardLevel, ...], cards: Sequence[Card], pack_name: str
) -> NewGame:
    """Sets a new game's riddles: a pack's cards or else the built-in ones, of any levels that are named."""
    riddles, documents = RiddleOptions(levels) if levels else RiddleOptions(), {}
    if cards:
        wanted = [card for card in cards if not levels or card.level in levels]
        if not wanted:
            raise IllegalError("terminal.enigma.no-riddle-of-level", pack=pack_name, levels=OneOf(levels))
        data = write_cards(wanted)
        pack = OwnPack.of(data, pack_name, len(wanted))
        riddles, documents = RiddleOptions(pack=pack), pack.documents(data)
    return replace(
        new_game, options={**new_game.options, "riddles": msgspec.to_builtins(riddles)}, documents=documents
    )
