"""Options and house rules as they are typed."""

import json
from collections.abc import Iterable
from typing import Any

_WORDS = {"true": True, "yes": True, "false": False, "no": False, "none": None}


def read_settings(pairs: Iterable[str]) -> dict[str, Any]:
    """Each KEY=VALUE as data. A KEY alone is switched on, and a dot in a key names one within another.

    >>> read_settings(["treasure-shown", "mode=tally", "house_rules.turn_limit=40"])
    {'treasure_shown': True, 'mode': 'tally', 'house_rules': {'turn_limit': 40}}
    """
    settings: dict[str, Any] = {}
    for pair in pairs:
        path, equals, text = pair.partition("=")
        group, _, key = path.strip().lower().replace("-", "_").rpartition(".")
        if group and not isinstance(settings.get(group), dict):
            settings[group] = {}
        (settings[group] if group else settings)[key] = _value(text.strip()) if equals else True
    return settings


def given(size: int | None = None, **flags: object) -> dict[str, Any]:
    """The flags that were given, as a table's options. A size stands for each side that was not.

    >>> given(size=7, width=None, height=12, mode=None)
    {'width': 7, 'height': 12}
    """
    sides = {} if size is None else {"width": size, "height": size}
    return sides | {key: value for key, value in flags.items() if value is not None}


def _value(text: str) -> object:
    """JSON where it reads as JSON, and otherwise text."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return _WORDS.get(text.lower(), text)
