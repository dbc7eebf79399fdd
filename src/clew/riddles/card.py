"""A riddle card."""

from hashlib import blake2b
from typing import Literal, TypeAlias, get_args

from msgspec import Struct

CardLevel: TypeAlias = Literal["children", "family", "tough"]
CARD_LEVELS: tuple[CardLevel, ...] = get_args(CardLevel)


class Card(Struct, frozen=True):
    """A riddle, its answer, the other answers that count, and its clues with the hardest first."""

    question: str
    answer: str
    also: tuple[str, ...] = ()
    clues: tuple[str, ...] = ()
    level: CardLevel | None = None

    @property
    def key(self) -> str:
        """A short name for the card that is the same in any pack that holds it."""
        return blake2b(self.question.encode(), digest_size=5).hexdigest()
