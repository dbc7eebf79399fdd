"""Finding the riddles at any depth of a JSON or YAML tree."""

from collections.abc import Iterator
from string import digits

from clew.i18n import message
from clew.riddles.packs import limits
from clew.riddles.packs.drafts import DraftPack
from clew.riddles.packs.headings import ANSWERS, QUESTIONS, Role, normalise_heading, role_of
from clew.riddles.packs.json_yaml.encoded_records import decode_records
from clew.riddles.packs.json_yaml.parse import ListNode, MappingNode, Node, ScalarNode
from clew.riddles.packs.json_yaml.records import Record, as_table, cells_of, marked_choice, texts_of
from clew.riddles.packs.result import Columns
from clew.riddles.packs.sentences import is_question, is_sentence
from clew.riddles.packs.tables.read import read_tables
from clew.riddles.packs.tables.rows import RowCollector, split_into_tables

_NOT_QUESTIONS = (Role.OTHER, Role.WRONG, Role.NAME, Role.LEVEL)


def read_tree(tree: Node, columns: Columns | None) -> DraftPack:
    """The riddles in records with known keys and in maps from question to answer; or else in any rows."""
    decode_records(tree)
    walker = _TreeWalker()
    walker.visit(tree, None)
    if walker.records:
        tables = [as_table(walker.records)]
    else:
        tables = [*split_into_tables(RowCollector().collect(walker.rows)), as_table(walker.unknown_records)]
    found = read_tables(tables, columns)
    for key in walker.remarks:
        found.note_title(key.line, key.text)
    return found


class _TreeWalker:
    """Walks a tree, and collects its records, rows and remarks."""

    def __init__(self) -> None:
        self.records: list[Record] = []
        self.unknown_records: list[Record] = []  #: Records with no known key.
        self.rows: list[tuple[int, list[str]]] = []
        self.remarks: list[ScalarNode] = []

    def visit(self, node: Node, key: ScalarNode | None) -> None:
        if isinstance(node, ListNode):
            self._visit_list(node)
        elif isinstance(node, MappingNode):
            self._visit_mapping(node, key)

    def _visit_mapping(self, node: MappingNode, key: ScalarNode | None) -> None:
        if (columns := _records_from_columns(node)) is not None:
            for record in columns:
                self._add_record(record)
        elif _is_record(node):
            self._visit_record(node, key)
        elif _is_question_map(node):
            self._visit_question_map(node)
        elif len(node.fields) > 1 and all(_is_flat(value) for _, value in node.fields):
            self.unknown_records.append(Record(node.line, list(cells_of(node))))
            limits.check_riddles(len(self.unknown_records))
        else:
            for inner_key, value in node.fields:
                self.visit(value, inner_key)

    def _add_record(self, record: Record) -> None:
        self.records.append(record)
        limits.check_riddles(len(self.records))

    def _visit_list(self, node: ListNode) -> None:
        """Visits a list. If it holds riddles, its other items are recorded too, to be reported as skipped."""
        has_riddles = any(
            isinstance(item, MappingNode) and (_is_record(item) or _is_question_map(item))
            for item in node.items
        )
        for item in node.items:
            before = len(self.records)
            if isinstance(item, ListNode) and not has_riddles and _is_row(item):
                self.rows.append((item.line, [_first_text(cell) for cell in item.items]))
            else:
                self.visit(item, None)
            if has_riddles and len(self.records) == before:
                fault = item.fault if isinstance(item, ScalarNode) else None
                self._add_record(Record(item.line, [], fault or message("pack.skip.no-question")))

    def _visit_record(self, node: MappingNode, key: ScalarNode | None) -> None:
        """Records a mapping as one riddle, or as several if its question key repeats."""
        cells = list(cells_of(node))
        roles = {role_of(heading) for heading, _ in cells}
        if key and roles.isdisjoint(QUESTIONS) and is_sentence(key.text):
            self._add_record(Record(key.line, [("question", key.text), *cells]))
        elif key and roles.isdisjoint(ANSWERS) and not role_of(key.text) and not key.text.isdigit():
            self._add_record(Record(key.line, [*cells, ("key", key.text)]))
        else:
            for record in _split_at_repeated_question(node) or [Record(node.line, cells)]:
                self._add_record(record)

    def _visit_question_map(self, node: MappingNode) -> None:
        for key, value in node.fields:
            if role_of(key.text) in _NOT_QUESTIONS or key.text.startswith("$"):
                self.remarks.append(ScalarNode(key.line, f"{key.text}: {_first_text(value)[:100]}"))
            elif not _is_flat(value):
                self.visit(value, key)
            elif isinstance(value, ScalarNode) and _is_reversed(key.text, value.text):
                self._add_record(Record(key.line, [("question", value.text), ("answer", key.text)]))
            else:
                fault = (
                    None if is_sentence(key.text) or " " in key.text else message("pack.skip.not-a-question")
                )
                self._add_record(
                    Record(key.line, [("question", key.text), ("answer", texts_of(value))], fault)
                )


