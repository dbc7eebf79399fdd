"""Handles the riddle options that commands share: --pack, its two column options and --level."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from clew.cli.shared.files import load_file
from clew.cli.shared.options import file_option
from clew.errors import MalformedError
from clew.riddles.card import CARD_LEVELS, Card, CardLevel

if TYPE_CHECKING:
    from clew.riddles.packs import ParsedPack, TablePreview

LEVELS_HELP = "Only riddles of this level: children, family or tough. Repeat it, or use commas, for more."

PackFile = Annotated[
    Path | None, file_option("Your own riddles, in any format that clew riddles check reads.")
]
QuestionColumn = Annotated[
    str | None,
    typer.Option(metavar="COLUMN", help="The pack's column of questions: its heading, or its number from 1."),
]
AnswerColumn = Annotated[
    str | None,
    typer.Option(metavar="COLUMN", help="The pack's column of answers: its heading, or its number from 1."),
]


def card_levels(given: Iterable[str] | None) -> tuple[CardLevel, ...]:
    """Parses the values of --level into card levels, easiest first.

    >>> card_levels(["Tough, children", "tough"])
    ('children', 'tough')
    """
    names = ",".join(given or ()).lower().replace(",", " ").split()
    if not set(names) <= set(CARD_LEVELS):
        raise typer.BadParameter(f"Riddles are {', '.join(CARD_LEVELS)}.", param_hint="--level")
    return tuple(level for level in CARD_LEVELS if level in names)


def load_pack(
    path: Path | None, question: str | None, answer: str | None
) -> tuple[tuple[Card, ...], list[str]]:
    """Loads the --pack file, if there is one. Returns its cards, and notes to show on how it was read."""
    if path is None:
        if question or answer:
            raise typer.BadParameter("Columns can be chosen only with --pack.")
        return (), []

    from clew.riddles.packs import LARGEST_PACK

    reading = load_file(
        path, LARGEST_PACK, lambda data: read_pack_with_columns(data, path.name, question, answer)
    )
    skipped = [f"{len(reading.skipped):,} skipped. `clew riddles check` says why."] if reading.skipped else []
    return reading.cards, [f"{path.name}: {note}" for note in (*skipped, *reading.notes)]


def read_pack_with_columns(data: bytes, name: str, question: str | None, answer: str | None) -> "ParsedPack":
    """Reads a pack, using any question and answer columns that were chosen by heading or by number."""
    from clew.riddles.packs import Columns, read_pack

    reading = read_pack(data, name)
    table = reading.table
    if question is None and answer is None:
        if table and table.ambiguous:
            raise MalformedError(
                "The columns are ambiguous. Say which hold the questions and the answers, with "
                f"--question-column and --answer-column. {_describe_columns(table)}"
            )
        return reading
    if table is None:
        raise MalformedError("This pack has no columns to choose from.")
    asked = table.chosen.question if question is None else _column_index(question, table)
    answered = table.chosen.answer if answer is None else _column_index(answer, table)
    if asked == answered and question is None:
        asked = table.chosen.answer
    elif asked == answered and answer is None:
        answered = table.chosen.question
    return read_pack(data, name, Columns(asked, answered))


def _column_index(wanted: str, table: "TablePreview") -> int:
    numbers = [str(number) for number in range(1, len(table.headings) + 1)]
    for names in numbers, [heading.casefold() for heading in table.headings]:
        if wanted and wanted.casefold() in names:
            return names.index(wanted.casefold())
    raise MalformedError(f"There is no column “{wanted}”. {_describe_columns(table)}")


def _describe_columns(table: "TablePreview") -> str:
    columns = enumerate(zip(table.headings, table.samples[0], strict=True), 1)
    listed = ", ".join(f"{at}: “{heading or sample}”" for at, (heading, sample) in columns)
    return f"The columns are {listed}."
