"""A player's days: which they may open, how each stands, and their run through a day's maze."""

from contextlib import suppress
from datetime import date, timedelta
from functools import partial

from msgspec import Struct

from clew.club.challenges.attempts import first_attempts, open_attempt
from clew.club.challenges.challenge import Challenge, daily_id, daily_maze, stored
from clew.club.club import Club
from clew.club.daily.dates import LocalTime
from clew.club.daily.results import DayResults, MazeScore, Part, Scores, all_days, change_day
from clew.club.daily.streak import Streak, streak_of
from clew.club.errors import DamagedError, MissingError
from clew.table.entries import Player

#: So many days before today can be played.
DAYS_BACK = 90


class DayLine(Struct, frozen=True):
    """How one of a player's days stands."""

    day: date
    scores: Scores
    begun: list[Part]  #: The parts that count for the streak once they are finished.
    in_streak: bool


class DailyOverview(Struct, frozen=True):
    """A player's today, their streak, and the recent days that they have begun."""

    today: date
    seconds_left: int  #: Until the next three.
    earliest: date
    streak: Streak
    days: list[DayLine]


async def overview(club: Club, player: Player, now: LocalTime, opened: date | None = None) -> DailyOverview:
    """How a player's days stand. A run that has ended lately, or on the day `opened`, is scored first."""
    days, today = await all_days(club.store, player), now.day
    lately = {day for day, each in days.items() if "maze" in each.on_time and (today - day).days <= 2}
    for day in {today, opened or today, *lately}:
        if not (day in days and days[day].scores.maze) and (
            results := await _with_run(club, player, day, now)
        ):
            days[day] = results
    earliest = today - timedelta(DAYS_BACK)
    lines = [
        DayLine(day, each.scores, list(each.on_time), each.counted_at is not None)
        for day, each in sorted(days.items())
        if day >= earliest or day == opened
    ]
    return DailyOverview(today, now.seconds_to_midnight, earliest, streak_of(days.values(), now), lines)


async def check_open(club: Club, player: Player, day: date, now: LocalTime) -> None:
    """Raises `MissingError` for a day that is to come or long past, unless the player has begun it."""
    days_ago = (now.day - day).days
    if 0 <= days_ago <= DAYS_BACK or day in await all_days(club.store, player):
        return
    raise MissingError("daily.not-yet") if days_ago < 0 else MissingError("daily.too-old", days=DAYS_BACK)


async def begin(club: Club, player: Player, day: date, part: Part, now: LocalTime) -> DayResults:
    """Notes that a player has begun a part, so that it counts for its day however late they finish it."""
    return await change_day(club.store, player, day, lambda results: results.begun(part, now))


async def open_run(club: Club, player: Player, day: date, name: str, now: LocalTime) -> str:
    """The code of a table at which to run a day's maze, from which the player comes back to that day."""
    await _with_run(club, player, day, now)
    maze = await daily_maze(club, day)
    code = await open_attempt(club, maze, player, name, page=f"daily?day={day}")
    await begin(club, player, day, "maze", now)
    return code


async def _with_run(club: Club, player: Player, day: date, now: LocalTime) -> DayResults | None:
    """A player's day with their first attempt at its maze, if they have made one. It draws no maze."""
    with suppress(MissingError, DamagedError):
        maze = await stored(club, daily_id(day))
        if codes := await first_attempts(club, maze, await club.store.players.ids(player)):
            scores = [await _score_at(club, code, maze) for code in codes]
            noted = partial(_note_run, score=next(filter(None, scores), None), now=now)
            return await change_day(club.store, player, day, noted)
    return None


async def _score_at(club: Club, code: str, maze: Challenge) -> MazeScore | None:
    match = (await club.table(code)).table.match
    if not (match and match.outcome):
        return None
    return MazeScore(bool(match.outcome.winners), match.position.turns[0], maze.par)


def _note_run(results: DayResults, score: MazeScore | None, now: LocalTime) -> DayResults:
    results = results.begun("maze", now)  # It may have been begun on the maze's own page.
    return results.scored(maze=score) if score else results
