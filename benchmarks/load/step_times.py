"""Times a party's steps from outside the server: from the end of each until its last screen has moved on."""

import math
import time
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from load.socket_client import SocketClient

#: A step's game, by the entry that began it, and its number.
StepId: TypeAlias = tuple[int, int]


@dataclass
class StepTimes:
    """What the screens of one table saw of one step. Times are by `time.monotonic`."""

    runs_out: float = math.inf  #: The earliest that any screen's `time_left` came to.
    last_action: float | None = None  #: When it was sent.
    by_the_clock: bool = False  #: Nobody acts in it, or some phone still could when it ended.
    moved_on: list[float] = field(default_factory=list)  #: When each screen was shown what follows.

    def delay(self) -> float | None:
        """The seconds from its end to its last screen. None if the end cannot be seen from outside."""
        end = self.runs_out if self.by_the_clock else self.last_action
        return None if end is None else max(self.moved_on) - end


class TimedScreen(SocketClient):
    """A screen that notes what it sees of each step, together with the other screens of its table."""

    def __init__(self, steps: defaultdict[StepId, StepTimes]) -> None:
        super().__init__()
        self._steps = steps

    @property
    def step(self) -> StepId | None:
        """The step that it shows."""
        return (self.latest["began"], step["number"]) if (step := self.latest.get("step")) else None

    def _handle(self, message: dict[str, Any]) -> None:
        now, was, before = time.monotonic(), self.step, self.latest
        super()._handle(message)
        if was and was != self.step:
            self._steps[was].moved_on.append(now)
            self._steps[was].by_the_clock |= not before["step"]["acting"] or bool(before["play"]["actions"])
        if self.step and message.get("step"):
            times = self._steps[self.step]
            times.runs_out = min(times.runs_out, now + self.latest["step"]["time_left"] / 1000)
