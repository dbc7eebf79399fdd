"""Who is at a table now, and their reactions. None of this is logged."""

import time
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from clew.table.entries import Player
from clew.table.views.screen import Reaction

#: The seconds for which someone may be gone, as in a reload, without being away.
GRACE = 6.0
_SECONDS_OF_A_REACTION = 3.0
_SECONDS_BETWEEN_REACTIONS = 0.5
#: Enough to know every reaction that another server may still echo.
_REACTIONS_REMEMBERED = 256


class Presence:
    """Counts each player's screens on this server, and knows when each was last seen on any."""

    def __init__(self) -> None:
        self.screens: Counter[Player] = Counter()
        self.reactions: dict[Player, Reaction] = {}
        self._reacted: dict[Player, tuple[Reaction, float]] = {}
        self._known: deque[Reaction] = deque(maxlen=_REACTIONS_REMEMBERED)
        self._last_seen: dict[Player, float] = {}
        self._since = time.monotonic()

    @contextmanager
    def screen_open(self, player: Player | None) -> Iterator[None]:
        """Counts a screen while it is open. One that only watches, such as a TV, is nobody's."""
        screen = Counter([player] if player else [])
        self.screens += screen
        try:
            yield
        finally:
            self.screens -= screen
            self.mark_seen(screen)

    def mark_seen(self, players: Iterable[Player]) -> None:
        """Notes that these players were at the table just now."""
        self._last_seen.update(dict.fromkeys(players, time.monotonic()))

    def react(self, player: Player, reaction: Reaction) -> bool:
        """Notes a reaction. False if it is known already, or comes too soon after the last."""
        last, at = self._reacted.get(player, (None, 0.0))
        if reaction in self._known or (last and time.monotonic() - at < _SECONDS_BETWEEN_REACTIONS):
            return False
        self._known.append(reaction)
        self.reactions = {**self.reactions, player: reaction}  # A snapshot may hold the old ones.
        self._reacted[player] = reaction, time.monotonic()
        return True

    def news(self) -> dict[Player, Reaction | None]:
        """Who is here on this server, with any reaction of theirs."""
        return {player: self.reactions.get(player) for player in self.screens}

    def expire_reactions(self) -> bool:
        """Drops the reactions that have been shown long enough. True if there were any."""
        long_ago, shown = time.monotonic() - _SECONDS_OF_A_REACTION, len(self.reactions)
        self.reactions = {player: sign for player, (sign, at) in self._reacted.items() if at > long_ago}
        return len(self.reactions) < shown

    def here(self) -> frozenset[Player]:
        """Those who have a screen open, or had one a moment ago."""
        long_ago = time.monotonic() - GRACE
        return frozenset(self.screens).union(
            player for player, at in self._last_seen.items() if at >= long_ago
        )

    def away(self, players: Iterable[Player]) -> frozenset[Player]:
        """Those who have had no screen open for a while. After a restart everyone has time to come back."""
        long_ago = time.monotonic() - GRACE
        return frozenset(
            player
            for player in players
            if player not in self.screens and self._last_seen.get(player, self._since) < long_ago
        )
