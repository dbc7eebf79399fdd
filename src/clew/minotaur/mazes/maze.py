"""A maze: a sheet of squares with walls between some, a start, a finish and minotaurs."""

from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from typing import Self, TypeAlias

from msgspec import Struct

from clew.errors import IllegalError
from clew.grid import DIRECTIONS, Direction, Square, distance, locate, neighbours
from clew.i18n import excerpt
from clew.minotaur.mazes.plan import Plan, Wall
from clew.minotaur.mazes.write_svg import maze_svg

SIZES = range(5, 33)
STANDARD_SIZE = 9

#: For each square, its open sides and the squares that they lead to.
Ways: TypeAlias = Mapping[Square, Mapping[Direction, Square]]


class Maze(Struct, frozen=True, dict=True):
    """A maze, legal or not. The edge of the sheet is all wall."""

    width: int
    height: int
    ways: Ways
    start: Square | None = None
    finish: Square | None = None
    minotaurs: frozenset[Square] = frozenset()

    @classmethod
    def from_plan(cls, plan: Plan) -> Self:
        """The maze that a plan describes. Raises `IllegalError` if something is off the sheet."""
        check_size(plan.width, plan.height, least=1)  # A small sheet is read, and has the `size` problem.
        grid = neighbours(plan.width, plan.height)
        for square in (plan.start, plan.finish, *plan.minotaurs):
            if square is not None and square not in grid:
                raise IllegalError("maze.off-sheet", square=excerpt(square, 20))
        for one, other in plan.walls:
            if other not in grid.get(one, {}).values():
                raise IllegalError("maze.no-such-wall", first=excerpt(one, 20), second=excerpt(other, 20))
        ways = ways_between(plan.width, plan.height, plan.walls)
        return cls(plan.width, plan.height, ways, plan.start, plan.finish, frozenset(plan.minotaurs))

    @cached_property
    def plan(self) -> Plan:
        """The maze as plain data."""
        walls = tuple(
            (square, beside[direction])
            for square, beside in neighbours(self.width, self.height).items()
            for direction in "NE"
            if direction in beside and direction not in self.ways[square]
        )
        minotaurs = tuple(sorted(self.minotaurs, key=locate))
        return Plan(self.width, self.height, walls, self.start, self.finish, minotaurs)

    def open_sides(self, square: Square) -> str:
        """The directions in which a square has no wall, such as ``"NE"``."""
        return _in_order("".join(self.ways[square]))

    def is_dead_end(self, square: Square) -> bool:
        """Whether a square has one open side, and is neither the start nor the finish."""
        return len(self.ways[square]) == 1 and square not in (self.start, self.finish)

    def glint(self, square: Square) -> int:
        """The steps from a square to the treasure along rows and columns, ignoring walls (P16)."""
        assert self.finish is not None
        return distance(square, self.finish)

    def reach(self, origin: Square, until: Square | None = None) -> dict[Square, Square | None]:
        """Every square joined to `origin`, nearest first, each with the one before it on a shortest way.

        Squares that lie beyond `until` may be left out.
        """
        before: dict[Square, Square | None] = {origin: None}
        ways, queue = self.ways, [origin]
        for square in queue:
            if square == until:
                break
            for onward in ways[square].values():
                if onward not in before:
                    before[onward] = square
                    queue.append(onward)
        return before

    def steps_from(self, origin: Square) -> dict[Square, int]:
        """The steps of a shortest way to every square that is joined to `origin`."""
        steps: dict[Square, int] = {}
        for square, before in self.reach(origin).items():
            steps[square] = 0 if before is None else steps[before] + 1
        return steps

    @cached_property
    def shortest_route(self) -> tuple[Square, ...] | None:
        """A shortest route from the start to the finish, both included. None if there is none."""
        if self.start is None or self.finish is None:
            return None
        toward_finish = self.reach(self.finish, until=self.start)
        if self.start not in toward_finish:
            return None
        route = [self.start]
        while (onward := toward_finish[route[-1]]) is not None:
            route.append(onward)
        return tuple(route)

    def _repr_svg_(self) -> str:
        return maze_svg(self.plan)


@cache
def _in_order(sides: str) -> str:
    return "".join(direction for direction in DIRECTIONS if direction in sides)


def check_size(width: int, height: int, least: int = SIZES[0]) -> None:
    """Raises `IllegalError` for a sheet that M1 does not allow."""
    if min(width, height) < least or max(width, height) > SIZES[-1]:
        raise IllegalError("maze.size", least=SIZES[0], most=SIZES[-1])


def is_large(width: int, height: int) -> bool:
    """Whether a sheet has more squares than 16 × 16, so that searching it again and again is slow."""
    return width * height > 16 * 16


def ways_between(width: int, height: int, walls: Iterable[Wall]) -> Ways:
    """The ways of a sheet that has these inner walls, each named in either order."""
    shut = {pair for one, other in walls for pair in ((one, other), (other, one))}
    return {
        square: {direction: onward for direction, onward in beside.items() if (square, onward) not in shut}
        for square, beside in neighbours(width, height).items()
    }
