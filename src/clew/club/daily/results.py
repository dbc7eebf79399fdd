"""What a player made of a day's three. Each day is one document, and every total is worked out from those."""

from collections.abc import Callable
from datetime import date
from typing import Literal, Self, TypeAlias, get_args

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from clew.club.daily.dates import LocalTime
from clew.club.documents import update
from clew.enigma.puzzles.puzzle import PuzzleSwap
from clew.store import Store
from clew.table.entries import Player

Part: TypeAlias = Literal["maze", "riddle", "puzzle"]
PARTS: tuple[Part, ...] = get_args(Part)
#: A player's documents for the days are under this and the date.
DAYS_PREFIX = "days/"


class MazeScore(Struct, frozen=True):
    """How a first attempt at the maze ended."""

    found: bool
    turns: int
    par: int | None


class RiddleScore(Struct, frozen=True):
    """How the riddle ended."""

    solved: bool
    guesses: int


class PuzzleScore(Struct, frozen=True):
    """The first way out of the puzzle."""

    swaps: int
    par: int
    stars: int


class Scores(Struct, frozen=True):
    """A day's scores, which spoil nothing. A part that is not finished has none."""

    maze: MazeScore | None = None
    riddle: RiddleScore | None = None
    puzzle: PuzzleScore | None = None

    @property
    def finished(self) -> list[Part]:
        """The parts that have a score, won or lost."""
        return [part for part in PARTS if getattr(self, part)]


class DayResults(Struct, frozen=True):
    """One player's day, as it is stored."""

    day: date
    scores: Scores = Scores()
    on_time: dict[Part, LocalTime] = {}  #: The parts that were begun on the day itself, and when.
    guesses: tuple[str, ...] = ()
    hinted: tuple[PuzzleSwap, ...] = ()  #: Each costs a star.
    format: Literal[1] = 1

    @property
    def counted_at(self) -> LocalTime | None:
        """When the day joined the streak, if it has: at the beginning of a part that has been finished."""
        return min(
            (self.on_time[part] for part in self.scores.finished if part in self.on_time), default=None
        )

    def begun(self, part: Part, now: LocalTime) -> Self:
        """The day once a part has been begun, which is noted only on the day itself."""
        if now.day != self.day or part in self.on_time or part in self.scores.finished:
            return self
        return replace(self, on_time={**self.on_time, part: now})

    def with_hint(self, swap: PuzzleSwap) -> Self:
        """The day once a swap has been hinted. The same hint again costs nothing."""
        return self if swap in self.hinted else replace(self, hinted=(*self.hinted, swap))

    def scored(self, **scores: MazeScore | RiddleScore | PuzzleScore) -> Self:
        """The day with a score for a part, unless it has one already."""
        new = {part: score for part, score in scores.items() if part not in self.scores.finished}
        return replace(self, scores=replace(self.scores, **new))


_decode = msgspec.json.Decoder(DayResults).decode


async def all_days(store: Store, player: Player) -> dict[date, DayResults]:
    """Every day that a player has begun."""
    days = map(_decode, (await store.documents(player, DAYS_PREFIX)).values())
    return {each.day: each for each in days}


async def change_day(
    store: Store, player: Player, day: date, change: Callable[[DayResults], DayResults]
) -> DayResults:
    """Changes a player's day. If another tab or server writes first, `change` is called again."""

    def read(body: bytes | None) -> DayResults:
        return _decode(body) if body else DayResults(day)

    return await update(store, player, f"{DAYS_PREFIX}{day}", read, change)


def combined_day(ours: bytes, theirs: bytes) -> bytes:
    """One day of two players who are joined. Where both finished a part, the one begun first counts."""
    days = _decode(ours), _decode(theirs)

    def first_at(part: Part) -> DayResults:
        def order(each: DayResults) -> tuple[bool, bool, LocalTime | None]:
            return part not in each.scores.finished, part not in each.on_time, each.on_time.get(part)

        return days[order(days[1]) < order(days[0])]

    first = {part: first_at(part) for part in PARTS}
    return msgspec.json.encode(
        DayResults(
            days[0].day,
            Scores(first["maze"].scores.maze, first["riddle"].scores.riddle, first["puzzle"].scores.puzzle),
            {part: each.on_time[part] for part, each in first.items() if part in each.on_time},
            first["riddle"].guesses,
            first["puzzle"].hinted,
        )
    )
