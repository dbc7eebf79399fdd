"""Turns command-line flags and KEY=VALUE pairs into table options and house rules."""

import json
from collections.abc import Iterable
from typing import Any

_KEYWORD_VALUES = {"true": True, "yes": True, "false": False, "no": False, "none": None}


def read_settings(pairs: Iterable[str]) -> dict[str, Any]:
    """Parses KEY=VALUE pairs into a dict. A KEY alone is true, and a dotted key is nested.

    >>> read_settings(["treasure-shown", "mode=tally", "house_rules.turn_limit=40"])
    {'treasure_shown': True, 'mode': 'tally', 'house_rules': {'turn_limit': 40}}
    """
    settings: dict[str, Any] = {}
    for pair in pairs:
        path, equals, text = pair.partition("=")
        group, _, key = path.strip().lower().replace("-", "_").rpartition(".")
        if group and not isinstance(settings.get(group), dict):
            settings[group] = {}
        (settings[group] if group else settings)[key] = _parse_value(text.strip()) if equals else True
    return settings


def options_from_flags(size: int | None = None, **flags: object) -> dict[str, Any]:
    """Table options from the flags that are not None. `size` is the default width and height.

    >>> options_from_flags(size=7, width=None, height=12, mode=None)
    {'width': 7, 'height': 12}
    """
    sides = {} if size is None else {"width": size, "height": size}
    return sides | {key: value for key, value in flags.items() if value is not None}


def _parse_value(text: str) -> object:
    """Parses a value as JSON, or as a keyword such as yes. Anything else stays text."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return _KEYWORD_VALUES.get(text.lower(), text)
