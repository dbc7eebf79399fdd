"""What can be worked out from an explorer's map about the squares that are still unseen."""

from collections.abc import Callable
from functools import cached_property
from heapq import heappop, heappush

from clew.grid import OPPOSITE, Square, distance, neighbours
from clew.minotaur.classic.view import View
from clew.minotaur.explorer_map import Map
from clew.minotaur.mazes.design_rules import MINOTAUR_SPACING, forced_steps
from clew.minotaur.mazes.maze import Maze, Ways

#: More steps than any walk takes.
_FAR = 10_000


class MapAnalysis:
    """Facts deduced from an explorer's map. None depends on where the explorer stands.

    The *frontier* is the unseen squares that an open side leads to. A *region* is a patch of unseen squares.
    """

    def __init__(self, view: View, known: Map) -> None:
        self.view, self.known = view, known
        self.grid = grid = neighbours(view.width, view.height)
        self.start, seen = known.thread[0], known.seen
        #: The minotaurs that were met, and would still stop the explorer.
        self.active_minotaurs = set(known.minotaurs).difference(known.passed)
        #: The ways that are known to be open.
        self.known_ways = {square: {side: grid[square][side] for side in seen[square]} for square in seen}
        #: The ways from one unseen square to the next, any of which may be open.
        self.unseen_ways = {
            square: {side: to for side, to in beside.items() if to not in seen}
            for square, beside in grid.items()
            if square not in seen
        }
        self.frontier = list(
            dict.fromkeys(to for ways in self.known_ways.values() for to in ways.values() if to not in seen)
        )

    @cached_property
    def regions(self) -> dict[Square, dict[Square, Square | None]]:
        """The region that each frontier square belongs to, in the form that `Maze.reach` gives."""
        regions: dict[Square, dict[Square, Square | None]] = {}
        for target in self.frontier:
            if target not in regions:
                region = self._maze_with(self.unseen_ways).reach(target)
                regions |= {other: region for other in self.frontier if other in region}
        return regions

    @cached_property
    def depths(self) -> dict[Square, tuple[int, int]]:
        """For each frontier square: the fewest minotaurs on a known way from the start, and its steps."""
        met = self.known.minotaurs
        costs, _ = cheapest_ways(self.known_ways, self.start, lambda square: 1 + _FAR * (square in met))
        return {target: divmod(int(costs[target]), _FAR) for target in self.frontier}

    @cached_property
    def safe_frontier(self) -> set[Square]:
        """The frontier squares that a known way leads to without a fight."""
        shut: Ways = {square: {} for square in (*self.frontier, *self.active_minotaurs)}
        return set(self.frontier).intersection(self._maze_with({**self.known_ways, **shut}).reach(self.start))

    @cached_property
    def behind_fights(self) -> dict[Square, float]:
        """The frontier squares that only a fight leads to, each with the share of unseen squares cut off."""
        if len(self.safe_frontier) == len(self.frontier):
            return {}
        blocked: Ways = {square: {} for square in self.active_minotaurs}
        free = self._maze_with({**self.possible_ways, **blocked}).reach(self.start)
        unseen = self.unseen_ways.keys() & self._maze_with(self.possible_ways).reach(self.start)
        share = len(unseen.difference(free)) / len(unseen)
        return {target: share for target in self.frontier if target not in free}

    @cached_property
    def possible_ways(self) -> Ways:
        """Every way that is not known to be walled."""
        ways = {**self.unseen_ways, **self.known_ways}
        for target in self.frontier:
            ways[target] = {
                side: to
                for side, to in self.grid[target].items()
                if to in self.unseen_ways or OPPOSITE[side] in self.known_ways[to]
            }
        return ways

    @cached_property
    def treasure_squares(self) -> list[Square]:
        """Where the treasure can be: the squares within reach that agree with every glint seen (P16)."""
        squares = list(self.unseen_ways)
        for seen, steps in self.known.glint.items():
            squares = [square for square in squares if distance(seen, square) == steps]
        return [square for square in squares if any(square in region for region in self.regions.values())]

    def may_hide_minotaur(self, square: Square) -> bool:
        """Whether M5 and M6 allow a minotaur on an unseen square."""
        met = self.known.minotaurs
        return len(met) < self.view.rules.most_minotaurs and all(
            distance(square, other) >= MINOTAUR_SPACING for other in met
        )

    def too_forced(self, target: Square) -> bool:
        """Whether so much of the way to a square is forced that treasure beyond it would break M3 or M4."""
        _, steps = self.depths[target]
        longest = steps + len(self.regions[target]) - 1
        most = longest - 1 if self.view.rules.free_design else 2 * longest // 3
        return most < steps and len(forced_steps(self._maze_with(self.possible_ways, target))) > most

    def _maze_with(self, ways: Ways, finish: Square | None = None) -> Maze:
        """A maze of this size and start, with those ways."""
        return Maze(self.view.width, self.view.height, ways, self.start, finish)


def cheapest_ways(
    ways: Ways, origin: Square, cost: Callable[[Square], float]
) -> tuple[dict[Square, float], dict[Square, Square]]:
    """Dijkstra's search: the least cost of reaching each square, and the square before each.

    `cost` is that of entering a square.
    """
    costs: dict[Square, float] = {origin: 0}
    before: dict[Square, Square] = {}
    queue = [(0.0, origin)]
    while queue:
        so_far, square = heappop(queue)
        for onward in ways[square].values() if square in ways else ():
            if onward not in costs:
                costs[onward], before[onward] = so_far + cost(onward), square
                heappush(queue, (costs[onward], onward))
    return costs, before
