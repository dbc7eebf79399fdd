"""The screens that watch one table, and how soon each is told of a change."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterable
from typing import TypeAlias

logger = logging.getLogger("clew")

Watcher: TypeAlias = Callable[[], None]

#: Minor news goes out at most once in this many seconds for each screen that watches. So telling everyone
#: who has answered costs a table of forty no more than a table of ten.
_SECONDS_FOR_A_SCREEN = 0.025
_LONGEST_WAIT = 1.0
#: So few screens are always told at once.
_FEW = 6


class Audience:
    """Each watcher is called when its view may have changed."""

    def __init__(self) -> None:
        #: Each with the time at which a reply last brought it up to date.
        self.watchers: dict[Watcher, float] = {}
        self._told_at = self._news_at = 0.0
        self._timer: asyncio.TimerHandle | None = None

    def tell(self, minor: bool = False, bots: int = 0) -> None:
        """Calls every watcher now, or with `minor` news perhaps a little later, together with more.

        The `bots` that play at once count as screens, since they make as much news as people do.
        """
        if not minor or (crowd := len(self.watchers) + bots) <= _FEW:
            self._call(self.watchers)
            return
        gap, now = min(_LONGEST_WAIT, _SECONDS_FOR_A_SCREEN * crowd), time.monotonic()
        self._news_at = now
        if now >= self._told_at + gap:
            self._tell_idle(gap)
        elif not self._timer:
            self._tell_idle_in(self._told_at + gap - now, gap)

    def note_reply(self, watcher: Watcher) -> None:
        """Notes that a reply has just brought a watcher up to date."""
        self.watchers[watcher] = time.monotonic()

    def _tell_idle(self, gap: float) -> None:
        """Leaves for the next time those who have just had a reply. They will most likely get another."""
        lately = time.monotonic() - gap / 2
        self._call([watcher for watcher, at in self.watchers.items() if at < lately])
        if any(lately <= at <= self._news_at for at in self.watchers.values()):
            self._tell_idle_in(gap, gap)

    def _tell_idle_in(self, seconds: float, gap: float) -> None:
        self._timer = asyncio.get_running_loop().call_later(seconds, self._tell_idle, gap)

    def _call(self, watchers: Iterable[Watcher]) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._told_at = None, time.monotonic()
        for watcher in watchers:
            try:
                watcher()
            except Exception:  # The entry is committed, whatever a screen makes of it.
                logger.exception("A screen could not be told of a change.")
