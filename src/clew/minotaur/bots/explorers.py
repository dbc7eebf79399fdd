"""Minotaur's four bots: `random`, `novice`, `explorer` and `master`. Each sees only its view."""

from collections.abc import Mapping
from heapq import heappop, heappush
from random import Random

from clew.game import Action, Level
from clew.grid import Direction, Square, distance, neighbours
from clew.minotaur.bots.map_analysis import MapAnalysis
from clew.minotaur.bots.master_route import WINDING, best_way
from clew.minotaur.classic.view import View
from clew.minotaur.explorer_map import Map
from clew.minotaur.mazes.generator import new_maze


class RandomWalker:
    """Hands in a generated maze of its level, and steps at random."""

    def __init__(self, rng: Random, level: Level | None = None) -> None:
        self.rng = rng
        self.level = level

    def choose(self, view: View) -> Action:
        action = view.actions[0]
        if action.verb == "design":
            maze = new_maze(self.rng, view.width, view.height, self.level, view.rules)
            return Action(action.seat, "design", maze.plan)
        if action.verb == "step":
            return Action(action.seat, "step", self.step(view, view.maps[action.seat]))
        return action

    def step(self, view: View, known: Map) -> Direction:
        """Which open side to leave by."""
        return self.rng.choice(known.seen[known.thread[-1]])


class Explorer(RandomWalker):
    """Walks to the nearest unseen square, and round a known minotaur when that is cheaper.

    When the treasure is shown, it picks the unseen square that promises the shortest way there. With the
    glint it prefers one beside a warm square, but does not work out where the treasure is.
    """

    #: The steps that getting by a minotaur costs: three knock-backs, each of three squares and a spoilt roll.
    fight_cost = 12
    #: The steps that it will walk to go on from a square whose glint is one warmer.
    warmth_worth = 3

    def __init__(self, rng: Random, level: Level | None = None) -> None:
        super().__init__(rng, level)
        self._way: Mapping[Square, Direction] = {}
        self._planned_with: object = (
            None  # A way is kept until something is learnt, which saves a search each step.
        )

    def step(self, view: View, known: Map) -> Direction:
        here = known.thread[-1]
        knows = self._knowledge(known)
        if knows != self._planned_with or here not in self._way:
            self._planned_with, self._way = knows, self._cheapest_way(view, known)
        return self._way.get(here) or super().step(view, known)

    def _knowledge(self, known: Map) -> object:
        """The parts of the map that the planned way depends on."""
        return known.seen, known.minotaurs, known.passed, known.finish

    def _cheapest_way(self, view: View, known: Map) -> dict[Square, Direction]:
        """The side to leave each square by, on the way to the best unseen one. Ties fall at random."""
        grid, seen = neighbours(view.width, view.height), known.seen
        came: dict[Square, tuple[Square, Direction]] = {}
        here = square = known.thread[-1]
        cost = 0
        queue: list[tuple[int, float, Square]] = []
        while square in seen:
            for side in seen[square]:
                onward = grid[square][side]
                if onward not in came and onward != here:
                    came[onward] = square, side
                    heappush(
                        queue, (cost + self._cost(onward, known, grid[onward]), self.rng.random(), onward)
                    )
            if not queue:
                return {}
            cost, _, square = heappop(queue)
        way = {}
        while square != here:
            square, side = came[square]
            way[square] = side
        return way

    def _cost(self, square: Square, known: Map, beside: Mapping[Direction, Square]) -> int:
        """What it costs to step onto a square, and from an unseen one to go on to the treasure."""
        if square in known.minotaurs and square not in known.passed:
            return 1 + self.fight_cost
        if known.finish and square not in known.seen:
            return 1 + WINDING * distance(square, known.finish)
        if known.glint and square not in known.seen:
            return 1 + self.warmth_worth * min(known.glint[to] for to in beside.values() if to in known.seen)
        return 1


class Novice(Explorer):
    """Pays no heed to minotaurs or the glint, and at a junction often takes a random side."""

    fight_cost = 0
    warmth_worth = 0
    mistake_chance = 0.5

    def step(self, view: View, known: Map) -> Direction:
        sides = known.seen[known.thread[-1]]
        if len(sides) > 2 and self.rng.random() < self.mistake_chance:
            return self.rng.choice(sides)
        return super().step(view, known)


class Master(Explorer):
    """Weighs each unseen square by the design rules, by designers' habits and by the knock-backs left.

    With the glint it works out where the treasure can be, and heads there.
    """

    def _knowledge(self, known: Map) -> object:
        return super()._knowledge(known), known.knockbacks

    def _cheapest_way(self, view: View, known: Map) -> dict[Square, Direction]:
        return best_way(MapAnalysis(view, known), self.rng)


BOTS: Mapping[str, type[RandomWalker]] = {
    "random": RandomWalker,
    "novice": Novice,
    "explorer": Explorer,
    "master": Master,
}
