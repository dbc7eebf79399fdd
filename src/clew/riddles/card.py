"""A riddle card."""

from collections.abc import Iterable
from functools import cached_property
from hashlib import blake2b
from typing import Literal, TypeAlias, get_args

import msgspec
from msgspec import Struct

CardLevel: TypeAlias = Literal["children", "family", "tough"]
CARD_LEVELS: tuple[CardLevel, ...] = get_args(CardLevel)


class Card(Struct, frozen=True, dict=True):
    """A riddle, its answer, the other answers that count, and its clues with the hardest first."""

    question: str
    answer: str
    also: tuple[str, ...] = ()
    clues: tuple[str, ...] = ()
    level: CardLevel | None = None

    @cached_property
    def key(self) -> str:
        """A short name for the card that is the same in any pack that holds it."""
        return blake2b(self.question.encode(), digest_size=5).hexdigest()

    @property
    def clues_to_give(self) -> tuple[str, ...]:
        """Its clues, or else one made from the shape of its answer.

        >>> Card("What has a neck and no head?", "A bottle").clues_to_give
        ('It has 6 letters, and begins with B.',)
        """
        words = self.answer.split()
        words = words[1:] if len(words) > 1 and words[0].lower() in ("a", "an", "the") else words
        signs = [sign for sign in "".join(words) if sign.isalnum()] or list(self.answer)
        kind = "digit" if "".join(signs).isdigit() else "letter"
        length = f"It has {len(signs)} {kind}{'s' * (len(signs) != 1)}"
        length += f" in {len(words)} words" if len(words) > 1 else ""
        # With one or two signs, the first would all but give the answer away.
        return self.clues or (
            f"{length}, and begins with {signs[0].upper()}." if len(signs) > 2 else f"{length}.",
        )


_decode = msgspec.json.Decoder(Card).decode


def read_cards(data: bytes) -> list[Card]:
    """Cards as Clew stores them: JSON, one card a line."""
    return [_decode(line) for line in data.splitlines()]


def write_cards(cards: Iterable[Card]) -> bytes:
    """Cards as Clew stores them."""
    return msgspec.json.Encoder().encode_lines(cards)
