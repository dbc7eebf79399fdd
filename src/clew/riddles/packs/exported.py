"""Clew's own exports, whose texts are taken as they are: not split into lists, and not cleaned of markup."""

import re

import msgspec
from msgspec import Struct

from clew.i18n import message
from clew.riddles.card import Card
from clew.riddles.packs.drafts import Draft, DraftPack
from clew.riddles.packs.export import JSON_START, SHEET
from clew.riddles.packs.tables.rows import Row

_HEADING = re.compile(r"Question|Answer|Level|(?:Also|Choice|Clue) \d+")
_FIRST_CARDS_LINE = 2


class _Export(Struct):
    riddles: list[Card]


def read_exported_json(data: bytes) -> DraftPack | None:
    """None for other JSON, and for an export that has since been changed into another shape."""
    if not data.startswith(JSON_START):
        return None
    try:
        cards = msgspec.json.decode(data, type=_Export).riddles
    except (msgspec.DecodeError, RecursionError, UnicodeError):
        return None
    found = DraftPack()
    for line, card in enumerate(cards, _FIRST_CARDS_LINE):
        answers = [card.answer, *card.also]
        found.add(_draft(line, card.question, answers, [*card.clues], card.level or "", [*card.choices]))
    return found


def read_exported_sheets(sheets: dict[str, list[Row]]) -> DraftPack | None:
    """None for another workbook, and for an export that has since been given other sheets or headings."""
    if list(sheets) != [SHEET]:
        return None
    headings, *rows = sheets[SHEET]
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
