"""The screens that watch one table, and how soon each is told of a change."""

import asyncio
import logging
import time
from collections.abc import Callable

logger = logging.getLogger("clew")

#: Minor news goes out at most once in this many seconds for each screen that watches. So telling everyone
#: who has answered costs a table of forty no more than a table of ten.
_SECONDS_FOR_A_SCREEN = 0.025
_LONGEST_WAIT = 1.0
#: So few screens are always told at once.
_FEW = 6


class Audience:
    """Each watcher is called when its view may have changed."""

    def __init__(self) -> None:
        self.watchers: set[Callable[[], None]] = set()
        self._told_at = 0.0
        self._timer: asyncio.TimerHandle | None = None

    def tell(self, minor: bool = False, bots: int = 0) -> None:
        """Calls every watcher now, or with `minor` news perhaps a little later, together with more.

        The `bots` that play at once count as screens, since they make as much news as people do.
        """
        if minor and (crowd := len(self.watchers) + bots) > _FEW:
            gap = min(_LONGEST_WAIT, _SECONDS_FOR_A_SCREEN * crowd)
            if (wait := self._told_at + gap - time.monotonic()) > 0:
                self._timer = self._timer or asyncio.get_running_loop().call_later(wait, self.tell)
                return
        if self._timer:
            self._timer.cancel()
        self._timer, self._told_at = None, time.monotonic()
        for watcher in self.watchers:
            try:
                watcher()
            except Exception:  # The entry is committed, whatever a screen makes of it.
                logger.exception("A screen could not be told of a change.")
