"""What can be worked out from an explorer's map about the squares that are still unseen."""

from collections.abc import Callable
from functools import cached_property
from heapq import heappop, heappush

from clew.grid import OPPOSITE, Square, distance, neighbours
from clew.minotaur.classic.view import Map, View
from clew.minotaur.mazes.design_rules import MINOTAUR_SPACING, forced_steps
from clew.minotaur.mazes.maze import Maze, Ways

#: More steps than any walk takes.
_FAR = 10_000


class Survey:
    """A map, thought over. Nothing here depends on where the explorer stands.

    A *door* is an unseen square that an open side leads to. A *region* is a patch of unseen squares.
    """

    def __init__(self, view: View, known: Map) -> None:
        self.view, self.known = view, known
        self.grid = grid = neighbours(view.width, view.height)
        self.start, seen = known.thread[0], known.seen
        #: The minotaurs that were met, and would still stop the explorer.
        self.standing = set(known.minotaurs).difference(known.passed)
        #: The ways that are known to be open.
        self.charted = {square: {side: grid[square][side] for side in seen[square]} for square in seen}
        #: The ways from one unseen square to the next, any of which may be open.
        self.uncharted = {
            square: {side: to for side, to in beside.items() if to not in seen}
            for square, beside in grid.items()
            if square not in seen
        }
        self.doors = list(
            dict.fromkeys(to for ways in self.charted.values() for to in ways.values() if to not in seen)
        )

    @cached_property
    def regions(self) -> dict[Square, dict[Square, Square | None]]:
        """The region that each door leads into, as `Maze.reach` gives it from one of its doors."""
        regions: dict[Square, dict[Square, Square | None]] = {}
        for door in self.doors:
            if door not in regions:
                region = self.sheet(self.uncharted).reach(door)
                regions |= {other: region for other in self.doors if other in region}
        return regions

    @cached_property
    def depths(self) -> dict[Square, tuple[int, int]]:
        """The fewest minotaurs on a known way from the start to each door, and that way's steps."""
        met = self.known.minotaurs
        costs, _ = cheapest_ways(self.charted, self.start, lambda square: 1 + _FAR * (square in met))
        return {door: divmod(int(costs[door]), _FAR) for door in self.doors}

    @cached_property
    def safe_doors(self) -> set[Square]:
        """The doors that a known way leads to without a fight."""
        shut: Ways = {square: {} for square in (*self.doors, *self.standing)}
        return set(self.doors).intersection(self.sheet({**self.charted, **shut}).reach(self.start))

    @cached_property
    def barred(self) -> dict[Square, float]:
        """The doors that only a fight can lead to, each with the share of unseen squares that are cut off."""
        if len(self.safe_doors) == len(self.doors):
            return {}
        free = self.sheet({**self.possible, **{square: {} for square in self.standing}}).reach(self.start)
        unseen = self.uncharted.keys() & self.sheet(self.possible).reach(self.start)
        share = len(unseen.difference(free)) / len(unseen)
        return {door: share for door in self.doors if door not in free}

    @cached_property
    def possible(self) -> Ways:
        """Every way that is not known to be walled."""
        ways = {**self.uncharted, **self.charted}
        for door in self.doors:
            ways[door] = {
                side: to
                for side, to in self.grid[door].items()
                if to in self.uncharted or OPPOSITE[side] in self.charted[to]
            }
        return ways

    def may_hide_minotaur(self, square: Square) -> bool:
        """Whether M5 and M6 allow a minotaur on an unseen square."""
        met = self.known.minotaurs
        return len(met) < self.view.rules.most_minotaurs and all(
            distance(square, other) >= MINOTAUR_SPACING for other in met
        )

    def too_forced(self, door: Square) -> bool:
        """Whether so much of the way to a door is forced that treasure beyond it would break M3 or M4."""
        longest = self.depths[door][1] + len(self.regions[door]) - 1
        most = longest - 1 if self.view.rules.free_design else 2 * longest // 3
        return most < self.depths[door][1] and len(forced_steps(self.sheet(self.possible, door))) > most

    def sheet(self, ways: Ways, finish: Square | None = None) -> Maze:
        """A maze of this size and start, with those ways."""
        return Maze(self.view.width, self.view.height, ways, self.start, finish)


def cheapest_ways(
    ways: Ways, origin: Square, cost: Callable[[Square], float]
) -> tuple[dict[Square, float], dict[Square, Square]]:
    """The least cost of reaching each square, given that of entering one, and the square before each."""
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
