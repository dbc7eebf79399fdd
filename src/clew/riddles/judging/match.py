"""The grades of a match between a guess and an answer."""

from collections.abc import Iterable
from functools import cache
from typing import Literal, TypeAlias, get_args

#: How a right guess matched, from the closest to the loosest.
Match: TypeAlias = Literal["exact", "form", "gist", "synonym", "typo"]
MATCHES: tuple[Match, ...] = get_args(Match)


def closest(matches: Iterable[Match | None]) -> Match | None:
    """The best of some ways to match, if any does."""
    return min(filter(None, matches), key=MATCHES.index, default=None)


@cache
def loosest(*steps: Match | None) -> Match | None:
    """How loose a match is that takes all these steps. It fails if one does."""
    return None if None in steps else max(filter(None, steps), key=MATCHES.index)