def _split_at_repeated_question(node: MappingNode) -> list[Record]:
    """The riddles of a mapping such as ``{q1, a1, q2, a2}``. Empty if it is not of that kind."""
    asked = [at for at, (name, _) in enumerate(node.fields) if role_of(name.text) is Role.QUESTION]
    names = {normalise_heading(node.fields[at][0].text) for at in asked}
    if len(asked) < 2 or len(names) > 1 or asked[1] == asked[0] + 1:
        return []
    starts = [at - asked[0] for at in asked] if role_of(node.fields[0][0].text) in ANSWERS else asked
    parts = (
        MappingNode(node.fields[start][0].line, node.fields[start:end])
        for start, end in zip(starts, [*starts[1:], None], strict=True)
    )
    return [
        Record(part.line, [(name.rstrip(digits), cell) for name, cell in cells_of(part)]) for part in parts
    ]


def _first_text(node: Node) -> str:
    return next(iter(texts_of(node)), "")


def _is_flat(node: Node) -> bool:
    return isinstance(node, ScalarNode) or (
        isinstance(node, ListNode) and all(isinstance(i, ScalarNode) for i in node.items)
    )


def _is_row(node: ListNode) -> bool:
    return bool(node.items) and isinstance(node.items[0], ScalarNode) and all(map(_is_flat, node.items))


def _is_record(node: MappingNode) -> bool:
    """Whether a mapping is one riddle, rather than something that holds riddles."""
    values = {role_of(key.text): value for key, value in node.fields}
    if Role.QUESTION in values and any(
        isinstance(value, ListNode) and any(map(marked_choice, value.items[:1])) for value in values.values()
    ):
        return True
    lists = (
        value.items for key, value in node.fields if isinstance(value, ListNode) and not role_of(key.text)
    )
    if any(items and isinstance(items[0], MappingNode) and _is_record(items[0]) for items in lists):
        return False
    has_answer = [values[role] for role in ANSWERS if role in values]
    if has_answer and (any(role in values for role in QUESTIONS) or _is_flat(has_answer[0])):
        return not any(is_question(key.text) for key, _ in node.fields)
    question = values.get(Role.QUESTION)
    return isinstance(question, ScalarNode) and all(_is_flat(value) for _, value in node.fields)


def _is_question_map(node: MappingNode) -> bool:
    pairs = [
        (key.text, texts_of(value)) for key, value in node.fields if _is_flat(value) and not role_of(key.text)
    ]
    sentences = sum(is_sentence(key) for key, _ in pairs)
    reversed_ = sum(len(texts) == 1 and _is_reversed(key, texts[0]) for key, texts in pairs)
    return (sentences > 0 and 3 * sentences >= len(pairs)) or (
        reversed_ > 1 and 3 * reversed_ > 2 * len(pairs)
    )


def _is_reversed(key: str, value: str) -> bool:
    return is_question(value) and not is_sentence(key)


def _records_from_columns(node: MappingNode) -> Iterator[Record] | None:
    """The records in a mapping that has one list of all its questions, and another of their answers."""
    columns: dict[str, dict[str, Node]] = {}
    for key, value in node.fields[: limits.MOST_COLUMNS]:
        if isinstance(value, ListNode) and role_of(key.text) and not _is_verse(key.text, value):
            columns[key.text] = {str(at): item for at, item in enumerate(value.items)}
        elif isinstance(value, MappingNode) and all(number.text.isdigit() for number, _ in value.fields):
            columns[key.text] = {number.text: item for number, item in value.fields}
    questions = next((column for name, column in columns.items() if role_of(name) is Role.QUESTION), None)
    answers = next((column for name, column in columns.items() if role_of(name) in ANSWERS), None)
    if not questions or not answers or not all(isinstance(item, ScalarNode) for item in questions.values()):
        return None
    fault = None if len(questions) == len(answers) else message("pack.skip.unequal-lists")
    return (
        Record(
            item.line, [(name, texts_of(cells[at])) for name, cells in columns.items() if at in cells], fault
        )
        for at, item in questions.items()
    )


def _is_verse(key: str, lines: ListNode) -> bool:
    """Whether a list is the lines of one question, rather than a list of questions."""
    is_one = role_of(key) is Role.QUESTION and not key.lower().endswith("s")
    return is_one and len(lines.items) <= 16 and sum(map(is_question, texts_of(lines))) < 2
