"""Strips explanations and reasons from answers and guesses."""

import re

from clew.riddles.judging.vocabulary.filler_words import (
    ANDS,
    FORMS_OF_BE,
    MEANING_CHANGERS,
    REASON_STARTS,
    REMARK_STARTS,
)
from clew.riddles.judging.words import SEPARATOR, Words, is_one_of, normalized, phrase_set, split

_BRACKETED = re.compile(r"[(\[（]([^()\[\]（）]*)[)\]）]?")
_SENTENCE_END = re.compile(
    r"""
    (?<!\bmr)(?<!\bmrs)(?<!\bms)(?<!\bdr)(?<!\bst)(?<!\bmt)(?<!\.[a-z])  # Not after a title or in "U.S.",
    (?:(?<!\b[a-z])|(?!\.\s+(?:\w\.|\w+\W*$)))                           # nor after an initial.
    \.["'”’]?\s
    | [!?;:]["'”’]?\s | \s[-–]+\s | — | \n | [。；！：।؛]
    """,
    re.IGNORECASE | re.VERBOSE,
)
_CHOICE = re.compile(
    r"""
    ,?\s(?:or|oder|ou)\s(?!not\b|more\b|less\b|so\b) | \so\s(?=(?:una?|el|la)\s) | 或者?
    | (?<=[^\W\d]{3})\s*/\s*(?=[^\W\d]{3}|an?\s)
    """,
    re.IGNORECASE | re.VERBOSE,
)
#: Sayings whose "or" offers no choice of answers.
_SAYINGS = phrase_set("""
    trick or treat, truth or dare, heads or tails, all or nothing, double or nothing, now or never, do or die,
    fight or flight, sink or swim, hit or miss, dead or alive, true or false, rain or shine, sooner or later,
    make or break, life or death, give or take, pile ou face, cara ou coroa, kopf oder zahl,
    paper or scissors, papel ou tesoura
""")
#: What is another name when it stands in brackets: a formula, an abbreviation, or a reading in kana.
_OTHER_NAME = re.compile(r"[A-Z][a-z]?[A-Z\d₂-₉]\w{0,8}|[\u3041-\u30fc]+")
_OTHER_ANSWER = re.compile(r"\s*(?:or|also|accept)\b:?(?: accept)?(.*)", re.IGNORECASE)
_CLAUSE_MARKS = (
    REMARK_STARTS | FORMS_OF_BE | phrase_set("not, has, have, do, does, can, will, if, so, but, course, like")
)
_WHOLE_ANSWERS = phrase_set("none, no, yes, neither, nothing, nowhere, nobody, never, both")
_DOUBTS = phrase_set("or, maybe, perhaps, could, might, either, else, wrong")


def without_explanation(answer: str) -> list[Words]:
    """What a card's answer says without its explanation: one thing, or each that it offers.

    >>> without_explanation("None, it was Noah."), without_explanation("Trick or treat")
    ([('none',)], [('trick', 'or', 'treat')])
    >>> without_explanation("A ship (or a boat)")
    [('a', 'ship'), ('a', 'boat')]
    """
    others = [
        found[1] for bracketed in _BRACKETED.findall(answer) if (found := _OTHER_ANSWER.match(bracketed))
    ]
    others += filter(_OTHER_NAME.fullmatch, _BRACKETED.findall(answer))
    found_words = []
    for choice in _choices(answer):
        words = split(choice)
        found_words.append(core := _before_clause(words))
        if core != words:
            break
    return [words for words in (*found_words, *map(split, others)) if words]


def first_answer(answer: str) -> str:
    """The first thing that `without_explanation` finds, spelt as on the card.

    >>> first_answer("Rain / snow"), first_answer("A T-shirt, because it has no collar")
    ('Rain', 'A T-shirt')
    """
    choice = next(filter(split, _choices(answer)), answer)
    words = split(choice)
    if (core := _before_clause(words)) != words:
        wanted = core[:-1] if core[-1] == SEPARATOR else core
        starts = (choice[: gap.start()] for gap in re.finditer(r"\W", choice))
        choice = next((start for start in starts if split(start) == wanted), choice)
    return choice.strip()


def _choices(answer: str) -> list[str]:
    """The alternatives in an answer's first sentence, without what is in brackets."""
    text = re.sub(r"(?i)^\s*(?:answer|solution)\s*:", "", _BRACKETED.sub(" ", answer))
    sentence = _SENTENCE_END.split(text.strip(), maxsplit=1)[0]
    said = f" {' '.join(split(sentence))} "
    return [sentence] if any(f" {saying} " in said for saying in _SAYINGS) else _CHOICE.split(sentence)


def _before_clause(words: Words) -> Words:
    """The words before a reason, or before a comma that starts a clause rather than the rest of a list."""
    for at in range(1, len(words)):
        rest = words[at + 1 :]
        if _starts_reason(words[at:]):
            return words[:at]
        if words[at] == SEPARATOR:
            is_list = any(normalized(word) in ANDS or word in (SEPARATOR, "or") for word in rest)
            item = rest[: rest.index(SEPARATOR)] if SEPARATOR in rest else rest
            if any(word in _CLAUSE_MARKS for word in item) or (
                not is_list and (len(rest) > max(3, at) or is_one_of(words[:at], _WHOLE_ANSWERS))
            ):
                return words[:at]
    return words


def _starts_reason(words: Words) -> bool:
    return len(words) > 2 and (is_one_of(words[:1], REASON_STARTS) or is_one_of(words[:2], REASON_STARTS))


def without_reason(guess: Words) -> Words:
    """A guess without the reason given for it. A remark that doubts or denies the guess stays.

    >>> without_reason(split("ice because it melts")), without_reason(split("ice, it is not"))
    (('ice',), ('ice', ',', 'it', 'is', 'not'))
    """
    for at in range(1, len(guess) - 1):
        rest = set(guess[at + 1 :])
        remark = (
            guess[at] == SEPARATOR and guess[at + 1] in REMARK_STARTS and not rest & (MEANING_CHANGERS - ANDS)
        )
        if (remark or _starts_reason(guess[at:])) and not rest & _DOUBTS:
            return guess[:at]
    return guess
