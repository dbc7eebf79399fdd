"""Lists of patterns and their replacements, such as those that make a plural singular."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import TypeAlias

Replacement: TypeAlias = str | Callable[[re.Match[str]], str]


class Rewrites:
    """The patterns are compiled at their first use, since most commands judge nothing."""

    def __init__(self, rules: Iterable[tuple[str, Replacement]]) -> None:
        self._rules = tuple(rules)

    def __len__(self) -> int:
        return len(self._rules)

    def each(self, word: str) -> list[str]:
        """What each rule that applies makes of a word by itself.

        >>> Rewrites([("s$", ""), ("ies$", "y"), ("men$", "man")]).each("flies")
        ['flie', 'fly']
        """
        return [pattern.sub(new, word) for pattern, new in self._compiled if pattern.search(word)]

    def in_turn(self, word: str) -> str:
        """A word after every rule, each working on what those before it have left."""
        for pattern, new in self._compiled:
            word = pattern.sub(new, word)
        return word

    @cached_property
    def _compiled(self) -> list[tuple[re.Pattern[str], Replacement]]:
        return [(re.compile(pattern), new) for pattern, new in self._rules]
