"""What day it is for a player: the server's clock, read in the player's time zone.

The zone is taken on trust, but a date that has begun nowhere on Earth cannot be opened.
"""

import time
from datetime import UTC, date, datetime, timedelta, tzinfo
from typing import NamedTuple, Self
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError


class LocalTime(NamedTuple):
    """A moment, in seconds since 1970, and the name of a time zone such as "Europe/Lisbon"."""

    seconds: int
    zone: str

    @classmethod
    def now(cls, zone: str = "UTC") -> Self:
        """The present moment. A zone that is not known counts as UTC."""
        return cls(int(clock()), str(_zone_named(zone)))

    @property
    def day(self) -> date:
        """The date in that zone."""
        return datetime.fromtimestamp(self.seconds, _zone_named(self.zone)).date()

    @property
    def seconds_to_midnight(self) -> int:
        """How long until the next date begins, whatever the clocks do meanwhile."""
        midnight = datetime.combine(self.day + timedelta(1), datetime.min.time(), _zone_named(self.zone))
        return int(midnight.timestamp()) - self.seconds


def clock() -> float:
    """The server's time, from which every date is worked out."""
    return time.time()


def _zone_named(name: str) -> tzinfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, OSError):
        return UTC
