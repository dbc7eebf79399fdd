"""Telling whether a text is a question or a sentence, in any script."""

import re

#: A question mark in any script. Greek types a semicolon for it.
QUESTION_MARK = r"(?:[?？؟\u037e]|(?<=[ά-ώ]);)"
SENTENCE_ENDS = (".", "!", "…", "。", "！", "।")
CLOSING_QUOTES = "\"'”’»」』"

#: How a Chinese riddle asks, in place of a question mark: "(guess an animal)".
WHAT_TO_GUESS = r"[（(][打猜][^（()）]{1,12}[）)]"

_ASKS = re.compile(rf"(?:{QUESTION_MARK}[{CLOSING_QUOTES}!)\s]{{0,7}}|{WHAT_TO_GUESS})$")


def is_question(text: str) -> bool:
    """Whether text ends in a question mark, or in what kind of thing to guess."""
    return bool(_ASKS.search(text[-15:]))


def weighted_length(text: str) -> int:
    """A length that compares across scripts: a Chinese, Japanese or Korean character counts for three."""
    return len(text) if text.isascii() else len(text) + 2 * sum(c >= "\u2e80" for c in text[:100])


def is_sentence(text: str) -> bool:
    """Whether text could be a riddle, rather than a name or a heading."""
    return is_question(text) or (
        weighted_length(text) >= 15 and (text.count(" ") >= 3 or weighted_length(text) > 2 * len(text))
    )


def is_brief(answer: str, question: str) -> bool:
    """Whether text is short and whole enough to be a question's answer."""
    is_short = weighted_length(answer) <= min(40, 0.6 * weighted_length(question))
    return is_short and not answer.endswith((",", ";", ":"))
