"""Statistics of simulated games: win rates, game lengths and the first player's advantage."""

from collections import Counter
from collections.abc import Iterable
from math import ceil, sqrt
from statistics import NormalDist, fmean, median
from typing import Self

from msgspec import Struct

from clew.lab.simulation import Result

_Z = NormalDist().inv_cdf(0.975)


class Rate(Struct, frozen=True):
    """A share, with its 95% interval."""

    rate: float
    low: float
    high: float

    @classmethod
    def of(cls, count: int, trials: int, baseline: float = 0) -> Self:
        """The share and its Wilson interval, each less `baseline`. Wilson's is sound near 0 and 1 too.

        >>> Rate.of(0, 10)
        Rate(rate=0.0, low=0.0, high=0.2775)
        """
        middle, spread = count + _Z**2 / 2, _Z * sqrt(count * (trials - count) / trials + _Z**2 / 4)
        shares = (
            count / trials,
            max(0, middle - spread) / (trials + _Z**2),
            (middle + spread) / (trials + _Z**2),
        )
        return cls(*(round(share - baseline, 4) for share in shares))


class Lengths(Struct, frozen=True):
    """The spread of game lengths, in turns per player."""

    shortest: float
    median: float
    nine_in_ten: float  #: Nine games in ten took no more.
    longest: float


class Summary(Struct, frozen=True, omit_defaults=True):
    """The statistics of a simulation. The lists are indexed by seat."""

    games: int
    wins: list[int]
    draws: int
    mean_turns: float
    cut_off: int  #: How many of the draws were games stopped at the turn cap.
    win_rates: list[Rate]
    lengths: Lengths
    #: The share of all wins that went to whoever had the first turn, less a fair share. None if nobody won,
    #: or nobody goes first.
    first_player_advantage: Rate | None
    #: These two are of the parties that were played to their end. All who share a first place win.
    mean_places: list[float] | None = None
    shared_wins: int | None = None


def summarise(results: Iterable[Result], players: int) -> Summary:
    """Computes the statistics of one or more games."""
    wins: Counter[int] = Counter()
    lengths = []
    places = []
    draws = cut_off = decided = won_by_first = shared = 0
    for result in results:
        wins.update(result.winners)
        lengths.append(result.turns)
        draws += not result.winners
        cut_off += result.cut_off
        decided += bool(result.winners) and result.first is not None
        won_by_first += result.first in result.winners
        shared += len(result.winners) > 1
        if result.places:
            places.append(result.places)
    lengths.sort()
    games = len(lengths)
    marks = lengths[0], median(lengths), lengths[ceil(games * 9 / 10) - 1], lengths[-1]
    return Summary(
        games=games,
        wins=[wins[seat] for seat in range(players)],
        draws=draws,
        mean_turns=round(fmean(lengths), 2),
        cut_off=cut_off,
        win_rates=[Rate.of(wins[seat], games) for seat in range(players)],
        lengths=Lengths(*(round(mark, 2) for mark in marks)),
        first_player_advantage=Rate.of(won_by_first, decided, baseline=1 / players) if decided else None,
        mean_places=[round(fmean(own), 2) for own in zip(*places, strict=True)] or None,
        shared_wins=shared if places else None,
    )
