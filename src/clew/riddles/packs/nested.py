"""Finding the riddles in a tree, however deep they lie, and laying them out as a table."""

from collections.abc import Iterator
from typing import NamedTuple

from clew.riddles.packs import limits
from clew.riddles.packs.drafts import Found
from clew.riddles.packs.headings import ANSWERS, QUESTIONS, Role, role_of, stem
from clew.riddles.packs.nodes import Fields, Items, Node, Text
from clew.riddles.packs.reading import Columns
from clew.riddles.packs.rows import Allowance, Cell, Row, Table, tables_in
from clew.riddles.packs.tables import read_tables
from clew.riddles.packs.wording import asks, is_sentence


class _Record(NamedTuple):
    line: int
    cells: list[tuple[str, Cell]]
    fault: str = ""


def read_nested(tree: Node, columns: Columns | None) -> Found:
    """The riddles in records with known keys and in maps from question to answer; or else in any rows."""
    search = _Search()
    search.visit(tree, None)
    if search.records:
        tables = [_table(search.records)]
    else:
        tables = [*tables_in(Allowance().gather(search.rows)), _table(search.strangers)]
    found = read_tables(tables, columns)
    for key in search.remarks:
        found.title(key.line, key.text)
    return found


class _Search:
    """Sorts what a tree holds."""

    def __init__(self) -> None:
        self.records: list[_Record] = []
        self.strangers: list[_Record] = []  #: Records with no known key.
        self.rows: list[tuple[int, list[str]]] = []
        self.remarks: list[Text] = []

    def visit(self, node: Node, key: Text | None) -> None:
        if isinstance(node, Items):
            self._list(node)
        elif isinstance(node, Fields):
            self._mapping(node, key)

    def _mapping(self, node: Fields, key: Text | None) -> None:
        if (columns := _as_columns(node)) is not None:
            for record in columns:
                self._keep(record)
        elif _is_record(node):
            self._record(node, key)
        elif _is_question_map(node):
            self._question_map(node)
        elif len(node.fields) > 1 and all(_is_flat(value) for _, value in node.fields):
            self.strangers.append(_Record(node.line, list(_cells(node))))
            limits.at_most(limits.MOST_CARDS, len(self.strangers), "riddles")
        else:
            for inner_key, value in node.fields:
                self.visit(value, inner_key)

    def _keep(self, record: _Record) -> None:
        self.records.append(record)
        limits.at_most(limits.MOST_CARDS, len(self.records), "riddles")

    def _list(self, node: Items) -> None:
        """Among riddles, whatever is not one is kept too, so that it is reported."""
        has_riddles = any(
            isinstance(item, Fields) and (_is_record(item) or _is_question_map(item)) for item in node.items
        )
        for item in node.items:
            before = len(self.records)
            if isinstance(item, Items) and not has_riddles and _is_row(item):
                self.rows.append((item.line, [next(iter(_texts(cell)), "") for cell in item.items]))
            else:
                self.visit(item, None)
            if has_riddles and len(self.records) == before:
                fault = item.fault if isinstance(item, Text) else ""
                self._keep(_Record(item.line, [], fault or "no question"))

    def _record(self, node: Fields, key: Text | None) -> None:
        """One riddle, or several where the key for a question comes round again."""
        cells = list(_cells(node))
        roles = {role_of(heading) for heading, _ in cells}
        if key and roles.isdisjoint(QUESTIONS) and is_sentence(key.text):
            self._keep(_Record(key.line, [("question", key.text), *cells]))
        elif key and roles.isdisjoint(ANSWERS) and not role_of(key.text) and not key.text.isdigit():
            self._keep(_Record(key.line, [*cells, ("key", key.text)]))
        else:
            asked = [at for at, (name, _) in enumerate(node.fields) if role_of(name.text) is Role.QUESTION]
            if (
                len(asked) < 2
                or len({stem(node.fields[at][0].text) for at in asked}) > 1
                or asked[1] == asked[0] + 1
            ):
                self._keep(_Record(node.line, cells))
                return
            starts = (
                asked if role_of(node.fields[0][0].text) not in ANSWERS else [at - asked[0] for at in asked]
            )
            for start, end in zip(starts, [*starts[1:], None], strict=True):
                part = Fields(node.fields[start][0].line, node.fields[start:end])
                self._keep(_Record(part.line, [(name.rstrip("0123456789"), c) for name, c in _cells(part)]))

    def _question_map(self, node: Fields) -> None:
        for key, value in node.fields:
            if role_of(key.text) in (Role.OTHER, Role.NAME, Role.LEVEL) or key.text.startswith("$"):
                self.remarks.append(Text(key.line, f"{key.text}: {next(iter(_texts(value)), '')[:100]}"))
            elif not _is_flat(value):
                self.visit(value, key)
            elif isinstance(value, Text) and _is_reversed(key.text, value.text):
                self._keep(_Record(key.line, [("question", value.text), ("answer", key.text)]))
            else:
                fault = "" if is_sentence(key.text) or " " in key.text else "not a question"
                self._keep(_Record(key.line, [("question", key.text), ("answer", _texts(value))], fault))


