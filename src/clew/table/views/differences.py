"""What to lay over one view to make it another, by the rules of a patch."""

from collections.abc import Iterator, Sequence
from itertools import compress, count
from operator import is_not
from typing import Any

from msgspec import Raw, Struct, json
from msgspec.structs import astuple


class NeedsWholeViewError(Exception):
    """A patch cannot say this change, since it has no way to remove a key."""


class SharedChanges:
    """Changes as JSON. A part that many screens' views hold is compared and encoded once."""

    def __init__(self) -> None:
        #: By the ids of two values. It holds them too, so that no other value can get those ids.
        self._known: dict[tuple[int, int], tuple[Raw | None, Any, Any]] = {}

    def of_fields(self, old: Struct, new: Struct, but: str) -> dict[str, Raw]:
        """As `fields_changed`, but for one field."""
        return {
            key: found
            for key, before, after in _replaced_fields(old, new)
            if key != but and (found := self._between(before, after))
        }

    def of_items(self, old: Sequence[Any], new: Sequence[Any]) -> dict[int, Any]:
        """The change of each item that differs, by index, and the items that were added at the end."""
        changed = {at: found for at in replaced_items(old, new) if (found := self._between(old[at], new[at]))}
        return changed | dict(enumerate(new[len(old) :], len(old)))

    def _between(self, old: Any, new: Any) -> Raw | None:
        if (key := (id(old), id(new))) not in self._known:
            self._known[key] = None if old == new else Raw(json.encode(change(old, new))), old, new
        return self._known[key][0]


def fields_changed(old: Struct, new: Struct) -> dict[str, Any]:
    """The change of each field that differs between two structs of one type."""
    return {key: change(was, now) for key, was, now in _replaced_fields(old, new) if was != now}


def change(old: Any, new: Any) -> Any:
    """What to lay over a value to make it another.

    >>> change({"acted": (False, False), "thread": ("A1",)}, {"acted": (False, True), "thread": ("A1", "A2")})
    {'acted': {1: True}, 'thread': ('A1', 'A2')}
    """
    if isinstance(new, tuple | list):
        if isinstance(old, tuple | list) and len(old) == len(new):
            try:
                return {at: change(old[at], new[at]) for at in replaced_items(old, new) if old[at] != new[at]}
            except NeedsWholeViewError:
                return new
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


def replaced_items(old: Sequence[Any], new: Sequence[Any]) -> Iterator[int]:
    """The indexes of the items that are not the very same object. The others cost no Python."""
    return compress(count(), map(is_not, old, new))


def _replaced_fields(old: Struct, new: Struct) -> Iterator[tuple[str, Any, Any]]:
    """The key in JSON and both values of each field that is not the very same object."""
    before, after = astuple(old), astuple(new)
    return compress(zip(new.__struct_encode_fields__, before, after, strict=True), map(is_not, before, after))


def _can_be_merged(old: Any, new: Any) -> bool:
    """Whether every key that the old value has in JSON is in the new one, or the new one replaces it."""
    if isinstance(old, Struct) and new is not None:
        return type(old) is type(new) and (not old.__struct_config__.omit_defaults or old == new)
    if isinstance(old, dict) and isinstance(new, dict | Struct):
        return isinstance(new, dict) and old.keys() <= new.keys()
    return True
