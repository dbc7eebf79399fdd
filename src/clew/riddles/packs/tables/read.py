"""Turning tables, from any format, into drafts of riddles."""

import re
from collections.abc import Iterable, Iterator

from clew.errors import MalformedError
from clew.i18n import message
from clew.riddles.packs import limits
from clew.riddles.packs.apps.quiz_templates import is_template, read_template
from clew.riddles.packs.drafts import Draft, DraftPack
from clew.riddles.packs.headings import ANSWERS, CLUES, Role, normalise_heading, role_of
from clew.riddles.packs.markup import excerpt
from clew.riddles.packs.result import Columns, TablePreview
from clew.riddles.packs.sentences import is_question
from clew.riddles.packs.tables.choice_columns import ChoiceColumns, with_choice_headings
from clew.riddles.packs.tables.guess_columns import ColumnGuess, guess_columns
from clew.riddles.packs.tables.rows import Row, Table

MOST_TABLES = 100
_SAMPLES = 5
_BETWEEN_ANSWERS = re.compile(r"[;|\n、]|,(?!\d)| / ")
_BETWEEN_CLUES = re.compile(r"\|")


def read_tables(tables: Iterable[Table], columns: Columns | None) -> DraftPack:
    """The riddles in every table that has some.

    The host is shown one table: the first ambiguous one, if there is any. `columns` is their choice for it,
    and for others with the same headings.
    """
    found = DraftPack()
    candidates = []
    for count, table in enumerate(tables, 1):
        limits.check_count(MOST_TABLES, count, "pack.too-many.tables")
        table.headings = with_choice_headings(table.headings)
        candidates.append((table, guess_columns(table)))
    usable = _with_riddles([(table, choice) for table, choice in candidates if choice])
    if not usable:
        return found
    shown, guess = next(((table, choice) for table, choice in usable if not choice.sure), usable[0])
    found.table = _preview(shown, columns or guess.columns, ambiguous=not (columns or guess.sure))
    for table, choice in usable:
        if table.headings == shown.headings and (columns or not choice.sure):
            choice = choice._replace(columns=found.table.chosen)
        elif not choice.sure:
            line = table.rows[0].line
            found.note(
                message("pack.note.unclear-table-on-sheet", line=line, sheet=table.sheet)
                if table.sheet
                else message("pack.note.unclear-table", line=line)
            )
            continue
        _read_table(
            table, choice, found, table.sheet if any(t.sheet != table.sheet for t, _ in usable) else ""
        )
    for table, _ in candidates:
        if table.sheet and not any(table.sheet == other.sheet for other, _ in usable):
            found.note(message("pack.note.sheet-without-riddles", sheet=table.sheet))
    return found


def _with_riddles(tables: list[tuple[Table, ColumnGuess]]) -> list[tuple[Table, ColumnGuess]]:
    """The tables that have headings or ask questions; or else the clear ones; or else the longest."""
    return (
        [(table, choice) for table, choice in tables if choice.named or choice.asking]
        or [(table, choice) for table, choice in tables if choice.sure]
        or sorted(tables, key=lambda pair: -len(pair[0].rows))[:1]
    )


def _preview(table: Table, chosen: Columns, ambiguous: bool) -> TablePreview:
    """The preview of a table for the host. Raises `MalformedError` if the chosen columns are invalid."""
    width = max(len(table.headings), *(len(row.cells) for row in table.rows))
    if not (0 <= chosen.question < width and 0 <= chosen.answer < width):
        raise MalformedError("pack.no-such-column", columns=width)
    if chosen.question == chosen.answer:
        raise MalformedError("pack.same-column")
    return TablePreview(
        (*map(excerpt, table.headings), *[""] * (width - len(table.headings))),
        tuple(tuple(excerpt(row.text(at), 120) for at in range(width)) for row in table.rows[:_SAMPLES]),
        chosen,
        ambiguous,
    )


