"""Checking the cards that a host has typed or edited. Unlike a file's, none is ever skipped."""

from collections.abc import Iterable, Sequence

from clew.errors import MalformedError
from clew.riddles.added_answers import with_answers
from clew.riddles.card import Card
from clew.riddles.packs import limits
from clew.text import one_line


def check_cards(cards: Sequence[Card]) -> list[Card]:
    """The cards, tidied. Those that ask the same become one, with all their answers.

    Raises `MalformedError`, with the card's number, for one that cannot be played.

    >>> [card] = check_cards([Card("grand", " big"), Card("Grand", "tall")])
    >>> card.answer, card.also
    ('big', ('tall',))
    """
    limits.check_count(limits.MOST_CARDS, len(cards), "pack.too-many.riddles")
    by_question: dict[tuple[str, ...], Card] = {}
    for number, typed in enumerate(cards, 1):
        try:
            card = _tidied(typed)
            _check_counts(card)
            asks = (card.question.casefold(), *sorted(card.choices))
            if first := by_question.get(asks):
                card = with_answers(first, (card.answer, *card.also))
                _check_counts(card)
        except MalformedError as error:
            raise MalformedError("pack.bad-card", number=number, reason=error.message) from None
        by_question[asks] = card
    if not by_question:
        raise MalformedError("pack.empty")
    return list(by_question.values())


def _tidied(card: Card) -> Card:
    questions = _lines([card.question], "pack.skip.long-question", limits.LONGEST_QUESTION)
    answers = _lines([card.answer, *card.also], "pack.skip.long-answer", limits.LONGEST_ANSWER)
    clues = _lines(card.clues, "pack.skip.long-clue", limits.LONGEST_CLUE)
    choices = _lines(card.choices, "pack.skip.long-answer", limits.LONGEST_ANSWER)
    if not questions or not answers:
        raise MalformedError("pack.skip.no-answer" if questions else "pack.skip.no-question")
    if choices and not 0 < len(set(answers) & set(choices)) < len(choices):
        raise MalformedError("pack.bad-card.choices")
    return Card(questions[0], answers[0], answers[1:], clues, card.level, choices)


def _lines(texts: Iterable[str], too_long: str, longest: int) -> tuple[str, ...]:
    """The texts as plain lines, without blanks or repeats. `too_long` is the message for a long one."""
    lines = tuple(dict.fromkeys(filter(None, map(one_line, texts))))
    if any(len(line) > longest for line in lines):
        raise MalformedError(too_long, limit=longest)
    return lines


def _check_counts(card: Card) -> None:
    answers, clues, choices = limits.MOST_ALSO, limits.MOST_CLUES, limits.MOST_CHOICES
    if len(card.also) > answers or len(card.clues) > clues or len(card.choices) > choices:
        raise MalformedError("pack.bad-card.too-much", answers=answers, clues=clues, choices=choices)
