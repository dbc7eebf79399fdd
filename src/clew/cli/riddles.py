"""``clew riddles check``."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from clew.cli.common import AsJson, Report, report_on_named, say
from clew.game import MalformedError

if TYPE_CHECKING:
    from clew.riddles.packs import Layout, Reading

app = typer.Typer(help="Check packs of riddles for Enigma.", no_args_is_help=True)

Packs = Annotated[
    list[Path] | None,
    typer.Argument(metavar="[FILE...]", help="Packs. By default, the built-in one.", readable=False),
]
Column = Annotated[str | None, typer.Option(metavar="COLUMN", help="Its heading, or its number from 1.")]

_SHOWN_CARDS = 3
_SHOWN_SKIPS = 20


@app.command()
def check(
    files: Packs = None, question_column: Column = None, answer_column: Column = None, as_json: AsJson = False
) -> None:
    """Read a pack, and say what was skipped and why."""
    from clew.riddles import builtin_pack
    from clew.riddles.packs import LARGEST_PACK, Reading

    def examine(data: bytes, name: str) -> Report:
        return _report(_read(data, name, question_column, answer_column))

    if files:
        report_on_named(files, LARGEST_PACK, examine, as_json)
    else:
        report = _report(Reading(builtin_pack()))
        say(json.dumps(report.data) if as_json else f"The built-in pack: {report.text}")


def _read(data: bytes, name: str, question: str | None, answer: str | None) -> "Reading":
    from clew.riddles.packs import Columns, read_pack

    reading = read_pack(data, name)
    table = reading.table
    if question is None and answer is None:
        if table and table.ambiguous:
            raise MalformedError(
                "The columns are ambiguous. Say which hold the questions and the answers, with "
                f"--question-column and --answer-column. {_listing(table)}"
            )
        return reading
    if table is None:
        raise MalformedError("This pack has no columns to choose from.")
    asked = table.chosen.question if question is None else _column(question, table)
    answered = table.chosen.answer if answer is None else _column(answer, table)
    if asked == answered and question is None:
        asked = table.chosen.answer
    elif asked == answered and answer is None:
        answered = table.chosen.question
    return read_pack(data, name, Columns(asked, answered))


def _column(wanted: str, table: "Layout") -> int:
    numbers = [str(number) for number in range(1, len(table.headings) + 1)]
    for names in numbers, [heading.casefold() for heading in table.headings]:
        if wanted and wanted.casefold() in names:
            return names.index(wanted.casefold())
    raise MalformedError(f"There is no column “{wanted}”. {_listing(table)}")


def _listing(table: "Layout") -> str:
    columns = enumerate(zip(table.headings, table.samples[0], strict=True), 1)
    return (
        "The columns are "
        + ", ".join(f"{at}: “{heading or sample}”" for at, (heading, sample) in columns)
        + "."
    )


def _report(reading: "Reading") -> Report:
    cards, skipped = reading.cards, reading.skipped
    lines = [
        f"{len(cards):,} riddle{'s' * (len(cards) != 1)}, {len(skipped):,} skipped",
        *(f"{card.question} → {card.answer}" for card in cards[:_SHOWN_CARDS]),
        *(f"Skipped line {skip.line}: {skip.reason}." for skip in skipped[:_SHOWN_SKIPS]),
        *(["--json lists the rest."] if len(skipped) > _SHOWN_SKIPS else []),
        *reading.notes,
    ]
    data = msgspec.to_builtins({"riddles": cards, "skipped": skipped, "notes": reading.notes})
    return Report(data, "\n  ".join(lines))
