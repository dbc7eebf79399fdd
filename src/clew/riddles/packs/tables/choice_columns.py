"""Reading the choices in a table's rows, and a column that gives the right ones by number."""

import re
from collections.abc import Sequence

from clew.i18n import message
from clew.riddles.packs.choices import set_choices
from clew.riddles.packs.drafts import Draft
from clew.riddles.packs.headings import ANSWERS, role_of
from clew.riddles.packs.markup import excerpt
from clew.riddles.packs.tables.rows import Row, Table

_NUMBERS = re.compile(r"\d(?:[,;. ]+\d)*")  # Where a comma is the decimal sign, "1,3" is saved as 1.3.


def with_choice_headings(headings: tuple[str, ...]) -> tuple[str, ...]:
    """Spells out bare letters above choices, so that "A" is not taken for "Answer".

    >>> with_choice_headings(("Q", "A", "B", "Answer"))
    ('Q', 'Option A', 'Option B', 'Answer')
    """
    letters = {heading.upper() for heading in headings} & set("ABCDEF")
    if letters >= {"A", "B"} and any(len(name) > 1 and role_of(name) in ANSWERS for name in headings):
        return tuple(f"Option {name}" if name.upper() in letters else name for name in headings)
    return headings


def in_order(table: Table, columns: list[int]) -> list[int]:
    """Columns of choices by the numbers or letters in their headings, wherever they stand."""
    labels = {at: re.findall(r"\d+|(?<![^\W\d_])[a-j]$", table.headings[at].lower()) for at in columns}
    return sorted(columns, key=lambda at: labels[at][0].zfill(2)) if all(labels.values()) else columns


def choices_in(row: Row, columns: Sequence[int]) -> list[str]:
    """A row's choices. An empty cell keeps its place, since the others may be named by theirs."""
    choices = [text for at in columns for text in row.texts(at) or ("",)]
    while choices and not choices[-1]:
        choices.pop()
    return choices


def numbers_in(text: str) -> list[int]:
    """The numbers in a text such as "1, 3". Empty if it has anything else."""
    text = text.removesuffix(".0")
    return [int(digit) for digit in text if digit.isdecimal()] if _NUMBERS.fullmatch(text) else []


def set_numbered_choices(draft: Draft, choices: list[str], places: list[int]) -> None:
    """Gives a draft its choices, of which those at `places`, counted from 0, are right."""
    if all(0 <= place < len(choices) and choices[place] for place in places):
        draft.answers = [choices[place] for place in places]
        set_choices(draft, choices)
    else:
        draft.fault = draft.fault or message("pack.skip.no-such-choice")


class ChoiceColumns:
    """The columns of a table that hold choices, and those that hold only wrong ones."""

    def __init__(self, table: Table, answer: int, choices: list[int], wrong: list[int]) -> None:
        self._answer, self._choices, self._wrong = answer, in_order(table, choices), wrong
        self._first_number = self._find_first_number(table) if choices else None

    def _find_first_number(self, table: Table) -> int | None:
        """Whether the answers number the choices from 0 or from 1. None unless the table shows which."""
        rows = [
            (row.text(self._answer), choices)
            for row in table.rows
            if row.text(self._answer) and (choices := choices_in(row, self._choices))
        ]
        if all(answer in choices for answer, choices in rows) or not all(numbers_in(a) for a, _ in rows):
            return None
        if any(0 in numbers_in(answer) for answer, _ in rows):
            return 0
        names_the_last = any(len(choices) in numbers_in(answer) for answer, choices in rows)
        is_index = "index" in "".join(table.headings[self._answer : self._answer + 1]).lower()
        return 1 if names_the_last or ("1" in table.headings[self._choices[0]] and not is_index) else None

    def fill(self, draft: Draft, row: Row) -> None:
        """Gives a draft, which has its answers as they are written, the row's choices."""
        choices = choices_in(row, self._choices)
        if choices and draft.answers and self._first_number is not None:
            numbers = numbers_in(",".join(row.texts(self._answer)))
            set_numbered_choices(draft, choices, [number - self._first_number for number in numbers])
        elif len(choices) > 1 or len(self._choices) > 1:
            set_choices(draft, choices)
        elif draft.answers and (wrong := choices_in(row, self._wrong)):
            # In the alphabet's order, which gives nothing away.
            draft.choices = sorted([*draft.answers, *wrong], key=excerpt)
