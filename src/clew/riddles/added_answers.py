"""Answers that a host has added to their cards during play.

They are kept beside the pack, which so keeps its key, and a table that plays it gets them at its next draw.
"""

from collections.abc import Iterable, Mapping
from typing import TypeAlias

import msgspec
from msgspec.structs import replace

from clew.riddles.card import Card

#: By the card's key.
AddedAnswers: TypeAlias = Mapping[str, tuple[str, ...]]


def added_answers_key(pack_key: str) -> str:
    """The key of the host's document that holds a pack's added answers."""
    return f"added-answers/{pack_key}"


def read_added_answers(body: bytes | None) -> AddedAnswers:
    """Parses that document, which need not exist."""
    return msgspec.json.decode(body, type=dict[str, tuple[str, ...]]) if body else {}


def with_answers(card: Card, answers: Iterable[str]) -> Card:
    """The card, with those of the answers that it lacks.

    >>> with_answers(Card("What purrs?", "A cat"), ["a cat", "a kitten"]).also
    ('a kitten',)
    """
    for answer in answers:
        if answer.casefold() not in map(str.casefold, (card.answer, *card.also)):
            card = replace(card, also=(*card.also, answer))
    return card


def with_added_answers(card: Card, added: AddedAnswers) -> Card:
    """The card as its host now has it."""
    return with_answers(card, added.get(card.key, ())) if added else card
