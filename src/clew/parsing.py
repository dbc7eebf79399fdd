"""Reading JSON into typed values, with errors that say where it is at fault."""

import json
from typing import Any, TypeVar

import msgspec

from clew.errors import MalformedError

T = TypeVar("T")


def shortened(error: Exception) -> str:
    """A parser's complaint, without the middle of any long value that it quotes."""
    text = str(error)
    return text if len(text) <= 200 else f"{text[:100]}…{text[-99:]}"


def convert(data: object, shape: type[T], code: str) -> T:
    """Plain JSON data as a typed value. If it does not fit, raises the message `code` with a `cause`."""
    try:
        return msgspec.convert(data, shape)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise MalformedError(code, cause=shortened(error)) from None


def parse_json(text: str) -> Any:
    """The data in a JSON file, or a `MalformedError` that says where it is at fault."""
    if not text.strip():
        raise MalformedError("json.empty")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise MalformedError("json.syntax", cause=error.msg, line=error.lineno, column=error.colno) from None
    except (RecursionError, ValueError):
        raise MalformedError("json.too-deep") from None


def parse_file(text: str, shape: type[T], version: int, unreadable: str, other_version: str) -> T:
    """One of Clew's own JSON files as a typed value. The last two arguments are the codes of its errors."""
    plain = parse_json(text)
    found = plain.get("format") if isinstance(plain, dict) else None
    if isinstance(found, int) and found != version:
        raise MalformedError(other_version, version=version)
    return convert(plain, shape, unreadable)
