"""JSON and YAML as trees in which every value is the text that was typed, and knows its line."""

import json
import re
from collections.abc import Iterator
from typing import Any, TypeAlias

import yaml
from msgspec import Struct

from clew.errors import MalformedError
from clew.riddles.packs import limits


class Text(Struct, gc=False):
    """A string, a number or a truth value. A null is empty."""

    line: int
    text: str
    fault: str = ""


class Items(Struct, gc=False):
    """A list."""

    line: int
    items: list["Node"]


class Fields(Struct, gc=False):
    """A mapping, in which a key may come twice."""

    line: int
    fields: list[tuple[Text, "Node"]]

    def __post_init__(self) -> None:
        limits.at_most(limits.MOST_KEYS, len(self.fields), "keys in one mapping")


Node: TypeAlias = Text | Items | Fields

_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_COMMENT = r"//[^\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?"
_LAXITY = re.compile(rf"{_STRING}|({_COMMENT}|,(?=\s*+[\]}}]))", re.DOTALL)
_TOKEN = re.compile(rf'{_STRING}|[\[\]{{}}]|[^\s"\[\]{{}},:]++', re.DOTALL)
_BETWEEN = re.compile(r"[\s,]*+")
_JSON = json.JSONDecoder(
    parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=tuple, strict=False
)
_CONTROLS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def parse_json(text: str) -> Items:
    """Each value in JSON or JSON Lines. Comments and a comma after the last item are let pass."""
    lines = text.split("\n")
    objects = sum(line.startswith("{") and line.rstrip(" ,").endswith("}") for line in lines)
    try:
        return Items(1, list(_json_values(text)))
    except json.JSONDecodeError as error:
        if (
            text.lstrip().startswith("[")
            or not objects
            or 2 * objects < sum(bool(line.strip()) for line in lines)
        ):
            where = f"line {error.lineno}, column {error.colno}"
            raise MalformedError(
                f"This JSON cannot be read: {error.msg.removesuffix(' at')}, {where}."
            ) from None
    limits.at_most(limits.MOST_CARDS, objects, "riddles")
    limits.at_most(limits.MOST_VALUES, text.count(",") // 2, "values")
    return Items(1, [node for at, line in enumerate(lines, 1) if line for node in _json_line(line, at)])


def _json_line(line: str, at: int) -> list[Node]:
    try:
        return list(_json_values(line, at))
    except json.JSONDecodeError:
        return [Text(at, "", "not valid JSON")]


def _json_values(text: str, first_line: int = 1) -> Iterator[Node]:
    text = _strict(text)
    lines = iter(_token_lines(text, first_line))
    at = 0
    while (gap := _BETWEEN.match(text, at)) and gap.end() < len(text):
        value, at = _JSON.raw_decode(text, gap.end())
        yield _node(value, lines)


def _strict(text: str) -> str:
    """JSON with spaces in place of its comments and final commas."""
    pieces, end = [], 0
    for count, found in enumerate(_LAXITY.finditer(text)):
        limits.at_most(limits.MOST_VALUES, count, "values")
        if found[1]:
            pieces += [text[end : found.start()], " ", "\n" * found[1].count("\n")]
            end = found.end()
    return "".join([*pieces, text[end:]])


def _token_lines(text: str, line: int) -> list[int]:
    """The line of each key and value in order. Finding them also holds the JSON to the limits."""
    lines: list[int] = []
    depth = end = 0
    for token in _TOKEN.finditer(text):
        start = token.start()
        if text[start] in "]}":
            if (depth := depth - 1) < 0:
                break
            continue
        if text[start] in "[{":
            limits.check_depth(depth := depth + 1)
        line += text.count("\n", end, start)
        end = start
        lines.append(line)
        limits.at_most(limits.MOST_VALUES, len(lines), "values")
    return lines


def _node(value: Any, lines: Iterator[int]) -> Node:
    line = next(lines, 0)
    if isinstance(value, tuple):
        return Fields(line, [(Text(next(lines, 0), key), _node(item, lines)) for key, item in value])
    if isinstance(value, list):
        return Items(line, [_node(item, lines) for item in value])
    return Text(line, value.strip() if isinstance(value, str) else "" if value is None else json.dumps(value))


def parse_yaml(text: str) -> Items:
    """Each document in YAML. Only its events are read, so no tag is obeyed and no value changes type."""
    text = _CONTROLS.sub("", text).replace("\xa0", " ")
    try:
        return _Composer(yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))).documents()
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        why = (
            f": {getattr(error, 'problem', '')}, line {mark.line + 1}, column {mark.column + 1}"
            if mark
            else ""
        )
        raise MalformedError(f"This YAML cannot be read{why}.") from None


class _Composer:
    """Builds nodes from YAML's events. An alias counts against the limits as all that it stands for."""

    def __init__(self, events: Iterator[Any]) -> None:
        self._events = events
        self._anchors: dict[str, tuple[Node, int, int, int]] = {}
        self._values = self._characters = self._deepest = 0

    def documents(self) -> Items:
        starts = (event for event in self._events if isinstance(event, yaml.NodeEvent))
        return Items(1, [self._node(event, 0) for event in starts])

    def _node(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise MalformedError(
                    f"This YAML cannot be read: the alias on line {line} stands for nothing."
                )
            node, values, characters, height = self._anchors[event.anchor]
            self._spend(values, characters, depth + height)
            return node
        values, characters, deepest = self._values, self._characters, self._deepest
        self._deepest = depth
        if isinstance(event, yaml.ScalarEvent):
            self._spend(1, len(event.value), depth)
            node = Text(line, "" if not event.style and event.value in ("~", "null") else event.value.strip())
        else:
            self._spend(1, 0, depth + 1)
            items = []
            while not isinstance(inner := next(self._events), yaml.CollectionEndEvent):
                items.append(self._node(inner, depth + 1))
            node = Items(line, items) if isinstance(event, yaml.SequenceStartEvent) else _fields(line, items)
        if event.anchor:
            size = self._values - values, self._characters - characters, self._deepest - depth
            self._anchors[event.anchor] = (node, *size)
        self._deepest = max(deepest, self._deepest)
        return node

    def _spend(self, values: int, characters: int, depth: int) -> None:
        self._values += values
        self._characters += characters
        limits.at_most(limits.MOST_VALUES, self._values, "values")
        limits.at_most(limits.LARGEST_UNPACKED, self._characters, "characters")
        if depth > self._deepest:
            limits.check_depth(depth)
            self._deepest = depth


def _fields(line: int, items: list[Node]) -> Fields:
    """A mapping of keys and values that take turns, with whatever ``<<`` merges into it."""
    pairs = [
        (key, value) for key, value in zip(items[::2], items[1::2], strict=True) if isinstance(key, Text)
    ]
    own = {key.text for key, _ in pairs}
    if "<<" not in own:
        return Fields(line, pairs)
    merged = [
        field
        for key, value in pairs
        if key.text == "<<" and isinstance(value, Fields)
        for field in value.fields
        if field[0].text not in own
    ]
    return Fields(line, [*(pair for pair in pairs if pair[0].text != "<<"), *merged])
