"""Adding up a player's results: games and wins by day, riddles, each opponent, and the best runs."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from msgspec import Struct

from clew.club.daily.dates import LocalTime
from clew.club.history.people import Person
from clew.game import LEVELS, STOPPED, Level
from clew.table.views.results import Placing, Result


class Played(NamedTuple):
    """A result, the player's own place in its order of play, and the person in each place."""

    result: Result
    own: int
    people: dict[int, Person]

    @property
    def seat(self) -> Placing:
        """The player's seat."""
        return self.result.seats[self.own]

    @property
    def is_contest(self) -> bool:
        """Whether there was someone to beat, and the game was played out."""
        return len(self.result.seats) > 1 and self.result.reason != STOPPED.reason


class DayPlayed(Struct, frozen=True):
    """The contests of one day, by the player's clock."""

    day: str
    games: int
    wins: int


class Opponent(Struct, frozen=True):
    """How often the player finished ahead of, level with and behind a friend, or one of a game's bots."""

    name: str  #: A friend's, in their latest game together.
    game: str | None
    bot: Level | None
    ahead: int
    level: int
    behind: int


class BestRun(Struct, frozen=True):
    """The player's fewest turns to the treasure in a maze of one size."""

    width: int
    height: int
    turns: int
    knockbacks: int
    finishes: int  #: In all mazes of this size.


def days(played: Iterable[Played], zone: str) -> list[DayPlayed]:
    """Each day with a contest, oldest first."""
    games, wins = Counter[date](), Counter[date]()
    for each in played:
        if each.is_contest:
            day = LocalTime(each.result.ended, zone).day
            games[day] += 1
            wins[day] += each.seat.won
    return [DayPlayed(str(day), games[day], wins[day]) for day in sorted(games)]


def friends(played: Sequence[Played]) -> list[Opponent]:
    """Everyone whom the player has met, most games first. `played` has the latest first."""
    names: dict[Person, str] = {}
    leads = defaultdict[Person, list[int]](list)
    for each in filter(_has_places, played):
        for place, person in each.people.items():
            if place != each.own:
                names.setdefault(person, each.result.seats[place].name)
                leads[person].append(_lead(each.seat, each.result.seats[place]))
    met = sorted(leads, key=lambda person: -len(leads[person]))
    return [_opponent(leads[person], names[person]) for person in met]


def bots(played: Iterable[Played]) -> list[Opponent]:
    """Each game's bots, easiest first. Of several with one level in a game, the best placed counts."""
    leads = defaultdict[tuple[str, Level], list[int]](list)
    for each in filter(_has_places, played):
        seats = each.result.seats
        for level in {seat.bot for seat in seats if seat.bot}:
            leads[each.result.game, level].append(min(_lead(each.seat, s) for s in seats if s.bot == level))
    met = sorted(leads, key=lambda bot: (bot[0], LEVELS.index(bot[1])))
    return [_opponent(leads[bot], "", *bot) for bot in met]


def best_runs(played: Sequence[Played]) -> list[tuple[BestRun, Played]]:
    """The best run for each size of maze, smallest first. Of two that are level, the earlier stands."""
    by_size = defaultdict[tuple[int, int], list[tuple[int, int, Played]]](list)
    for each in reversed(played):
        if (figures := each.seat.figures) and "turns" in figures:
            by_size[figures["width"], figures["height"]].append(
                (figures["turns"], figures["knockbacks"], each)
            )
    best = []
    for size in sorted(by_size, key=lambda size: (size[0] * size[1], size)):
        turns, knockbacks, game = min(by_size[size], key=lambda run: run[:2])
        best.append((BestRun(*size, turns, knockbacks, len(by_size[size])), game))
    return best


def _has_places(played: Played) -> bool:
    return played.is_contest and played.seat.place is not None


def _lead(own: Placing, other: Placing) -> int:
    return (other.place or 0) - (own.place or 0)


def _opponent(leads: Sequence[int], name: str, game: str | None = None, bot: Level | None = None) -> Opponent:
    ahead, level = sum(lead > 0 for lead in leads), leads.count(0)
    return Opponent(name, game, bot, ahead, level, len(leads) - ahead - level)
