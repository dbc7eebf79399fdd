"""How fast guests may add entries to a table's log with requests that are not moves.

It is worked out from the times in the log, so every server agrees. Each game starts with full allowances.
"""

import math
from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct

from clew.table.entries import Player


class _Rate(NamedTuple):
    burst: int
    ms_each: int

    def spent(self, full_at: int, now: int) -> int:
        """When the allowance will be full again, after one more entry."""
        return min(max(full_at, now) + self.ms_each, now + self.burst * self.ms_each)

    def wait(self, full_at: int, now: int) -> int:
        """The milliseconds until there is room for one more entry."""
        return max(0, full_at - now - (self.burst - 1) * self.ms_each)


_EACH_GUEST = _Rate(burst=60, ms_each=60_000)
#: Anyone can make up more players, so outsiders also share one allowance. One of them alone cannot empty it.
_ALL_OUTSIDERS = _Rate(burst=600, ms_each=10_000)


class Allowances(Struct, frozen=True):
    """When each guest's allowance will be full again, and the one that outsiders share."""

    guests: Mapping[Player, int] = {}
    outsiders: int = 0

    def seconds_to_wait(self, player: Player, outsider: bool, now: int) -> int:
        """How long until a guest may add an entry. 0 if they may now."""
        shared = _ALL_OUTSIDERS.wait(self.outsiders, now) if outsider else 0
        return math.ceil(max(shared, _EACH_GUEST.wait(self.guests.get(player, 0), now)) / 1000)

    def spent(self, player: Player, outsider: bool, now: int) -> "Allowances":
        """The allowances after a guest has added an entry. Those that are full again are forgotten."""
        guests = {guest: full_at for guest, full_at in self.guests.items() if full_at > now}
        guests[player] = _EACH_GUEST.spent(guests.get(player, 0), now)
        return Allowances(guests, _ALL_OUTSIDERS.spent(self.outsiders, now) if outsider else self.outsiders)
