"""Who is at a table now. None of this is logged."""

import time
from collections import Counter
from collections.abc import Iterable

from clew.table.entries import Player

#: The seconds for which someone may be gone, as in a reload, without being away.
GRACE = 6.0


class Presence:
    """Counts each player's open screens, and knows when their last one closed."""

    def __init__(self) -> None:
        self._screens: Counter[Player] = Counter()
        self._last_seen: dict[Player, float] = {}
        self._since = time.monotonic()

    def arrive(self, player: Player) -> None:
        """A screen opened."""
        self._screens[player] += 1

    def depart(self, player: Player) -> None:
        """A screen closed."""
        self._screens[player] -= 1
        if not self._screens[player]:
            del self._screens[player]
            self._last_seen[player] = time.monotonic()

    def away(self, players: Iterable[Player]) -> frozenset[Player]:
        """Those who have had no screen open for a while. After a restart everyone has time to come back."""
        long_ago = time.monotonic() - GRACE
        return frozenset(
            player
            for player in players
            if player not in self._screens and self._last_seen.get(player, self._since) < long_ago
        )
