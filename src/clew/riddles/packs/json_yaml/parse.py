"""Parsing JSON and YAML into trees that keep each value's text as typed, and its line number."""

import json
import re
from collections.abc import Iterator
from typing import Any, TypeAlias

import yaml
from msgspec import Struct

from clew.errors import MalformedError
from clew.i18n import Message, message
from clew.riddles.packs import limits


class ScalarNode(Struct, gc=False):
    """A string, number or boolean, as text. A null is empty."""

    line: int
    text: str
    fault: Message | None = None


class ListNode(Struct, gc=False):
    """A list."""

    line: int
    items: list["Node"]


class MappingNode(Struct, gc=False):
    """A mapping, in which a key may come twice."""

    line: int
    fields: list[tuple[ScalarNode, "Node"]]

    def __post_init__(self) -> None:
        limits.check_count(limits.MOST_KEYS, len(self.fields), "pack.too-many.keys")


Node: TypeAlias = ScalarNode | ListNode | MappingNode

_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_COMMENT = r"//[^\n]*+|/\*(?:[^*]++|\*(?!/))*+(?:\*/)?"
_STRING_OR_NONSTANDARD = re.compile(rf"{_STRING}|({_COMMENT}|,(?=\s*+[\]}}]))", re.DOTALL)
_TOKEN = re.compile(rf'{_STRING}|[\[\]{{}}]|[^\s"\[\]{{}},:]++', re.DOTALL)
_BETWEEN = re.compile(r"[\s,]*+")
_JSON = json.JSONDecoder(
    parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=tuple, strict=False
)
_CONTROLS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def parse_json(text: str) -> ListNode:
    """Parses JSON or JSON Lines into a list of its values. Comments and trailing commas are allowed."""
    lines = text.split("\n")
    objects = sum(line.startswith("{") and line.rstrip(" ,").endswith("}") for line in lines)
    try:
        return ListNode(1, list(_json_values(text)))
    except json.JSONDecodeError as error:
        if (
            text.lstrip().startswith("[")
            or not objects
            or 2 * objects < sum(bool(line.strip()) for line in lines)
        ):
            cause = error.msg.removesuffix(" at")
            raise MalformedError(
                "pack.json.syntax", cause=cause, line=error.lineno, column=error.colno
            ) from None
    limits.check_riddles(objects)
    limits.check_values(text.count(",") // 2)
    return ListNode(1, [node for at, line in enumerate(lines, 1) if line for node in _json_line(line, at)])


def _json_line(line: str, at: int) -> list[Node]:
    try:
        return list(_json_values(line, at))
    except json.JSONDecodeError:
        return [ScalarNode(at, "", message("pack.skip.invalid-json"))]


def _json_values(text: str, first_line: int = 1) -> Iterator[Node]:
    text = _to_strict_json(text)
    lines = iter(_token_lines(text, first_line))
    at = 0
    while (gap := _BETWEEN.match(text, at)) and gap.end() < len(text):
        value, at = _JSON.raw_decode(text, gap.end())
        yield _node(value, lines)


def _to_strict_json(text: str) -> str:
    """JSON with spaces in place of its comments and final commas."""
    pieces, end = [], 0
    for count, found in enumerate(_STRING_OR_NONSTANDARD.finditer(text)):
        limits.check_values(count)
        if found[1]:
            pieces += [text[end : found.start()], " ", "\n" * found[1].count("\n")]
            end = found.end()
    return "".join([*pieces, text[end:]])


def _token_lines(text: str, line: int) -> list[int]:
    """The line number of each key and value, in order. Also checks the limits on depth and size."""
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
        limits.check_values(len(lines))
    return lines


def _node(value: Any, lines: Iterator[int]) -> Node:
    line = next(lines, 0)
    if isinstance(value, tuple):
        return MappingNode(
            line, [(ScalarNode(next(lines, 0), key), _node(item, lines)) for key, item in value]
        )
    if isinstance(value, list):
        return ListNode(line, [_node(item, lines) for item in value])
    return ScalarNode(
        line, value.strip() if isinstance(value, str) else "" if value is None else json.dumps(value)
    )


def parse_yaml(text: str) -> ListNode:
    """Parses YAML into a list of its documents. Tags are ignored, and every scalar stays text."""
    text = _CONTROLS.sub("", text).replace("\xa0", " ")
    try:
        return _YamlTreeBuilder(yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))).documents()
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        if mark is None:
            raise MalformedError("pack.yaml.unreadable") from None
        cause = str(getattr(error, "problem", ""))
        raise MalformedError(
            "pack.yaml.syntax", cause=cause, line=mark.line + 1, column=mark.column + 1
        ) from None


class _YamlTreeBuilder:
    """Builds nodes from YAML's events. An alias counts against the limits at its expanded size."""

    def __init__(self, events: Iterator[Any]) -> None:
        self._events = events
        self._anchors: dict[str, tuple[Node, int, int, int]] = {}
        self._values = self._characters = self._deepest = 0

    def documents(self) -> ListNode:
        starts = (event for event in self._events if isinstance(event, yaml.NodeEvent))
        return ListNode(1, [self._node(event, 0) for event in starts])

    def _node(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise MalformedError("pack.yaml.unknown-alias", line=line)
            node, values, characters, height = self._anchors[event.anchor]
            self._count_against_limits(values, characters, depth + height)
            return node
        values, characters, deepest = self._values, self._characters, self._deepest
        self._deepest = depth
        if isinstance(event, yaml.ScalarEvent):
            self._count_against_limits(1, len(event.value), depth)
            node = ScalarNode(
                line, "" if not event.style and event.value in ("~", "null") else event.value.strip()
            )
        else:
            self._count_against_limits(1, 0, depth + 1)
            items = []
            while not isinstance(inner := next(self._events), yaml.CollectionEndEvent):
                items.append(self._node(inner, depth + 1))
            node = (
                ListNode(line, items) if isinstance(event, yaml.SequenceStartEvent) else _mapping(line, items)
            )
        if event.anchor:
            size = self._values - values, self._characters - characters, self._deepest - depth
            self._anchors[event.anchor] = (node, *size)
        self._deepest = max(deepest, self._deepest)
        return node

    def _count_against_limits(self, values: int, characters: int, depth: int) -> None:
        self._values += values
        self._characters += characters
        limits.check_values(self._values)
        limits.check_count(limits.LARGEST_UNPACKED, self._characters, "pack.too-many.characters")
        if depth > self._deepest:
            limits.check_depth(depth)
            self._deepest = depth


def _mapping(line: int, items: list[Node]) -> MappingNode:
    """Builds a mapping from alternating keys and values, and applies ``<<`` merges."""
    pairs = [
        (key, value)
        for key, value in zip(items[::2], items[1::2], strict=True)
        if isinstance(key, ScalarNode)
    ]
    own = {key.text for key, _ in pairs}
    if "<<" not in own:
        return MappingNode(line, pairs)
    merged = [
        field
        for key, value in pairs
        if key.text == "<<" and isinstance(value, MappingNode)
        for field in value.fields
        if field[0].text not in own
    ]
    return MappingNode(line, [*(pair for pair in pairs if pair[0].text != "<<"), *merged])
