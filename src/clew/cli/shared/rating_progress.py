"""Says on standard error how far ``clew maze rate`` has got, and stops a rating that would take too long."""

import time
from collections.abc import Callable

from clew.cli.shared.output import echo
from clew.errors import ClewError

_SECONDS_BEFORE_AN_ESTIMATE = 2
_SECONDS_BETWEEN_LINES = 5
_MOST_MINUTES = 5


class RatingProgress:
    """The progress of one rating. A rating that ends within two seconds prints nothing."""

    def __init__(self, runs: int, may_refuse: bool, clock: Callable[[], float] = time.monotonic) -> None:
        self._runs = runs
        self._may_refuse = may_refuse
        self._clock = clock
        self._began = clock()
        self._next_line = self._began + _SECONDS_BEFORE_AN_ESTIMATE

    def update(self, ended: int) -> None:
        """Prints a line if one is due. Only the first estimate may raise `ClewError`, so little is lost."""
        now = self._clock()
        if now < self._next_line:
            return
        seconds_a_run = (now - self._began) / (ended + 1)  # The run under way counts, so this errs low.
        if self._may_refuse and seconds_a_run * self._runs > _MOST_MINUTES * 60:
            raise ClewError(
                f"{self._runs:,} runs of this maze would take {_duration(seconds_a_run * self._runs)} or "
                f"more. Choose fewer with --runs, or give --runs {self._runs} to wait for them all."
            )
        self._may_refuse, self._next_line = False, now + _SECONDS_BETWEEN_LINES
        left = _duration(seconds_a_run * (self._runs - ended))
        echo(f"Rating: {ended:,} of {self._runs:,} runs done, about {left} left.", err=True)


def _duration(seconds: float) -> str:
    return f"{max(1, seconds):.0f} s" if seconds < 120 else f"{seconds / 60:,.0f} min"
