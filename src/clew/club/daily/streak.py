"""A player's streak: the days in a row on which they played at least one of that day's three."""

from collections.abc import Iterable
from datetime import timedelta
from itertools import pairwise

from msgspec import Struct

from clew.club.daily.dates import LocalTime
from clew.club.daily.results import DayResults


class Streak(Struct, frozen=True):
    """The streak that is going on, which today need not have joined yet, and the longest ever."""

    days: int
    best: int


def streak_of(days: Iterable[DayResults], now: LocalTime) -> Streak:
    """The streak that a player's days make."""
    played = sorted((at for each in days if (at := each.counted_at)), key=lambda at: at.day)
    if not played:
        return Streak(0, 0)
    lengths = [1]
    for earlier, later in pairwise(played):
        lengths.append(lengths[-1] + 1 if _follows(earlier, later) else 1)
    return Streak(lengths[-1] if _follows(played[-1], now) else 0, max(lengths))


def _follows(earlier: LocalTime, later: LocalTime) -> bool:
    """Whether no day was missed. A date that a traveller flew over is not, if it has not ended back home."""
    back_home = LocalTime(later.seconds, earlier.zone)
    return min(later.day, back_home.day) <= earlier.day + timedelta(1)
