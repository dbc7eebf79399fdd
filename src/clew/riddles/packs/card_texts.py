"""Cleaning a card's texts and holding them to their limits, whether they were read from a file or typed."""

from collections.abc import Callable, Iterable

from clew.errors import MalformedError
from clew.riddles.card import Card
from clew.riddles.packs import limits


def clean_card(
    question: str, answers: Iterable[str], clues: Iterable[str], clean: Callable[[str], str]
) -> Card:
    """A card of these texts, without blanks or repeats. Raises `MalformedError` if it cannot be played."""
    asked = _clean_texts([question], clean, limits.LONGEST_QUESTION, "pack.skip.long-question")
    accepted = clean_answers(answers, clean)
    hints = _clean_texts(clues, clean, limits.LONGEST_CLUE, "pack.skip.long-clue")
    if not asked or not accepted:
        raise MalformedError("pack.skip.no-answer" if asked else "pack.skip.no-question")
    return Card(asked[0], accepted[0], accepted[1:], hints)


def clean_answers(texts: Iterable[str], clean: Callable[[str], str]) -> tuple[str, ...]:
    """Answers or choices, without blanks or repeats. Raises `MalformedError` for one that is too long."""
    return _clean_texts(texts, clean, limits.LONGEST_ANSWER, "pack.skip.long-answer")


def repeat_key(card: Card) -> tuple[str, ...]:
    """What is equal for two cards that ask the same."""
    return (card.question.casefold(), *sorted(card.choices))


def _clean_texts(
    texts: Iterable[str], clean: Callable[[str], str], longest: int, too_long: str
) -> tuple[str, ...]:
    lines = []
    for text in texts:
        if len(text) > limits.LONGEST_RAW or len(line := clean(text)) > longest:
            raise MalformedError(too_long, limit=longest)
        lines.append(line)
    return tuple(dict.fromkeys(filter(None, lines)))
