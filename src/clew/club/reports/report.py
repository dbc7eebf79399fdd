"""The host's report of a game: its questions, hardest first, and each pupil's score."""

from collections.abc import Iterable, Sequence
from typing import get_args

import msgspec
from msgspec import Struct

from clew.club.reports.answers import SOLVED, Answered, Asked, Attempt, Mark, answers_in
from clew.enigma.party.answers import likeness


class Tally(Struct, frozen=True):
    """How some attempts went. `solved`, `wrong` and `unanswered` add up to `asked`."""

    asked: int
    solved: int
    with_clue: int  #: Of those solved, as `allowed` is.
    allowed: int
    wrong: int
    unanswered: int


class Pupil(Struct, frozen=True):
    """One person's score."""

    name: str
    tally: Tally


class LikeAnswers(Struct, frozen=True):
    """Those who answered a question alike."""

    mark: Mark
    guess: str | None
    clue: bool
    pupils: list[int]  #: Indexes into the report's pupils.


class Question(Struct, frozen=True):
    """A card and how it was answered."""

    number: int
    question: str
    answer: str
    tally: Tally
    answers: list[LikeAnswers]  #: Right ones first, and then the commonest.


class Report(Struct, frozen=True):
    """A finished game of Enigma, as the owner of its table is shown it."""

    pupils: list[Pupil]
    questions: list[Question]


def report_json(log: Iterable[bytes], began: int) -> bytes:
    """The report of the game that began with an entry."""
    game = answers_in(log, began)
    questions = [
        Question(each.number, each.card.question, each.card.answer, tally(each.attempts), _like(each))
        for each in hardest_first(game.asked)
    ]
    return msgspec.json.encode(Report(pupils_of(game), questions))


def pupils_of(game: Answered) -> list[Pupil]:
    """Each person's score, in the order of the game's people."""
    attempts: list[list[Attempt]] = [[] for _ in game.people]
    for attempt in (attempt for each in game.asked for attempt in each.attempts):
        attempts[attempt.person].append(attempt)
    return [Pupil(person.name, tally(own)) for person, own in zip(game.people, attempts, strict=True)]


def hardest_first(asked: Iterable[Asked]) -> list[Asked]:
    """By the share who got it, then the share who did so without a clue, then by how many missed it."""

    def ease(each: Asked) -> tuple[float, float, int]:
        count = tally(each.attempts)
        unaided = count.solved - count.with_clue
        return count.solved / count.asked, unaided / count.asked, count.solved - count.asked

    return sorted(asked, key=ease)


def tally(attempts: Sequence[Attempt]) -> Tally:
    """Counts attempts by how they went."""
    marks = [attempt.mark for attempt in attempts]
    return Tally(
        asked=len(marks),
        solved=sum(mark in SOLVED for mark in marks),
        with_clue=sum(attempt.clue and attempt.mark in SOLVED for attempt in attempts),
        allowed=marks.count("allowed"),
        wrong=marks.count("wrong"),
        unanswered=marks.count("none"),
    )


def _like(asked: Asked) -> list[LikeAnswers]:
    """Puts like answers together. A clue sets an answer apart only if that was right."""
    groups: dict[object, LikeAnswers] = {}
    for each in asked.attempts:
        clue = each.clue and each.mark in SOLVED
        key = each.mark, clue, each.guess if asked.card.choices else likeness(each.guess or "")
        groups.setdefault(key, LikeAnswers(each.mark, each.guess, clue, [])).pupils.append(each.person)
    marks = get_args(Mark)
    return sorted(groups.values(), key=lambda like: (marks.index(like.mark), like.clue, -len(like.pupils)))