def _is_flat(node: Node) -> bool:
    return isinstance(node, Text) or (
        isinstance(node, Items) and all(isinstance(i, Text) for i in node.items)
    )


def _is_row(node: Items) -> bool:
    return bool(node.items) and isinstance(node.items[0], Text) and all(map(_is_flat, node.items))


def _is_record(node: Fields) -> bool:
    """Whether a mapping is one riddle, rather than something that holds riddles."""
    values = {role_of(key.text): value for key, value in node.fields}
    lists = (value.items for key, value in node.fields if isinstance(value, Items) and not role_of(key.text))
    if any(items and isinstance(items[0], Fields) and _is_record(items[0]) for items in lists):
        return False
    has_answer = [values[role] for role in ANSWERS if role in values]
    if has_answer and (any(role in values for role in QUESTIONS) or _is_flat(has_answer[0])):
        return not any(asks(key.text) for key, _ in node.fields)
    question = values.get(Role.QUESTION)
    return isinstance(question, Text) and all(_is_flat(value) for _, value in node.fields)


def _is_question_map(node: Fields) -> bool:
    pairs = [
        (key.text, _texts(value)) for key, value in node.fields if _is_flat(value) and not role_of(key.text)
    ]
    sentences = sum(is_sentence(key) for key, _ in pairs)
    reversed_ = sum(len(texts) == 1 and _is_reversed(key, texts[0]) for key, texts in pairs)
    return (sentences > 0 and 3 * sentences >= len(pairs)) or (
        reversed_ > 1 and 3 * reversed_ > 2 * len(pairs)
    )


def _is_reversed(key: str, value: str) -> bool:
    return asks(value) and not is_sentence(key)


def _as_columns(node: Fields) -> Iterator[_Record] | None:
    """The records in a mapping that has one list of all its questions, and another of their answers."""
    columns: dict[str, dict[str, Node]] = {}
    for key, value in node.fields[: limits.MOST_COLUMNS]:
        if isinstance(value, Items) and role_of(key.text) and not _is_verse(key.text, value):
            columns[key.text] = {str(at): item for at, item in enumerate(value.items)}
        elif isinstance(value, Fields) and all(number.text.isdigit() for number, _ in value.fields):
            columns[key.text] = {number.text: item for number, item in value.fields}
    questions = next((column for name, column in columns.items() if role_of(name) is Role.QUESTION), None)
    answers = next((column for name, column in columns.items() if role_of(name) in ANSWERS), None)
    if not questions or not answers or not all(isinstance(item, Text) for item in questions.values()):
        return None
    fault = "" if len(questions) == len(answers) else "the lists of questions and answers differ in length"
    return (
        _Record(
            item.line, [(name, _texts(cells[at])) for name, cells in columns.items() if at in cells], fault
        )
        for at, item in questions.items()
    )


def _is_verse(key: str, lines: Items) -> bool:
    """Whether a list is the lines of one question, rather than a list of questions."""
    is_one = role_of(key) is Role.QUESTION and not key.lower().endswith("s")
    return is_one and len(lines.items) <= 16 and sum(map(asks, _texts(lines))) < 2


def _texts(node: Node) -> tuple[str, ...]:
    items = node.items if isinstance(node, Items) else [node]
    return tuple(item.text for item in items if isinstance(item, Text) and item.text)


def _cells(node: Node, heading: str = "") -> Iterator[tuple[str, Cell]]:
    """Every text in a record under a heading, so that ``answer: {text: x}`` is ``answer: x``."""
    if isinstance(node, Text):
        yield heading, node.text
    elif isinstance(node, Items):
        yield heading, _texts(node)
        for item in node.items:
            if not isinstance(item, Text) and not _is_wrong_choice(item):
                yield from _cells(item, heading)
    else:
        for key, value in node.fields:
            role = role_of(key.text)
            if not heading:
                yield from _cells(value, key.text[:100])
            elif key.text in ("text", "value", "main", "primary"):
                yield from _cells(value, heading)
            elif role is not Role.CORRECT or _texts(value) != ("true",):
                is_own = role and (
                    role not in (*QUESTIONS, *ANSWERS) or role_of(heading) in (None, *QUESTIONS, *ANSWERS)
                )
                yield from _cells(value, key.text if is_own else f"{heading[:40]} {key.text[:40]}")


def _is_wrong_choice(node: Node) -> bool:
    return isinstance(node, Fields) and any(
        role_of(key.text) is Role.CORRECT and _texts(value) == ("false",) for key, value in node.fields
    )


def _table(records: list[_Record]) -> Table:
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
