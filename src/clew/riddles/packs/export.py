"""Clew's own pack files: writing them, and reading their texts back as they are, with any markup."""

import re
from collections.abc import Iterator, Sequence

import msgspec
from msgspec import Struct

from clew.i18n import message
from clew.riddles.card import Card
from clew.riddles.packs.drafts import Draft, DraftPack
from clew.riddles.packs.tables.rows import Row
from clew.spreadsheets import Cell, write_xlsx

#: By these two Clew knows its own files.
_SHEET = "Clew pack"
_JSON_START = b'{"clew_pack": 1, "riddles": ['
#: The heading of each field that is a list. Its columns are numbered.
_LISTS = {"also": "Also", "choices": "Choice", "clues": "Clue"}
_HEADING = re.compile(r"Question|Answer|Level|(?:Also|Choice|Clue) \d+")
_LINE_OF_FIRST_CARD = 2


class _Export(Struct):
    riddles: list[Card]


def as_workbook(cards: Sequence[Card]) -> bytes:
    """One sheet, with a row for each card and a column for each of its texts."""
    return write_xlsx({_SHEET: _rows(cards)})


def as_json(cards: Sequence[Card]) -> bytes:
    """A list of `riddles`, one on each line, without their empty fields."""
    filled = (
        {name: value for name, value in msgspec.structs.asdict(card).items() if value} for card in cards
    )
    return _JSON_START + b"\n" + b",\n".join(map(msgspec.json.encode, filled)) + b"\n]}\n"


def _rows(cards: Sequence[Card]) -> Iterator[list[Cell]]:
    widths = {field: max(len(getattr(card, field)) for card in cards) for field in _LISTS}
    columns = [(field, index) for field, width in widths.items() for index in range(width)]
    yield ["Question", "Answer", *(f"{_LISTS[field]} {index + 1}" for field, index in columns), "Level"]
    for card in cards:
        listed = ("".join(getattr(card, field)[index : index + 1]) for field, index in columns)
        yield [card.question, card.answer, *listed, card.level]


def read_exported_json(data: bytes) -> DraftPack | None:
    """None for other JSON, and for an export that has since been changed into another shape."""
    if not data.startswith(_JSON_START):
        return None
    try:
        cards = msgspec.json.decode(data, type=_Export).riddles
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return None
    found = DraftPack()
    for line, card in enumerate(cards, _LINE_OF_FIRST_CARD):
        answers = [card.answer, *card.also]
        found.add(_draft(line, card.question, answers, [*card.clues], card.level or "", [*card.choices]))
    return found


def read_exported_sheets(sheets: dict[str, list[Row]]) -> DraftPack | None:
    """None for another workbook, and for an export that has since been given other sheets or headings."""
    if list(sheets) != [_SHEET]:
        return None
    headings, *rows = sheets[_SHEET]
    if not all(_HEADING.fullmatch(str(heading)) for heading in headings.cells):
        return None
    kinds = [heading.split()[0] for heading in headings.filled()]
    found = DraftPack()
    for row in rows:
        question, answer, also, clues, level, choices = (
            [text for column, each in enumerate(kinds) if each == kind for text in row.texts(column)]
            for kind in ("Question", "Answer", "Also", "Clue", "Level", "Choice")
        )
        found.add(_draft(row.line, " ".join(question), answer + also, clues, " ".join(level), choices))
    return found


def _draft(
    line: int, question: str, answers: list[str], clues: list[str], level: str, choices: list[str]
) -> Draft:
    doubt = message("pack.doubt.not-a-choice") if choices and not set(answers) & set(choices) else None
    return Draft(line, question, answers, clues, level, doubt=doubt, choices=choices, plain=True)
