"""The pack that comes with Clew: one file of JSON Lines for each level."""

from functools import cache
from importlib.resources import files

import msgspec
from msgspec.structs import replace

from clew.riddles.card import CARD_LEVELS, Card


@cache
def builtin_pack() -> tuple[Card, ...]:
    """Every built-in card."""
    folder = files(__package__) / "pack"
    return tuple(
        replace(card, level=level)
        for level in CARD_LEVELS
        for card in msgspec.json.Decoder(Card).decode_lines((folder / f"{level}.jsonl").read_bytes())
    )
