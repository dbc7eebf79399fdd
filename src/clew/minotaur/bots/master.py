"""How the master picks the next unseen square: by the walk to it, and by what it promises.

Every weight is in steps. What a door promises does not depend on where the explorer stands, so each step
makes the best door better still, and a bot with no memory keeps to its choice.
"""

from math import inf, log
from random import Random

from clew.grid import Direction, Square
from clew.minotaur.bots.survey import Survey, cheapest_ways
from clew.minotaur.run import FACES

#: The steps that an unseen square is likely to be from a shown treasure, for each step through open ground.
WINDING = 2

# Fights.
_FIGHT = 5.5
_UNMET_MINOTAUR = 0.3
_WAY_ROUND = 6  # Each safe door into a region makes a fight for it more likely to be needless.
_NO_WAY_ROUND = 22  # A fight that must come in any case is best had while the minotaur is near.

# Where designers hide treasure.
_BEHIND_A_MINOTAUR = 7
_DEEP = 1.2
_TOO_FORCED = 6

# Sweeping: keeping to edges and nooks, and to regions with few doors, leaves less to come back for.
_INLAND = 0.7
_OPEN_GROUND = 0.3
_MANY_DOORS = 0.7

#: With this many knock-backs left, more make no difference.
_PLENTY = 50


def best_way(survey: Survey, rng: Random) -> dict[Square, Direction]:
    """The side to leave each square by, on the way to the best door. Ties fall at random."""
    known, charted = survey.known, survey.charted
    left = min(survey.view.rules.knockback_limit - known.knockbacks, _PLENTY)
    nerve = 1 - (1 - 1 / len(FACES)) ** left  # The chance of getting by one more minotaur.
    fight, here = _FIGHT / nerve**2, known.thread[-1]
    walks, before = cheapest_ways(charted, here, lambda square: 1 + fight * (square in survey.standing))
    rest = _to_treasure(survey, known.finish) if known.finish else _drawbacks(survey, nerve)
    costs = {door: walks[door] + rest.get(door, inf) + rng.random() / 100 for door in survey.doors}
    if not known.finish:  # The costliest test is kept for the doors that could still win.
        least = min(costs.values(), default=0)
        for door in costs:
            if costs[door] < least + _TOO_FORCED and survey.too_forced(door):
                costs[door] += _TOO_FORCED
    way = {}
    square = min(costs, key=costs.__getitem__, default=here)
    while square != here:
        onward, square = square, before[square]
        way[square] = next(side for side, to in charted[square].items() if to == onward)
    return way


def _to_treasure(survey: Survey, finish: Square) -> dict[Square, float]:
    """The likely steps to a shown treasure from the squares of its region."""
    return cheapest_ways(survey.uncharted, finish, lambda _: WINDING)[0]


def _drawbacks(survey: Survey, nerve: float) -> dict[Square, float]:
    """What counts against each door, less what counts for it."""
    return {
        door: _sweeping(survey, door) + _fighting(survey, door, nerve) - _promise(survey, door, nerve)
        for door in survey.doors
    }


def _sweeping(survey: Survey, door: Square) -> float:
    doors = sum(other in survey.regions[door] for other in survey.doors)
    sides, unseen_sides = len(survey.grid[door]), len(survey.uncharted[door])
    return _INLAND * sides + _OPEN_GROUND * unseen_sides + _MANY_DOORS * log(doors)


def _fighting(survey: Survey, door: Square, nerve: float) -> float:
    cost = _UNMET_MINOTAUR * survey.may_hide_minotaur(door)
    if survey.standing and door not in survey.safe_doors:
        cost += _WAY_ROUND * log(1 + sum(other in survey.regions[door] for other in survey.safe_doors))
        cost -= _NO_WAY_ROUND * nerve * survey.barred.get(door, 0)
    return cost


def _promise(survey: Survey, door: Square, nerve: float) -> float:
    minotaurs, steps = survey.depths[door]
    return _DEEP * log(steps + len(survey.regions[door])) + _BEHIND_A_MINOTAUR * nerve * minotaurs