def _read_table(table: Table, choice: ColumnGuess, found: DraftPack, sheet: str) -> None:
    """Adds a draft for each row of one table, and notes on how its columns were read."""
    if is_template(table, choice.columns):
        for draft in read_template(table, choice.columns):
            draft.sheet = sheet
            found.add(draft)
        return
    for row in table.above:
        if len(cells := row.filled()) > 1 and any(map(is_question, cells)):
            found.add(Draft(row.line, fault=message("pack.skip.above-headings"), sheet=sheet))
        else:
            found.note_title(row.line, " ".join(cell[:100] for cell in cells))
    converter = _RowConverter(table, choice.columns)
    if not choice.named:
        question, answer = choice.columns.question + 1, choice.columns.answer + 1
        found.note(
            message("pack.note.columns-on-sheet", question=question, answer=answer, sheet=table.sheet)
            if table.sheet
            else message("pack.note.columns", question=question, answer=answer)
        )
        if table.headings:
            row_text = excerpt(", ".join(filter(None, table.headings)))
            found.note(message("pack.note.headings", headings=row_text))
        elif max(len(row.filled()) for row in table.rows) > 2:
            found.note(message("pack.note.unused-columns"))
    for row in table.rows:
        draft = converter.draft(row)
        draft.sheet = sheet
        found.add(draft)


class _RowConverter:
    """Converts a table's rows to drafts, once the question and answer columns are chosen."""

    def __init__(self, table: Table, chosen: Columns) -> None:
        headings = dict(enumerate(table.headings))
        other_roles = {
            at: role_of(name) for at, name in headings.items() if at not in (chosen.question, chosen.answer)
        }

        def with_role(*roles: Role) -> list[int]:
            return [at for role in roles for at in other_roles if other_roles[at] is role]

        def alternatives_to(column: int, roles: tuple[Role, ...]) -> list[int]:
            """Columns with the same role that are filled only where this one is empty, as with mixed keys."""
            return [
                at for at in with_role(*roles) if not any(r.text(at) and r.text(column) for r in table.rows)
            ]

        answer_heading = headings.get(chosen.answer, "")
        self.questions = [chosen.question, *alternatives_to(chosen.question, (Role.QUESTION,))]
        self.answers = [chosen.answer, *alternatives_to(chosen.answer, ANSWERS)]
        choices = with_role(Role.CHOICE)
        if role_of(answer_heading) is Role.CORRECT:
            choices += [at for at in with_role(Role.ANSWER) if at not in self.answers]
        else:
            for at in with_role(Role.ANSWER):
                if any(row.text(chosen.answer) in row.texts(at)[1:] for row in table.rows):
                    choices.append(at)
                elif normalise_heading(headings[at]) == normalise_heading(answer_heading):
                    self.answers.append(at)
        self.choices = ChoiceColumns(table, chosen.answer, choices, with_role(Role.WRONG))
        self.also, self.clues, self.levels = with_role(Role.ALSO), with_role(*CLUES), with_role(Role.LEVEL)

    def draft(self, row: Row) -> Draft:
        question = next((texts for at in self.questions if (texts := row.texts(at))), ())
        answers = [text for at in dict.fromkeys(self.answers) for text in row.texts(at) if text]
        draft = Draft(row.line, " ".join(question), answers, fault=row.fault, doubt=row.doubt)
        self.choices.fill(draft, row)
        if draft.answers:
            if "|" in answers[0] and not draft.choices:
                draft.answers += answers[0].split("|", limits.MOST_ALSO)
            draft.answers += _split_cells(row, self.also, _BETWEEN_ANSWERS)
        draft.clues = list(_split_cells(row, self.clues, _BETWEEN_CLUES))
        draft.level = row.text(self.levels[0]) if self.levels else ""
        return draft


def _split_cells(row: Row, columns: list[int], between: re.Pattern[str]) -> Iterator[str]:
    """The values in these columns: a list's items, or a text cell split at `between`."""
    for at in columns:
        if texts := row.texts(at):
            yield from (
                texts if isinstance(row.cells[at], tuple) else between.split(texts[0], limits.MOST_ALSO)
            )
