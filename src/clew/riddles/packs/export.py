"""Writing a pack as a file that `read_pack` reads back whole."""

from collections.abc import Iterator, Sequence

import msgspec

from clew.riddles.card import Card
from clew.spreadsheets import Cell, write_xlsx

#: By these two Clew knows its own files, and reads their texts as they are.
SHEET = "Clew pack"
JSON_START = b'{"clew_pack": 1, "riddles": ['
#: The heading of each field that is a list. Its columns are numbered.
_LISTS = {"also": "Also", "choices": "Choice", "clues": "Clue"}


def as_workbook(cards: Sequence[Card]) -> bytes:
    """One sheet, with a row for each card and a column for each of its texts."""
    return write_xlsx({SHEET: _rows(cards)})


def as_json(cards: Sequence[Card]) -> bytes:
    """A list of `riddles`, one on each line, without their empty fields."""
    filled = (
        {name: value for name, value in msgspec.structs.asdict(card).items() if value} for card in cards
    )
    return JSON_START + b"\n" + b",\n".join(map(msgspec.json.encode, filled)) + b"\n]}\n"


def _rows(cards: Sequence[Card]) -> Iterator[list[Cell]]:
    widths = {field: max(len(getattr(card, field)) for card in cards) for field in _LISTS}
    columns = [(field, index) for field, width in widths.items() for index in range(width)]
    yield ["Question", "Answer", *(f"{_LISTS[field]} {index + 1}" for field, index in columns), "Level"]
    for card in cards:
        listed = ("".join(getattr(card, field)[index : index + 1]) for field, index in columns)
        yield [card.question, card.answer, *listed, card.level]
