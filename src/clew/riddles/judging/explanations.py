"""Finding the answer in a text that goes on to explain it."""

import re

from clew.riddles.judging.small_words import ANDS, REASONS, REMARKS, SPOILERS, VERBS
from clew.riddles.judging.words import PAUSE, Words, among, phrases, plain, split

_ASIDE = re.compile(r"[(\[（]([^()\[\]（）]*)[)\]）]?")
_BREAK = re.compile(
    r"""
    (?<!\bmr)(?<!\bmrs)(?<!\bms)(?<!\bdr)(?<!\bst)(?<!\bmt)(?<!\.[a-z])  # Not after a title or in "U.S.",
    (?:(?<!\b[a-z])|(?!\.\s+(?:\w\.|\w+\W*$)))                           # nor after an initial.
    \.["'”’]?\s
    | [!?;:]["'”’]?\s | \s[-–]+\s | — | \n | [。；！：।؛]
    """,
    re.IGNORECASE | re.VERBOSE,
)
_CHOICE = re.compile(r",\s*or\s|\sor\s(?=(?:an?|the|your)\s)|(?<=[^\W\d]{3})\s*/\s*(?=[^\W\d]{3}|an? )", re.I)
_OTHER_ANSWER = re.compile(r"\s*(?:or|also|accept)\b:?(?: accept)?(.*)", re.IGNORECASE)
_CLAUSE_MARKS = REMARKS | VERBS | phrases("not, has, have, do, does, can, will, if, so, but, course, like")
_WHOLE_ANSWERS = phrases("none, no, yes, neither, nothing, nowhere, nobody, never, both")
_DOUBTS = phrases("or, maybe, perhaps, could, might, either, else, wrong")


def cores(answer: str) -> list[Words]:
    """What a card's answer says without its explanation: one thing, or each that it offers.

    >>> cores("None, it was Noah."), cores("A ship (or a boat)"), cores("Trick or treat")
    ([('none',)], [('a', 'ship'), ('a', 'boat')], [('trick', 'or', 'treat')])
    """
    others = [found[1] for aside in _ASIDE.findall(answer) if (found := _OTHER_ANSWER.match(aside))]
    text = re.sub(r"(?i)^\s*(?:answer|solution)\s*:", "", _ASIDE.sub(" ", answer))
    first = _BREAK.split(text.strip(), maxsplit=1)[0]
    found_words = []
    for choice in _CHOICE.split(first):
        words = split(choice)
        found_words.append(core := _before_clause(words))
        if core != words:
            break
    return [words for words in (*found_words, *map(split, others)) if words]


def _before_clause(words: Words) -> Words:
    """The words before a reason, or before a comma that starts a clause rather than the rest of a list."""
    for at in range(1, len(words)):
        rest = words[at + 1 :]
        if _starts_reason(words[at:]):
            return words[:at]
        if words[at] == PAUSE:
            is_list = any(plain(word) in ANDS or word in (PAUSE, "or") for word in rest)
            item = rest[: rest.index(PAUSE)] if PAUSE in rest else rest
            if any(word in _CLAUSE_MARKS for word in item) or (
                not is_list and (len(rest) > max(3, at) or among(words[:at], _WHOLE_ANSWERS))
            ):
                return words[:at]
    return words


def _starts_reason(words: Words) -> bool:
    return len(words) > 2 and (among(words[:1], REASONS) or among(words[:2], REASONS))


def without_reason(guess: Words) -> Words:
    """A guess without the reason given for it. A remark that doubts or denies the guess stays.

    >>> without_reason(split("ice because it melts")), without_reason(split("ice, it is not"))
    (('ice',), ('ice', ',', 'it', 'is', 'not'))
    """
    for at in range(1, len(guess) - 1):
        rest = set(guess[at + 1 :])
        remark = guess[at] == PAUSE and guess[at + 1] in REMARKS and not rest & (SPOILERS - ANDS)
        if (remark or _starts_reason(guess[at:])) and not rest & _DOUBTS:
            return guess[:at]
    return guess
