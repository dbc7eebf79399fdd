"""The one clock of a step in which everybody acts at once."""

from collections.abc import Mapping
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from clew.game import Step
from clew.table.entries import Pace, PausedBy, Settings

#: The seconds of one clock at a table whose host has set none.
USUAL_CLOCK = 40

_READING_TIME: Mapping[Pace, float] = {"slow": 1.5, "normal": 1, "fast": 0.6, "instant": 0}


class StepClock(Struct, frozen=True):
    """Times are milliseconds on the club's clock, which stands still while no server runs."""

    step: Step
    length: int
    began: int  #: Later by as long as the step has been paused.
    paused_by: PausedBy | None = None
    changed_at: int | None = None  #: When it was last stopped, or set going again.
    earlier: int = 0  #: How long the game's earlier steps took.

    @classmethod
    def start(cls, step: Step, settings: Settings, at: int, last: Self | None = None) -> Self:
        """The clock of a step that begins now, after the last one's."""
        seconds = step.clocks * (settings.clock or USUAL_CLOCK) + step.seconds * _READING_TIME[settings.pace]
        return cls(step, round(1000 * seconds), at, earlier=last.earlier + last.elapsed(at) if last else 0)

    def elapsed(self, now: int) -> int:
        """How much of the step has gone."""
        until = self.changed_at if self.paused_by and self.changed_at is not None else now
        return max(0, min(self.length, until - self.began))

    def game_time_left(self, minutes: int | None) -> int | None:
        """What was left of a game of so many minutes when this step began. Pauses do not count."""
        return None if minutes is None else max(0, 60_000 * minutes - self.earlier)

    def paused(self, by: PausedBy | None, at: int) -> Self:
        """The clock, stopped or with None going again."""
        return replace(self, began=at - self.elapsed(at), paused_by=by, changed_at=at)

    def cut(self, at: int) -> Self:
        """The clock, run out now."""
        return replace(self.paused(None, at), length=self.elapsed(at))
