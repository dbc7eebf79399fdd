"""Checking the cards that a host has typed or edited. Unlike a file's, none is ever skipped."""

from collections.abc import Sequence

from msgspec.structs import replace

from clew.errors import MalformedError
from clew.riddles.added_answers import with_answers
from clew.riddles.card import Card
from clew.riddles.packs import limits
from clew.riddles.packs.card_texts import clean_answers, clean_card, repeat_key
from clew.text import one_line


def check_cards(cards: Sequence[Card]) -> list[Card]:
    """The cards, tidied. Those that ask the same become one, with all their answers.

    Raises `MalformedError`, with the card's number, for one that cannot be played.

    >>> [card] = check_cards([Card("grand", " big"), Card("Grand", "tall")])
    >>> card.answer, card.also
    ('big', ('tall',))
    """
    limits.check_riddles(len(cards))
    by_question: dict[tuple[str, ...], Card] = {}
    for number, typed in enumerate(cards, 1):
        try:
            card = _tidied(typed)
            _check_counts(card)
            asks = repeat_key(card)
            if first := by_question.get(asks):
                card = with_answers(first, (card.answer, *card.also))
                _check_counts(card)
        except MalformedError as error:
            raise MalformedError("pack.bad-card", number=number, reason=error.message) from None
        by_question[asks] = card
    if not by_question:
        raise MalformedError("pack.empty")
    return list(by_question.values())


def _tidied(typed: Card) -> Card:
    card = clean_card(typed.question, [typed.answer, *typed.also], typed.clues, one_line)
    choices = clean_answers(typed.choices, one_line)
    if choices and not 0 < len({card.answer, *card.also} & set(choices)) < len(choices):
        raise MalformedError("pack.bad-card.choices")
    return replace(card, level=typed.level, choices=choices)


def _check_counts(card: Card) -> None:
    answers, clues, choices = limits.MOST_ALSO, limits.MOST_CLUES, limits.MOST_CHOICES
    if len(card.also) > answers or len(card.clues) > clues or len(card.choices) > choices:
        raise MalformedError("pack.bad-card.too-much", answers=answers, clues=clues, choices=choices)
