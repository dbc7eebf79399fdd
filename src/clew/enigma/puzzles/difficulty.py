"""Two measures of how hard a puzzle is. Each needs a puzzle that has a way out."""

from functools import cache
from heapq import heappop, heappush
from random import Random

from clew.enigma.puzzles.search import TrackGraph

#: The model player's runs, which differ in how it breaks ties.
_RUNS = 4


def unobvious_swaps(graph: TrackGraph) -> int:
    """The fewest swaps, on any way out in par, that pass over a track which reaches higher.

    The track that was just left does not count as passed over. So above 0, always taking the track that
    reaches highest misses par, however its ties are broken and whether or not it ever goes back.
    """

    @cache
    def fewest(track: int, last: int | None) -> int:
        highest = max([graph.heights[other] for other in graph.crossings[track] if other != last], default=0)
        return min(
            [(graph.heights[other] < highest) + fewest(other, track) for other in graph.best_swaps(track)],
            default=0,
        )

    return fewest(graph.start, None)


def tries(graph: TrackGraph) -> float:
    """How many swaps a model player tries, on average, before it gets out in par.

    It knows the par, and always tries next the highest-reaching track that it has come across. It tries a
    track again only when it has found a way there in fewer swaps.
    """
    rng = Random(0)
    return sum(_tries_in_one_run(graph, rng) for _ in range(_RUNS)) / _RUNS


def _tries_in_one_run(graph: TrackGraph, rng: Random) -> int:
    par, count = graph.swaps_left[graph.start], 0
    fewest = {graph.start: 0}
    untried = [(0.0, 0, graph.start)]
    while True:
        _, swaps, track = heappop(untried)
        if swaps > fewest[track]:
            continue
        count += 1
        for other in graph.crossings[track]:
            if other in graph.exits:
                return count
            if swaps + 1 < fewest.get(other, par):
                fewest[other] = swaps + 1
                heappush(untried, (rng.random() - graph.heights[other], swaps + 1, other))
