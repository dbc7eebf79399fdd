"""How the `master` bot picks the next unseen square: by the walk to it, and by its chance of treasure.

Every weight is in steps. A frontier square's promise does not depend on where the explorer stands, so each
step makes the best one better still, and a bot with no memory keeps to its choice.

The weights were fitted on 9 × 9 mazes, both Clew's and plain backtracker and Kruskal ones. The bot ignores a
turn limit and the other player's progress.
"""

from math import inf, log
from random import Random
from statistics import fmean

from clew.grid import Direction, Square
from clew.minotaur.bots.map_analysis import MapAnalysis, cheapest_ways
from clew.minotaur.die import FACES

#: The steps that an unseen square is likely to be from a shown treasure, for each step through open ground.
WINDING = 2

# Fights.
_FIGHT = 5.5
_UNMET_MINOTAUR = 0.3
_WAY_ROUND = 6  # Each safe way into a region makes a fight for it more likely to be needless.
_NO_WAY_ROUND = 22  # A fight that must come in any case is best had while the minotaur is near.

# Where designers hide treasure.
_BEHIND_A_MINOTAUR = 7
_DEEP = 1.2
_TOO_FORCED = 6

# Keeping to edges, corners and regions with few ways in leaves less to come back for.
_AWAY_FROM_EDGE = 0.7
_UNSEEN_NEIGHBOUR = 0.3
_WIDE_FRONTIER = 0.7

# Following the glint.
_UNSEEN_STEP = 4  # An unseen square counts as this many steps, for the walls that may be in the way.
_MOST_PLACES_WEIGHED = 6

#: With this many knock-backs left, more make no difference.
_MOST_KNOCKBACKS_COUNTED = 50


def best_way(analysis: MapAnalysis, rng: Random) -> dict[Square, Direction]:
    """The side to leave each square by, on the way to the best frontier square. Ties fall at random."""
    known, known_ways = analysis.known, analysis.known_ways
    left = min(analysis.view.rules.knockback_limit - known.knockbacks, _MOST_KNOCKBACKS_COUNTED)
    pass_chance = 1 - (1 - 1 / len(FACES)) ** left  # The chance of getting by one more minotaur.
    fight, here = _FIGHT / pass_chance**2, known.thread[-1]
    walks, before = cheapest_ways(
        known_ways, here, lambda square: 1 + fight * (square in analysis.active_minotaurs)
    )
    if known.glint:
        rest = _by_the_glint(analysis, fight)
    elif known.finish:
        rest = _to_treasure(analysis, known.finish)
    else:
        rest = _frontier_costs(analysis, pass_chance)
    costs = {
        target: walks[target] + rest.get(target, inf) + rng.random() / 100 for target in analysis.frontier
    }
    if (
        not known.finish and not known.glint
    ):  # The costliest test is kept for the squares that could still win.
        least = min(costs.values(), default=0)
        for target in costs:
            if costs[target] < least + _TOO_FORCED and analysis.too_forced(target):
                costs[target] += _TOO_FORCED
    way = {}
    square = min(costs, key=costs.__getitem__, default=here)
    while square != here:
        onward, square = square, before[square]
        way[square] = next(side for side, to in known_ways[square].items() if to == onward)
    return way


def _to_treasure(analysis: MapAnalysis, finish: Square) -> dict[Square, float]:
    """The likely steps to a shown treasure from the squares of its region."""
    return cheapest_ways(analysis.unseen_ways, finish, lambda _: WINDING)[0]


def _by_the_glint(analysis: MapAnalysis, fight: float) -> dict[Square, float]:
    """The likely steps from each frontier square to the treasure: the mean over the places it can be."""
    places = [analysis.known.finish] if analysis.known.finish else analysis.treasure_squares
    places = places[:: 1 + len(places) // (_MOST_PLACES_WEIGHED + 1)]

    def cost(square: Square) -> float:
        return (
            _UNSEEN_STEP
            if square in analysis.unseen_ways
            else 1 + fight * (square in analysis.active_minotaurs)
        )

    steps = [cheapest_ways(analysis.possible_ways, place, cost)[0] for place in places]
    return {target: fmean(to.get(target, inf) for to in steps) for target in analysis.frontier}


def _frontier_costs(analysis: MapAnalysis, pass_chance: float) -> dict[Square, float]:
    """The cost of each frontier square, apart from the walk to it."""
    return {
        target: _backtracking_cost(analysis, target)
        + _fighting_cost(analysis, target, pass_chance)
        - _treasure_bonus(analysis, target, pass_chance)
        for target in analysis.frontier
    }


def _backtracking_cost(analysis: MapAnalysis, target: Square) -> float:
    ways_in = sum(other in analysis.regions[target] for other in analysis.frontier)
    sides, unseen_sides = len(analysis.grid[target]), len(analysis.unseen_ways[target])
    return _AWAY_FROM_EDGE * sides + _UNSEEN_NEIGHBOUR * unseen_sides + _WIDE_FRONTIER * log(ways_in)


def _fighting_cost(analysis: MapAnalysis, target: Square, pass_chance: float) -> float:
    cost = _UNMET_MINOTAUR * analysis.may_hide_minotaur(target)
    if analysis.active_minotaurs and target not in analysis.safe_frontier:
        safe_ways_in = sum(other in analysis.regions[target] for other in analysis.safe_frontier)
        cost += _WAY_ROUND * log(1 + safe_ways_in)
        cost -= _NO_WAY_ROUND * pass_chance * analysis.behind_fights.get(target, 0)
    return cost


def _treasure_bonus(analysis: MapAnalysis, target: Square, pass_chance: float) -> float:
    minotaurs, steps = analysis.depths[target]
    return _DEEP * log(steps + len(analysis.regions[target])) + _BEHIND_A_MINOTAUR * pass_chance * minotaurs
