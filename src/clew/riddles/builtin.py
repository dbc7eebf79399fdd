"""The packs that come with Clew: one file of JSON Lines for each language."""

from functools import cache
from importlib.resources import files

from clew.riddles.card import Card, read_cards


@cache
def builtin_pack() -> tuple[Card, ...]:
    """Every built-in card."""
    return tuple(read_cards((files(__package__) / "builtin_cards" / "en.jsonl").read_bytes()))
