"""Statistics of simulated games: win rates, ratings, game lengths and the first player's advantage."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import permutations
from math import ceil, sqrt
from statistics import fmean, median
from typing import Self

from msgspec import Struct

from clew.lab.ratings import Rating, Z, rate
from clew.lab.simulation import Result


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
        middle, spread = count + Z**2 / 2, Z * sqrt(count * (trials - count) / trials + Z**2 / 4)
        shares = (
            count / trials,
            max(0, middle - spread) / (trials + Z**2),
            (middle + spread) / (trials + Z**2),
        )
        return cls(*(round(share - baseline, 4) for share in shares))


class Lengths(Struct, frozen=True):
    """The spread of game lengths, in turns per player."""

    shortest: float
    median: float
    nine_in_ten: float  #: Nine games in ten took no more.
    longest: float


class Forfeits(Struct):
    """The games that a bot lost by raising an error or breaking a rule, and the first one's cause."""

    bot: int
    games: int
    first_game: int
    cause: str


class Summary(Struct, frozen=True, omit_defaults=True):
    """The statistics of a simulation. The lists are in the order that the bots were named."""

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
    #: These two are of a round robin. ``head_to_head[a][b]`` is how often bot a beat bot b.
    ratings: list[Rating] | None = None
    head_to_head: list[list[int]] | None = None
    forfeits: list[Forfeits] | None = None


def summarise(results: Iterable[Result], players: int, round_robin: bool = False) -> Summary:
    """Computes the statistics of one or more games, in which each of so many bots has played."""
    wins: Counter[int] = Counter()
    played: Counter[int] = Counter()
    duels: Counter[tuple[tuple[int, ...], tuple[int, ...]]] = Counter()
    places: defaultdict[int, list[int]] = defaultdict(list)
    forfeits: dict[int, Forfeits] = {}
    everyone, lengths = tuple(range(players)), []
    draws = cut_off = decided = won_by_first = shared = seats = 0
    for number, result in enumerate(results):
        bots = result.bots or everyone
        seats = len(bots)
        played.update(bots)
        wins.update(result.winners)
        lengths.append(result.turns)
        draws += not result.winners
        cut_off += result.cut_off
        decided += bool(result.winners) and result.first is not None
        won_by_first += result.first in result.winners
        shared += len(result.winners) > 1
        if round_robin:
            duels[bots, result.winners] += 1
        for bot, place in zip(bots, result.places, strict=False):
            places[bot].append(place)
        for bot, cause in result.failures.items():
            forfeits.setdefault(bot, Forfeits(bot, 0, number, cause)).games += 1
    lengths.sort()
    games = len(lengths)
    marks = lengths[0], median(lengths), lengths[ceil(games * 9 / 10) - 1], lengths[-1]
    ratings, head_to_head = _rated(duels, players) if duels else (None, None)
    return Summary(
        games=games,
        wins=[wins[bot] for bot in everyone],
        draws=draws,
        mean_turns=round(fmean(lengths), 2),
        cut_off=cut_off,
        win_rates=[Rate.of(wins[bot], played[bot]) for bot in everyone],
        lengths=Lengths(*(round(mark, 2) for mark in marks)),
        first_player_advantage=Rate.of(won_by_first, decided, baseline=1 / seats) if decided else None,
        mean_places=[round(fmean(places[bot]), 2) for bot in everyone] if len(places) == players else None,
        shared_wins=shared if places else None,
        ratings=ratings,
        head_to_head=head_to_head,
        forfeits=[forfeits[bot] for bot in sorted(forfeits)] or None,
    )


def _rated(
    duels: Mapping[tuple[tuple[int, ...], tuple[int, ...]], int], bots: int
) -> tuple[list[Rating], list[list[int]]]:
    """The ratings and the wins head to head, from how many games had each pair and winners."""
    beat = [[0] * bots for _ in range(bots)]
    scores: defaultdict[tuple[int, int], float] = defaultdict(float)
    for (pair, winners), games in duels.items():
        for bot, other in permutations(pair, 2):
            beat[bot][other] += games * (bot in winners)
            scores[bot, other] += games * (bot in winners) if winners else games / 2
    return rate(scores, bots), beat
