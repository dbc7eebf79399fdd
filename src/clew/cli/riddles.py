"""``clew riddles check``: reads riddle packs and reports what was read and what was skipped."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import msgspec
import typer

from clew.cli.shared.files import Report, report_on_named_files
from clew.cli.shared.options import AsJson, file_argument
from clew.cli.shared.output import echo, exit_on_error
from clew.cli.shared.packs import AnswerColumn, QuestionColumn, read_pack_with_columns
from clew.i18n import ENGLISH

if TYPE_CHECKING:
    from clew.riddles import Card
    from clew.riddles.packs import ParsedPack

app = typer.Typer(help="Check packs of riddles for Enigma.", no_args_is_help=True)

_SHOWN_CARDS = 3
_SHOWN_SKIPS = 20


@app.command()
def check(
    files: Annotated[list[Path] | None, file_argument("Packs. By default, the built-in one.")] = None,
    question_column: QuestionColumn = None,
    answer_column: AnswerColumn = None,
    lang: Annotated[
        str | None,
        typer.Option(metavar="CODE", help="Which built-in pack: de, en, es, fr, pt or zh. By default, en."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Read a pack, and say what was skipped and why.

    A pack is a file of questions and answers, perhaps with clues, other answers, choices and levels. It may
    be Excel (.xlsx), CSV, JSON, YAML, Markdown or plain text, or be made for Anki, Quizlet, Moodle, Kahoot,
    Blooket or Quizizz. With --json, every riddle is printed as it was read.

    \b
    Examples:
      clew riddles check riddles.xlsx
      clew riddles check words.csv --question-column 2 --answer-column 1
    """
    from clew.riddles import builtin_pack
    from clew.riddles.packs import LARGEST_PACK, ParsedPack

    def make_report(data: bytes, name: str) -> Report:
        return _pack_report(read_pack_with_columns(data, name, question_column, answer_column))

    if files and lang is not None:
        raise typer.BadParameter("A language names a built-in pack. Give --lang or a FILE, not both.")
    if files:
        report_on_named_files(files, LARGEST_PACK, make_report, as_json)
    elif question_column or answer_column:
        raise typer.BadParameter("Columns can be chosen only in a FILE.")
    else:
        with exit_on_error(as_json):
            report = _pack_report(ParsedPack(builtin_pack(ENGLISH if lang is None else lang)))
        echo(json.dumps(report.data) if as_json else f"The built-in pack: {report.text}")


def _card_data(card: "Card") -> dict[str, object]:
    """A card's fields. It has `choices` and an `id` only if they say something."""
    fields = msgspec.structs.asdict(card)
    return {name: value for name, value in fields.items() if value or name not in ("choices", "id")}


def _pack_report(reading: "ParsedPack") -> Report:
    cards, skipped, notes = reading.cards, reading.skipped, [str(note) for note in reading.notes]
    doubts = [
        f"Check line {doubt.line}, “{cards[doubt.card].question}”: {doubt.reason}" for doubt in reading.doubts
    ]
    lines = [
        f"{len(cards):,} riddle{'s' * (len(cards) != 1)}, {len(skipped):,} skipped",
        *(f"{card.question} → {card.answer}" for card in cards[:_SHOWN_CARDS]),
        *(f"Skipped line {skip.line}: {skip.reason}." for skip in skipped[:_SHOWN_SKIPS]),
        *(["--json lists the rest."] if len(skipped) > _SHOWN_SKIPS else []),
        *notes,
        *doubts[:_SHOWN_SKIPS],
    ]
    data = {
        "riddles": [_card_data(card) for card in cards],
        "skipped": [skip.as_json() for skip in skipped],
        "notes": notes + doubts,
    }
    return Report(data, "\n  ".join(lines))
