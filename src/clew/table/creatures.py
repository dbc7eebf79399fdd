"""The creatures that stand for players. No two seats at a table have the same one."""

from collections.abc import Collection
from typing import Literal, TypeAlias, get_args

# fmt: off
Creature: TypeAlias = Literal[
    "owl", "fish", "octopus", "bee", "fox", "tortoise", "crab", "dolphin", "snake", "frog",
    "hare", "cat", "ram", "boar", "horse", "lion", "swan", "rooster", "peacock", "butterfly",
    "snail", "spider", "scorpion", "bat", "stag", "elephant", "hedgehog", "mouse", "squirrel", "seahorse",
    "starfish", "jellyfish", "whale", "lizard", "beetle", "dragonfly", "heron", "camel", "bear", "monkey",
]
# fmt: on
CREATURES: tuple[Creature, ...] = get_args(Creature)


def free_creature(taken: Collection[Creature | None], wanted: Creature | None = None) -> Creature:
    """The wanted creature if nobody has it, or else the first that nobody has."""
    return next(creature for creature in (wanted, *CREATURES) if creature and creature not in taken)
