"""A report as a spreadsheet, with its headings in the reader's language."""

from collections import Counter
from collections.abc import Iterable, Iterator

from clew.club.reports.answers import SOLVED, Answered, Asked, answers_in
from clew.club.reports.report import Tally, hardest_first, pupils_of, tally
from clew.i18n import say, speaking
from clew.spreadsheets import Cell, write_csv, write_xlsx


def report_csv(log: Iterable[bytes], began: int, language: str) -> bytes:
    """A row for each answer. A CSV file is one table, so each row repeats its pupil's score."""
    with speaking(language):
        return write_csv(_answer_rows(answers_in(log, began)))


def report_xlsx(log: Iterable[bytes], began: int, language: str) -> bytes:
    """A sheet of questions, one of pupils, and one with a row for each answer."""
    game = answers_in(log, began)
    with speaking(language):
        return write_xlsx(
            {
                say("report.questions"): _question_rows(game),
                say("report.players"): _pupil_rows(game),
                say("report.answers"): _answer_rows(game),
            }
        )


def _question_rows(game: Answered) -> Iterator[list[Cell]]:
    yield [*_headings("number", "question", "answer"), *_tally_headings(), *_headings("commonest-wrong")]
    for each in hardest_first(game.asked):
        wrong = Counter(it.guess for it in each.attempts if it.mark == "wrong" and it.guess)
        yield [
            *_card_cells(each),
            *_tally_cells(tally(each.attempts)),
            max(wrong, key=wrong.__getitem__, default=None),
        ]


def _pupil_rows(game: Answered) -> Iterator[list[Cell]]:
    yield [*_headings("name"), *_tally_headings()]
    for pupil in sorted(pupils_of(game), key=lambda pupil: pupil.name.casefold()):
        yield [pupil.name, *_tally_cells(pupil.tally)]


def _answer_rows(game: Answered) -> Iterator[list[Cell]]:
    yield _headings(
        "number",
        "question",
        "answer",
        "name",
        "guess",
        "result",
        "point",
        "clue",
        "player-solved",
        "player-asked",
    )
    pupils = pupils_of(game)
    for each in hardest_first(game.asked):
        for attempt in sorted(each.attempts, key=lambda attempt: pupils[attempt.person].name.casefold()):
            pupil = pupils[attempt.person]
            yield [
                *_card_cells(each),
                pupil.name,
                attempt.guess,
                say(f"report.mark.{attempt.mark}"),
                int(attempt.mark in SOLVED),
                int(attempt.clue),
                pupil.tally.solved,
                pupil.tally.asked,
            ]


def _card_cells(asked: Asked) -> list[Cell]:
    return [asked.number, asked.card.question, asked.card.answer]


def _tally_headings() -> list[Cell]:
    return _headings("percent", "solved", "asked", "with-clue", "allowed", "wrong", "unanswered")


def _tally_cells(count: Tally) -> list[Cell]:
    percent = round(100 * count.solved / count.asked) if count.asked else None
    return [percent, count.solved, count.asked, count.with_clue, count.allowed, count.wrong, count.unanswered]


def _headings(*columns: str) -> list[Cell]:
    return [say(f"report.column.{column}") for column in columns]
