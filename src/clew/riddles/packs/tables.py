"""Riddles out of rows and columns."""

import re
from collections.abc import Iterable, Iterator

from clew.errors import MalformedError
from clew.riddles.packs import limits
from clew.riddles.packs.columns import Choice, choose
from clew.riddles.packs.drafts import Draft, Found
from clew.riddles.packs.headings import ANSWERS, CLUES, Role, role_of, stem
from clew.riddles.packs.reading import Columns, Layout
from clew.riddles.packs.rows import Row, Table
from clew.riddles.packs.wording import asks, excerpt

MOST_TABLES = 100
_SAMPLES = 5
_BETWEEN_ANSWERS = re.compile(r"[;|\n、]|,(?!\d)| / ")
_BETWEEN_CLUES = re.compile(r"\|")


def read_tables(tables: Iterable[Table], columns: Columns | None) -> Found:
    """The riddles in every table that has some.

    The host is shown one table: the first in doubt, if any is. `columns` is their choice for it, and for
    others with its headings.
    """
    found = Found()
    candidates = []
    for count, table in enumerate(tables, 1):
        limits.at_most(MOST_TABLES, count, "tables")
        candidates.append((table, choose(table)))
    usable = _with_riddles([(table, choice) for table, choice in candidates if choice])
    if not usable:
        return found
    shown, guess = next(((table, choice) for table, choice in usable if not choice.sure), usable[0])
    found.table = _layout(shown, columns or guess.columns, ambiguous=not (columns or guess.sure))
    for table, choice in usable:
        if table.headings == shown.headings and (columns or not choice.sure):
            choice = choice._replace(columns=found.table.chosen)
        elif not choice.sure:
            found.note(
                f"The table at line {table.rows[0].line}{_on(table)} is left out: its columns are unclear."
            )
            continue
        _read(table, choice, found, table.sheet if any(t.sheet != table.sheet for t, _ in usable) else "")
    for table, _ in candidates:
        if table.sheet and not any(table.sheet == other.sheet for other, _ in usable):
            found.note(f"Sheet “{table.sheet}” is left out: it does not seem to hold riddles.")
    return found


def _on(table: Table) -> str:
    return f" of “{table.sheet}”" if table.sheet else ""


def _with_riddles(tables: list[tuple[Table, Choice]]) -> list[tuple[Table, Choice]]:
    """The tables that have headings or ask questions; or else the clear ones; or else the longest."""
    return (
        [(table, choice) for table, choice in tables if choice.named or choice.asking]
        or [(table, choice) for table, choice in tables if choice.sure]
        or sorted(tables, key=lambda pair: -len(pair[0].rows))[:1]
    )


def _layout(table: Table, chosen: Columns, ambiguous: bool) -> Layout:
    width = max(len(table.headings), *(len(row.cells) for row in table.rows))
    if not (0 <= chosen.question < width and 0 <= chosen.answer < width):
        raise MalformedError(f"There is no such column: this pack has {width}.")
    if chosen.question == chosen.answer:
        raise MalformedError("The questions and the answers must be in different columns.")
    return Layout(
        (*map(excerpt, table.headings), *[""] * (width - len(table.headings))),
        tuple(tuple(excerpt(row.text(at), 120) for at in range(width)) for row in table.rows[:_SAMPLES]),
        chosen,
        ambiguous,
    )


def _read(table: Table, choice: Choice, found: Found, sheet: str) -> None:
    for row in table.above:
        if len(cells := row.filled()) > 1 and any(map(asks, cells)):
            found.add(Draft(row.line, fault="above the headings", sheet=sheet))
        else:
            found.title(row.line, " ".join(cell[:100] for cell in cells))
    plan = _Plan(table, choice.columns)
    if not choice.named:
        question, answer = choice.columns.question + 1, choice.columns.answer + 1
        found.note(
            f"Questions are read from column {question}{_on(table)}, and answers from column {answer}."
        )
        if table.headings:
            found.note(f"These are taken for headings: {excerpt(', '.join(filter(None, table.headings)))}.")
        elif max(len(row.filled()) for row in table.rows) > 2:
            found.note("Other columns are left out. To use one, head it “Also”, “Clue” or “Level”.")
    for row in table.rows:
        draft = plan.draft(row)
        draft.sheet = sheet
        found.add(draft)


class _Plan:
    """What each column of a table gives to a card, once the question and the answer are chosen."""

    def __init__(self, table: Table, chosen: Columns) -> None:
        headings = dict(enumerate(table.headings))
        spare = {
            at: role_of(name) for at, name in headings.items() if at not in (chosen.question, chosen.answer)
        }

        def having(*roles: Role) -> list[int]:
            return [at for role in roles for at in spare if spare[at] is role]

        def standing_in_for(column: int, roles: tuple[Role, ...]) -> list[int]:
            """Where records name one thing in two ways, the columns that are never filled beside this one."""
            return [at for at in having(*roles) if not any(r.text(at) and r.text(column) for r in table.rows)]

        answer_heading = headings.get(chosen.answer, "")
        self.questions = [chosen.question, *standing_in_for(chosen.question, (Role.QUESTION,))]
        self.answers = [chosen.answer, *standing_in_for(chosen.answer, ANSWERS)]
        self.choices = having(Role.CHOICE)
        if role_of(answer_heading) is Role.CORRECT:
            self.choices += [at for at in having(Role.ANSWER) if at not in self.answers]
        else:
            for at in having(Role.ANSWER):
                if any(row.text(chosen.answer) in row.texts(at)[1:] for row in table.rows):
                    self.choices.append(at)
                elif stem(headings[at]) == stem(answer_heading):
                    self.answers.append(at)
        self.also, self.clues, self.levels = having(Role.ALSO), having(*CLUES), having(Role.LEVEL)

    def draft(self, row: Row) -> Draft:
        question = next((texts for at in self.questions if (texts := row.texts(at))), ())
        answers = [text for at in dict.fromkeys(self.answers) for text in row.texts(at) if text]
        draft = Draft(row.line, " ".join(question), fault=row.fault)
        if answers and (choices := [text for at in self.choices for text in row.texts(at)]):
            answers[0] = _chosen(answers[0], choices)
            draft.fault = draft.fault or ("" if answers[0] else "the answer is only the number of a choice")
        if answers:
            offered = answers[0].split("|", limits.MOST_ALSO) if "|" in answers[0] else []
            draft.answers = [*answers, *offered, *_parts(row, self.also, _BETWEEN_ANSWERS)]
        draft.clues = list(_parts(row, self.clues, _BETWEEN_CLUES))
        draft.level = row.text(self.levels[0]) if self.levels else ""
        return draft


def _parts(row: Row, columns: list[int], between: re.Pattern[str]) -> Iterator[str]:
    """Each item of a list, and each part of a cell that was typed as one."""
    for at in columns:
        if texts := row.texts(at):
            yield from (
                texts if isinstance(row.cells[at], tuple) else between.split(texts[0], limits.MOST_ALSO)
            )


def _chosen(answer: str, choices: list[str]) -> str:
    """The choice that a letter points to. A number may count from 0 or from 1, so it gives nothing."""
    if answer in choices or len(answer) != 1:
        return answer
    return (
        "" if answer.isdigit() else dict(zip("ABCDEFGH", choices, strict=False)).get(answer.upper(), answer)
    )
