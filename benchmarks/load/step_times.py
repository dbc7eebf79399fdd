"""Times a party's steps from outside the server: from the end of each until its last screen has moved on."""

import math
import socket
import struct
import time
from collections import defaultdict
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from load.socket_client import SocketClient

#: A step's game, by the entry that began it, and its number.
StepId: TypeAlias = tuple[int, int]
_LAST_DATA_RECEIVED = struct.Struct("52xI")  # In `struct tcp_info`, the field `tcpi_last_data_recv`.


@dataclass
class StepTimes:
    """What the screens of one table saw of one step. Times are by `time.monotonic`."""

    runs_out: float = math.inf  #: The earliest that any screen's `time_left` came to.
    last_action: float | None = None  #: When it was sent.
    by_the_clock: bool = False  #: Nobody acts in it, or some phone still could when it ended.
    arrived: list[float] = field(default_factory=list)  #: When what follows reached each screen's socket.
    read: list[float] = field(default_factory=list)  #: When this process came to read it there.

    def delay(self) -> "Delay | None":
        """None if the step has not ended, or its end cannot be seen from outside."""
        end = self.runs_out if self.by_the_clock else self.last_action
        if end is None or not self.read:
            return None
        return Delay(max(self.arrived) - end, max(self.read) - end, self.by_the_clock)


class Delay(NamedTuple):
    """The seconds from a step's end until what follows has reached its last screen, and has been read."""

    arrived: float
    read: float
    by_the_clock: bool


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
            self._steps[was].arrived.append(self._last_arrival())
            self._steps[was].read.append(now)
            self._steps[was].by_the_clock |= not before["step"]["acting"] or bool(before["play"]["actions"])
        if self.step and message.get("step"):
            times = self._steps[self.step]
            times.runs_out = min(times.runs_out, now + self.latest["step"]["time_left"] / 1000)

    def _last_arrival(self) -> float:
        """When the socket last received anything, to a tick of Linux's clock."""
        info = self.transport.get_extra_info("socket").getsockopt(socket.IPPROTO_TCP, socket.TCP_INFO, 104)
        ms_ago: int = _LAST_DATA_RECEIVED.unpack_from(info)[0]
        return time.monotonic() - ms_ago / 1000
