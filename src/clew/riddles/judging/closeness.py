"""Picks out the refused guesses that a person should look at."""

from difflib import SequenceMatcher

from clew.riddles.judging.words import Words

_LONG_WORD, _MOST_OF_IT = 4, 0.75


def is_close(guess: Words, answer: Words) -> bool:
    """Whether a guess shares a real word, or most of its spelling, with an answer."""
    return (
        any(len(word) >= _LONG_WORD for word in set(guess) & set(answer))
        or SequenceMatcher(None, " ".join(guess), " ".join(answer)).ratio() >= _MOST_OF_IT
    )
