"""What to lay over one view to make it another, by the rules of a patch."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import compress, count
from operator import is_not
from typing import Any

from msgspec import Struct


class NeedsWholeViewError(Exception):
    """A patch cannot say this change, since it has no way to remove a key."""


def fields_changed(old: Struct, new: Struct, but: str = "") -> dict[str, Any]:
    """The change of each field that differs between two structs of one type."""
    found = {}
    for name, key in zip(new.__struct_fields__, new.__struct_encode_fields__, strict=True):
        before, after = getattr(old, name), getattr(new, name)
        if before is not after and name != but and before != after:
            found[key] = change(before, after)
    return found


def items_changed(old: Sequence[Any], new: Sequence[Any]) -> dict[int, Any]:
    """The change of each item that differs, by index, and the items that were added at the end."""
    found = {index: change(old[index], new[index]) for index in _differing(old, new)}
    return found | dict(enumerate(new[len(old) :], len(old)))


def change(old: Any, new: Any) -> Any:
    """What to lay over a value to make it another.

    >>> change({"acted": (False, False), "thread": ("A1",)}, {"acted": (False, True), "thread": ("A1", "A2")})
    {'acted': {1: True}, 'thread': ('A1', 'A2')}
    """
    if isinstance(new, tuple | list):
        if isinstance(old, tuple | list) and len(old) == len(new):
            with suppress(NeedsWholeViewError):
                return items_changed(old, new)
        return new
    if not _can_be_merged(old, new):
        raise NeedsWholeViewError
    if isinstance(new, Struct) and old is not None:
        return fields_changed(old, new)
    if isinstance(new, dict) and isinstance(old, dict):
        return {
            key: change(old.get(key), value)
            for key, value in new.items()
            if key not in old or old[key] != value
        }
    return new


def _differing(old: Sequence[Any], new: Sequence[Any]) -> Iterator[int]:
    """The indexes of the items that differ. Of forty, most are the very same object, and cost no Python."""
    return (index for index in compress(count(), map(is_not, old, new)) if old[index] != new[index])


def _can_be_merged(old: Any, new: Any) -> bool:
    """Whether every key that the old value has in JSON is in the new one, or the new one replaces it."""
    if isinstance(old, Struct) and new is not None:
        return type(old) is type(new) and (not old.__struct_config__.omit_defaults or old == new)
    if isinstance(old, dict) and isinstance(new, dict | Struct):
        return isinstance(new, dict) and old.keys() <= new.keys()
    return True
