"""A riddle card."""

import unicodedata
from collections.abc import Iterable
from functools import cached_property
from hashlib import blake2b
from typing import Literal, TypeAlias, get_args

import msgspec
from msgspec import Struct

from clew.i18n import Message, message
from clew.riddles.judging.reading.explanations import first_answer

CardLevel: TypeAlias = Literal["children", "family", "tough"]
CARD_LEVELS: tuple[CardLevel, ...] = get_args(CardLevel)


class Card(Struct, frozen=True, dict=True):
    """A riddle, its answer, the other answers that count, and its clues with the hardest first."""

    question: str
    answer: str
    also: tuple[str, ...] = ()
    clues: tuple[str, ...] = ()
    level: CardLevel | None = None
    choices: tuple[str, ...] = ()  #: If it is multiple choice: every choice, the right ones among them.
    id: str | None = None  #: Of a built-in card. It is the same in every language.

    @cached_property
    def key(self) -> str:
        """A short hash of the question and any choices, which identifies the card in any pack."""
        return self.key_bytes.hex()

    @property
    def key_bytes(self) -> bytes:
        """The key as it is stored."""
        return blake2b("\n".join([self.question, *sorted(self.choices)]).encode(), digest_size=5).digest()

    @property
    def clues_to_give(self) -> tuple[str, ...]:
        """The card's clues or, if it has none, its `spelling_clue`.

        >>> Card("What has a neck and no head?", "A bottle").clues_to_give
        ('It has 6 letters, and begins with B.',)
        """
        return (str(clue),) if (clue := self.spelling_clue) else self.clues

    @property
    def spelling_clue(self) -> Message | None:
        """The answer's length and first letter, for a card without clues. It would give a choice away."""
        return None if self.clues or self.choices else _spelling_clue(self.answer)


def _spelling_clue(answer: str) -> Message:
    """A clue that gives the first answer's length and first character, leaving out an English article."""
    answer = unicodedata.normalize("NFC", first_answer(answer))
    words = [word for word in answer.split() if any(map(str.isalnum, word))]
    words = words[1:] if len(words) > 1 and words[0].lower() in ("a", "an", "the") else words
    characters = [c for c in "".join(words) if c.isalnum()] or list("".join(answer.split()))
    is_number = "".join(characters).isdigit()
    length, word_count = len(characters), max(1, len(words))
    if length <= 2:  # The first character would all but give the answer away.
        code = "riddle.clue.digits" if is_number else "riddle.clue.letters"
        return message(code, length=length, words=word_count)
    code = "riddle.clue.digits-and-first" if is_number else "riddle.clue.letters-and-first"
    return message(code, length=length, words=word_count, first=characters[0].upper())


_decode = msgspec.json.Decoder(Card).decode


def read_cards(data: bytes) -> list[Card]:
    """Parses cards from Clew's stored form, which is JSON Lines."""
    return [_decode(line) for line in data.splitlines()]


def write_cards(cards: Iterable[Card]) -> bytes:
    """Encodes cards as JSON Lines, for storing."""
    return msgspec.json.Encoder().encode_lines(cards)
