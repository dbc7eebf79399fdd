"""JSON whose texts have a known encoding: Open Trivia DB's, and Clew's own output."""

import html
import re
from base64 import b64decode
from collections.abc import Callable
from urllib.parse import unquote_plus

from clew.riddles.packs.json_yaml.parse import ListNode, MappingNode, Node, ScalarNode
from clew.riddles.packs.markup import escape_markup

_OPEN_TRIVIA_KEYS = {"type", "question", "correct_answer", "incorrect_answers"}
_CLEW_KEYS = {"question", "answer", "also", "clues", "level"}
_TYPES_IN_BASE64 = ("bXVsdGlwbGU=", "Ym9vbGVhbg==")
_URL_ENCODED = re.compile(r"(?=.*[%+])(?:[\w.~+-]|%[\dA-Fa-f]{2})++")


def decode_records(node: Node) -> None:
    """Decodes, in place, the texts of each such record in a tree."""
    if isinstance(node, ListNode):
        for item in node.items:
            decode_records(item)
    elif isinstance(node, MappingNode):
        decode = _decoder({key.text: value for key, value in node.fields})
        node.fields = [(key, _decoded(value, decode) if decode else value) for key, value in node.fields]
        for _, value in () if decode else node.fields:
            decode_records(value)


def _decoder(fields: dict[str, Node]) -> Callable[[str], str] | None:
    if fields.keys() >= _CLEW_KEYS:
        return str
    kind, question = fields.get("type"), fields.get("question")
    if (
        fields.keys() >= _OPEN_TRIVIA_KEYS
        and isinstance(kind, ScalarNode)
        and isinstance(question, ScalarNode)
    ):
        if kind.text in _TYPES_IN_BASE64:
            return _from_base64
        return unquote_plus if _URL_ENCODED.fullmatch(question.text) else html.unescape
    return None


def _decoded(node: Node, decode: Callable[[str], str]) -> Node:
    """A decoded copy, since in YAML several records may share one node."""
    if isinstance(node, ListNode):
        return ListNode(node.line, [_decoded(item, decode) for item in node.items])
    return (
        ScalarNode(node.line, escape_markup(decode(node.text).strip()))
        if isinstance(node, ScalarNode)
        else node
    )


def _from_base64(text: str) -> str:
    try:
        return b64decode(text, validate=True).decode()
    except ValueError:
        return ""
