"""Turning the mappings of a JSON or YAML tree into cells under headings, and those into a table."""

from collections.abc import Iterator
from typing import NamedTuple

from clew.i18n import Message
from clew.riddles.packs import limits
from clew.riddles.packs.headings import ANSWERS, QUESTIONS, Role, role_of
from clew.riddles.packs.json_yaml.parse import ListNode, MappingNode, Node, ScalarNode
from clew.riddles.packs.tables.rows import Cell, Row, Table


class Record(NamedTuple):
    """What may be one riddle: its cells, each under a heading."""

    line: int
    cells: list[tuple[str, Cell]]
    fault: Message | None = None


def texts_of(node: Node) -> tuple[str, ...]:
    """A text, or those in a list, without the empty ones."""
    items = node.items if isinstance(node, ListNode) else [node]
    return tuple(item.text for item in items if isinstance(item, ScalarNode) and item.text)


def cells_of(node: Node, heading: str = "") -> Iterator[tuple[str, Cell]]:
    """Every text in a record under a heading, so that ``answer: {text: x}`` is ``answer: x``."""
    if isinstance(node, ScalarNode):
        yield heading, node.text
    elif isinstance(node, ListNode):
        yield heading, texts_of(node)
        for item in node.items:
            if choice := marked_choice(item):
                yield choice
            elif not isinstance(item, ScalarNode):
                yield from cells_of(item, heading)
    else:
        for key, value in node.fields:
            role = role_of(key.text)
            if not heading:
                yield from cells_of(value, key.text[:100])
            elif key.text in ("text", "value", "main", "primary"):
                yield from cells_of(value, heading)
            elif role is not Role.CORRECT or texts_of(value) != ("true",):
                is_own = role and (
                    role not in (*QUESTIONS, *ANSWERS) or role_of(heading) in (None, *QUESTIONS, *ANSWERS)
                )
                yield from cells_of(value, key.text if is_own else f"{heading[:40]} {key.text[:40]}")


def marked_choice(node: Node) -> tuple[str, Cell] | None:
    """The heading and text of a choice such as ``{"text": "rain", "correct": true}``."""
    fields = (
        {role_of(key.text): texts_of(value) for key, value in node.fields}
        if isinstance(node, MappingNode)
        else {}
    )
    mark = "".join(fields.get(Role.CORRECT, ())).lower()
    text = next(
        (fields[role] for role in (Role.PROMPT, Role.ANSWER, Role.CHOICE, None) if role in fields), ()
    )
    if mark not in ("true", "false") or not text or Role.QUESTION in fields:
        return None
    return "correct answer" if mark == "true" else "wrong answer", text


def as_table(records: list[Record]) -> Table:
    """Records as rows, with a column for each key."""
    places: dict[str, int] = {}
    headings: list[str] = []
    rows = []
    for record in records:
        cells: dict[int, list[Cell]] = {}
        for heading, cell in record.cells:
            if heading.casefold() not in places and len(headings) < limits.MOST_COLUMNS:
                places[heading.casefold()] = len(headings)
                headings.append(heading)
            if cell and (at := places.get(heading.casefold())) is not None:
                cells.setdefault(at, []).append(cell)
        row = [_merged(cells[at]) if at in cells else "" for at in range(max(cells, default=-1) + 1)]
        rows.append(Row(record.line, row, record.fault))
    return Table(rows, tuple(headings))


def _merged(cells: list[Cell]) -> Cell:
    if len(cells) == 1:
        return cells[0]
    return tuple(text for cell in cells for text in ((cell,) if isinstance(cell, str) else cell))
