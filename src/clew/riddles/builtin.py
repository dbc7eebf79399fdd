"""The pack that comes with Clew: one file of JSON Lines for each level."""

from functools import cache
from importlib.resources import files

from msgspec.structs import replace

from clew.riddles.card import CARD_LEVELS, Card, read_cards


@cache
def builtin_pack() -> tuple[Card, ...]:
    """Every built-in card."""
    folder = files(__package__) / "builtin_cards"
    return tuple(
        replace(card, level=level)
        for level in CARD_LEVELS
        for card in read_cards((folder / f"{level}.jsonl").read_bytes())
    )
