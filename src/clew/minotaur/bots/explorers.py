"""Bots for Minotaur. Each sees only its view."""

from collections.abc import Mapping
from heapq import heappop, heappush
from random import Random

from clew.game import Action, Level
from clew.grid import Direction, Square, distance, neighbours
from clew.minotaur.bots.master import WINDING, best_way
from clew.minotaur.bots.survey import Survey
from clew.minotaur.classic.view import Map, View
from clew.minotaur.mazes.generator import new_maze


class Wanderer:
    """Draws a generated maze at its level, and steps at random."""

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


class Explorer(Wanderer):
    """Walks to the nearest unseen square, and round a known minotaur when that is cheaper.

    When the treasure is shown, it picks the unseen square that promises the shortest way there.
    """

    #: The steps that getting by a minotaur costs: three knock-backs, each of three squares and a spoilt roll.
    fight_cost = 12

    def __init__(self, rng: Random, level: Level | None = None) -> None:
        super().__init__(rng, level)
        self._way: Mapping[Square, Direction] = {}
        self._knew: object = None  # A way is kept until something is learnt, which saves a search each step.

    def step(self, view: View, known: Map) -> Direction:
        here = known.thread[-1]
        knows = self._knowledge(known)
        if knows != self._knew or here not in self._way:
            self._knew, self._way = knows, self._cheapest_way(view, known)
        return self._way.get(here) or super().step(view, known)

    def _knowledge(self, known: Map) -> object:
        """All that the choice of a way rests on."""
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
                    heappush(queue, (cost + self._cost(onward, known), self.rng.random(), onward))
            if not queue:
                return {}
            cost, _, square = heappop(queue)
        way = {}
        while square != here:
            square, side = came[square]
            way[square] = side
        return way

    def _cost(self, square: Square, known: Map) -> int:
        """What it costs to step onto a square, and from an unseen one to go on to a shown treasure."""
        if square in known.minotaurs and square not in known.passed:
            return 1 + self.fight_cost
        if known.finish and square not in known.seen:
            return 1 + WINDING * distance(square, known.finish)
        return 1


class Novice(Explorer):
    """Explores, but charges at any minotaur in its way, and at a junction often tries the wrong side."""

    fight_cost = 0
    slips = 0.5

    def step(self, view: View, known: Map) -> Direction:
        sides = known.seen[known.thread[-1]]
        if len(sides) > 2 and self.rng.random() < self.slips:
            return self.rng.choice(sides)
        return super().step(view, known)


class Master(Explorer):
    """Weighs each unseen square by the design rules, by designers' habits and by the knock-backs left."""

    def _knowledge(self, known: Map) -> object:
        return super()._knowledge(known), known.knockbacks

    def _cheapest_way(self, view: View, known: Map) -> dict[Square, Direction]:
        return best_way(Survey(view, known), self.rng)


BOTS: Mapping[str, type[Wanderer]] = {
    "random": Wanderer,
    "novice": Novice,
    "explorer": Explorer,
    "master": Master,
}
