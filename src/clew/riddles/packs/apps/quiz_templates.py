"""The spreadsheet templates of Kahoot, Blooket and Quizizz (now Wayground).

Each has a column of questions, numbered columns of choices, and the numbers of the right ones, from 1.
"""

from collections.abc import Iterator

from clew.i18n import message
from clew.riddles.packs.choices import set_choices
from clew.riddles.packs.drafts import Draft
from clew.riddles.packs.headings import CLUES, Role, normalise_heading, role_of
from clew.riddles.packs.markup import escape_markup
from clew.riddles.packs.result import Columns
from clew.riddles.packs.tables.choice_columns import choices_in, in_order, numbers_in, set_numbered_choices
from clew.riddles.packs.tables.rows import Row, Table

_OWN_HEADINGS = {"timelimit", "timeinsecond", "questiontype"}
_PICTURE_HEADINGS = {"imagelink", "questionimage", "image"}
_WITHOUT_ANSWER = {"poll", "openended", "draw", "wordcloud"}


def is_template(table: Table, chosen: Columns) -> bool:
    """Whether a table has a template's headings, and its answers are to come from where that has them."""
    return (
        any(role_of(name) is Role.CORRECT for name in table.headings[chosen.answer : chosen.answer + 1])
        and not any(role_of(name) in (Role.ALSO, Role.LEVEL, *CLUES) for name in table.headings)
        and len(columns := _choice_columns(table)) > 1
        and "1" in table.headings[columns[0]]
        and not _OWN_HEADINGS.isdisjoint(map(normalise_heading, table.headings))
    )


def read_template(table: Table, chosen: Columns) -> Iterator[Draft]:
    """A draft for each row that is filled in."""
    names = [normalise_heading(name) for name in table.headings]
    kind_at = names.index("questiontype") if "questiontype" in names else None
    pictures = [at for at, name in enumerate(names) if name in _PICTURE_HEADINGS]
    columns = _choice_columns(table)
    rows = [row for row in table.rows if not _is_instructions(row)]
    in_words = _has_answers_in_words(rows, chosen.answer, columns)
    for row in rows:
        question = row.text(chosen.question)
        keep = (
            str if question.startswith("<") and "</" in question else escape_markup
        )  # HTML, or else as typed.
        choices = [keep(choice) for choice in choices_in(row, columns)]
        draft = Draft(row.line, keep(question), fault=row.fault)
        kind = "" if kind_at is None else normalise_heading(row.text(kind_at))
        correct = row.text(chosen.answer)
        if not draft.question and not choices:
            continue  # A template comes with its rows numbered.
        if kind in _WITHOUT_ANSWER:
            draft.fault = message("pack.skip.no-right-answer")
        elif kind == "fillinblank" and choices:
            draft.answers = choices
        elif not in_words and (numbers := numbers_in(correct)):
            set_numbered_choices(draft, choices, [number - 1 for number in numbers])
        elif correct:
            draft.answers = [keep(correct)]
            set_choices(draft, choices)
        if any(map(row.text, pictures)):
            draft.doubt = message("pack.doubt.picture")
        yield draft


def _choice_columns(table: Table) -> list[int]:
    roles = enumerate(map(role_of, table.headings))
    return in_order(table, [at for at, role in roles if role in (Role.ANSWER, Role.CHOICE)])


def _is_instructions(row: Row) -> bool:
    """Whether a row is the one in which Quizizz says what each column is for."""
    return sum("(required" in cell or "(optional" in cell for cell in row.filled()) > 1


def _has_answers_in_words(rows: list[Row], answer: int, columns: list[int]) -> bool:
    """Whether the author typed out each right choice, so that a "4" is not the fourth."""
    answered = [row for row in rows if row.text(answer)]
    return all(row.text(answer) in choices_in(row, columns) for row in answered) and not all(
        numbers_in(row.text(answer)) for row in answered
    )
