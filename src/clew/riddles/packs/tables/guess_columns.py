"""Guessing which columns hold the questions and the answers, from their headings or their content."""

from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from clew.riddles.packs import limits
from clew.riddles.packs.headings import ANSWERS, QUESTIONS, Role, normalise_heading, role_of
from clew.riddles.packs.levels import levels_by_name
from clew.riddles.packs.markup import strip_markup
from clew.riddles.packs.result import Columns
from clew.riddles.packs.sentences import is_question, is_sentence, weighted_length
from clew.riddles.packs.tables.rows import Table

_SAMPLE_SIZE = 300


class ColumnGuess(NamedTuple):
    """The likeliest columns, whether the guess is certain, and whether headings named both."""

    columns: Columns
    sure: bool
    named: bool
    asking: bool  #: Most of the questions end in a question mark.


class _ColumnStats:
    """Statistics of a sample of one column."""

    def __init__(self, table: Table, at: int) -> None:
        self.at = at
        self.heading = table.headings[at] if at < len(table.headings) else ""
        self.role = role_of(self.heading)
        self.cells = [
            strip_markup(row.text(at)[: limits.LONGEST_QUESTION]) for row in table.rows[:_SAMPLE_SIZE]
        ]
        self.texts = [cell for cell in self.cells if cell]
        some = self.texts or [""]
        self.asking = fmean(map(is_question, some))
        self.sentences = fmean(map(is_sentence, some))
        self.length = fmean(map(weighted_length, some))
        self.variety = len(set(self.texts)) / len(self.cells)
        numbers = [int(text.rstrip(".)")) for text in self.texts if text.rstrip(".)").isdecimal()]
        self.numeric = 0 < len(numbers) == len(self.texts)
        self.counts_up = self.numeric and all(a < b for a, b in pairwise(numbers))

    def clashes_with(self, other: "_ColumnStats") -> bool:
        return any(a and b and a != b for a, b in zip(self.cells, other.cells, strict=True))


def guess_columns(table: Table) -> ColumnGuess | None:
    """Guesses the question and answer columns. None if the table has fewer than two."""
    guess = _guess_columns(table)
    if guess and table.usual_columns and not (guess.sure and (guess.named or guess.asking)):
        return guess._replace(columns=table.usual_columns, sure=True)
    return guess


def _guess_columns(table: Table) -> ColumnGuess | None:
    width = max((len(row.cells) for row in table.rows[:_SAMPLE_SIZE]), default=0)
    every = [_ColumnStats(table, at) for at in range(max(width, len(table.headings)) if width else 0)]
    columns = [column for column in every if column.texts or column.role in (Role.QUESTION, *ANSWERS)]
    if len(columns) < 2:
        return None
    answers = _with_best_role(columns, ANSWERS)
    answers.sort(key=lambda column: column.heading.lower().endswith("s"))
    others = [column for column in columns if column not in answers[:1]]
    worded = [column for column in others if not column.numeric]
    questions = _with_best_role(worded, QUESTIONS)
    if not questions and not any(column.role is None and column.sentences > 0.5 for column in worded):
        # A crossword's questions are its clues.
        questions = [column for column in worded if normalise_heading(column.heading) == "clue"]

    if questions:
        question = max(questions, key=lambda c: (c.variety > 0.5, c.asking > 0.5, c.length))
        sure = not any(
            other.clashes_with(question) and other.variety > 0.5 * question.variety
            for other in questions
            if not question.asking > 0.5 > 2 * other.asking
        )
    else:
        question, sure = _likeliest_question(others, bool(answers))
    if answers:
        answer = answers[0]
        heading = normalise_heading(answer.heading)
        rivals = [other for other in answers if normalise_heading(other.heading) != heading]
        sure &= not any(map(answer.clashes_with, rivals))
    else:
        answer, clear = _likeliest_answer([column for column in columns if column is not question], question)
        sure &= clear and not (questions and answer.role is None and answer.heading)
    swapped = answer.asking > 0.5 > question.asking and answer.length > question.length
    chosen = Columns(question.at, answer.at)
    return ColumnGuess(chosen, sure and not swapped, bool(questions and answers), question.asking >= 0.5)


def _with_best_role(columns: list[_ColumnStats], roles: tuple[Role, ...]) -> list[_ColumnStats]:
    """The columns with the first of these roles that any has."""
    return next((found for role in roles if (found := [c for c in columns if c.role is role])), [])


def _unnamed(columns: list[_ColumnStats]) -> list[_ColumnStats]:
    return [column for column in columns if column.role in (None, Role.NAME, Role.PROMPT)]


def _likeliest_question(columns: list[_ColumnStats], answer_known: bool) -> tuple[_ColumnStats, bool]:
    """The column most like questions, and whether that is certain."""
    free = _unnamed(columns)
    varied = [column for column in free if column.variety > 0.5] or free or columns
    best = max(varied, key=lambda column: (column.asking >= 0.5, column.length))
    stands_out = all(
        best.asking - other.asking >= 0.5 or (best.length >= 2 * other.length and best.asking >= other.asking)
        for other in varied
        if other is not best
    )
    worded = best.sentences >= 0.5 or (answer_known and best.length >= 15)
    return best, best in free and worded and stands_out


def _likeliest_answer(columns: list[_ColumnStats], question: _ColumnStats) -> tuple[_ColumnStats, bool]:
    """The column most like answers, and whether that is certain.

    Row numbers, levels and repetitive columns are ruled out. Of the rest, the one after the question wins.
    """
    free = _unnamed(columns)
    likely = [column for column in free if not (column.counts_up and column.at < question.at)]
    likely = [column for column in likely if not _holds_levels(column)] or likely
    if not likely:
        return (free or columns)[-1], False
    most_varied = max(column.variety for column in likely)
    likely = [column for column in likely if column.variety > 0.7 * most_varied]
    best = min(likely, key=lambda column: (column.at < question.at, abs(column.at - question.at)))
    return best, all(
        best.at == question.at + 1
        and not best.numeric
        and (other.numeric or other.length >= max(15, 2 * best.length))
        for other in likely
        if other is not best
    )


def _holds_levels(column: _ColumnStats) -> bool:
    return not column.numeric and len(levels_by_name(column.texts)) == len(set(column.texts))
