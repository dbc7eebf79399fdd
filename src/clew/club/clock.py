"""The club's time, which stands still while no server runs, so that downtime costs nobody their turn."""

import time

from clew.store.writes import LONGEST_BEAT


class Clock:
    """Milliseconds of uptime: what the store said at the last beat, and the little that has passed since."""

    def __init__(self) -> None:
        self.set(0)

    def set(self, uptime: int) -> None:
        """Takes the time from a beat."""
        self._uptime = uptime
        self._at = time.monotonic()

    def now(self) -> int:
        """The time. It stops soon after the beats do."""
        return self._uptime + min(LONGEST_BEAT, int((time.monotonic() - self._at) * 1000))
