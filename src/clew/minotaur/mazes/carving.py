"""Carves the passages of a generated maze: a spanning tree, and then extra openings that make loops."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import permutations
from random import Random
from typing import TypeAlias

from clew.grid import OPPOSITE, Direction, Square, neighbours

#: A maze's ways while it is still being carved.
Passages: TypeAlias = dict[Square, dict[Direction, Square]]

#: A side of a square: its direction, the square beyond, and the direction back.
_Side: TypeAlias = tuple[Direction, Square, Direction]

#: The chance that a corridor breaks off at a square, and another begins. Less gives longer dead ends.
_BRANCH_CHANCE = 0.12
_ACROSS = {"N": "EW", "S": "EW", "E": "NS", "W": "NS"}


def carve_tree(rng: Random, width: int, height: int) -> Passages:
    """Winding, branching corridors that join any two squares in exactly one way."""
    orders, random = _side_orders(width, height), rng.random
    ways: Passages = {square: {} for square in orders}
    growing = [rng.choice(list(ways))]
    here, left = growing[0], len(ways) - 1
    while left:
        sides = orders[here]
        for side, onward, back in sides[int(random() * len(sides))]:
            if not ways[onward]:
                ways[here][side], ways[onward][back] = onward, here
                growing.append(onward)
                left -= 1
                if random() < _BRANCH_CHANCE:
                    other = int(random() * len(growing))
                    growing[other], growing[-1] = onward, growing[other]
                break
        else:
            growing.pop()
        here = growing[-1]
    return ways


def open_loops(
    rng: Random, ways: Passages, width: int, height: int, loops: int, zones: Mapping[Square, int]
) -> None:
    """Takes down up to that many walls at random, but none between zones, and none that leaves a bare dot."""
    sides = _inner_sides(width, height)
    for _ in range(len(sides)):
        here, (side, onward, back) = sides[int(rng.random() * len(sides))]
        if side in ways[here] or zones.get(here) != zones.get(onward):
            continue
        beside = [ways[here][turn] for turn in _ACROSS[side] if turn in ways[here] and turn in ways[onward]]
        if not any(side in ways[square] for square in beside):
            ways[here][side], ways[onward][back] = onward, here
            if not (loops := loops - 1):
                return


@lru_cache(maxsize=8)
def _side_orders(width: int, height: int) -> Mapping[Square, list[tuple[_Side, ...]]]:
    """Each square's sides in every order, since picking an order is much quicker than shuffling."""
    return {
        square: list(permutations((side, onward, OPPOSITE[side]) for side, onward in beside.items()))
        for square, beside in neighbours(width, height).items()
    }


@lru_cache(maxsize=8)
def _inner_sides(width: int, height: int) -> list[tuple[Square, _Side]]:
    return [(square, side) for square, orders in _side_orders(width, height).items() for side in orders[0]]
