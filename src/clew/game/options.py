"""Changes a table's options, which may take it to another mode of its game."""

from collections.abc import Mapping
from typing import Any

from clew.game.definition import Game


def changed_options(game: Game, options: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """A table's options after some changes, checked. With the mode go the options that nobody had changed."""
    was, now = game.for_options(options), game.for_options({**options, **changes})
    if was is not now:
        defaults = game.options({})
        options = _merged(
            _merged(defaults, now.usual_options), _differing(options, _merged(defaults, was.usual_options))
        )
    return now.options(_merged(options, changes))


def _merged(options: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Options with others laid over them. A group, such as the house rules, is merged too."""
    merged = dict(options)
    for key, value in changes.items():
        both_groups = isinstance(value, dict) and isinstance(merged.get(key), dict)
        merged[key] = merged[key] | value if both_groups else value
    return merged


def _differing(options: Mapping[str, Any], usual: Mapping[str, Any]) -> dict[str, Any]:
    """The options that are not as usual."""
    return {
        key: _differing(value, usual[key])
        if isinstance(value, dict) and isinstance(usual.get(key), dict)
        else value
        for key, value in options.items()
        if value != usual.get(key)
    }
