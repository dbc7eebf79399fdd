"""Checks a maze against the rules of design (M1 to M6), and lists its problems."""

from collections.abc import Iterable, Iterator
from itertools import combinations, islice, pairwise
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from clew.errors import IllegalError
from clew.grid import Square, distance, locate
from clew.i18n import message
from clew.minotaur.house_rules import STANDARD_RULES, HouseRules
from clew.minotaur.mazes.maze import SIZES, Maze

FEWEST_CHOICES = 3
MINOTAUR_SPACING = 3
_MOST_PAIRS_NAMED = 6


class Problem(Struct, frozen=True):
    """A broken rule: its code, its message's arguments, and the squares and steps that show it on the sheet.

    It is worded only on demand, since the generator and the repairer find problems in tight loops.
    """

    code: str
    params: dict[str, Any] = {}
    squares: tuple[Square, ...] = ()
    steps: tuple[tuple[Square, Square], ...] = ()

    @property
    def message(self) -> str:
        """The problem in English."""
        return str(self.error())

    def error(self) -> IllegalError:
        """The error that refuses a maze for this problem."""
        return IllegalError(f"maze.problem.{self.code}", **self.params)

    def as_json(self) -> dict[str, Any]:
        """The problem's fields and its English message, as the editor gets them."""
        return {**asdict(self), "message": self.message}


def problems(maze: Maze, rules: HouseRules = STANDARD_RULES) -> list[Problem]:
    """Every rule that a maze breaks. It is legal when there are none."""
    found = [*_size(maze), *(end_problems(maze) or _routes(maze)), *_choices(maze), *_minotaurs(maze, rules)]
    waived = ("mostly-forced", "few-choices") if rules.free_design else ()
    return [problem for problem in found if problem.code not in waived]


def end_problems(maze: Maze) -> list[Problem]:
    """The problems with a maze's start and finish (M2), with which it cannot be explored at all."""
    found = []
    if maze.start is None:
        found.append(Problem("no-start"))
    if maze.finish is None or maze.finish == maze.start:
        found.append(Problem("no-finish"))
    elif not found and maze.shortest_route is None:
        found.append(Problem("unreachable", squares=(maze.finish,)))
    return found


def forced_steps(maze: Maze) -> list[tuple[Square, Square]]:
    """The steps that every route from the start to the finish takes."""
    route = maze.shortest_route or ()
    place = {square: index for index, square in enumerate(route)}
    # A step is forced unless a detour that leaves the route before it comes back after it.
    visited: set[Square] = set()
    furthest = 0
    forced = []
    for index, (square, following) in enumerate(pairwise(route)):
        if furthest == len(route) - 1:
            break
        waiting = [onward for onward in maze.ways[square].values() if onward != following]
        for other in waiting:
            if other in place:
                furthest = max(furthest, place[other])
            elif other not in visited:
                visited.add(other)
                waiting += maze.ways[other].values()
        if furthest <= index:
            forced.append((square, following))
    return forced


def _size(maze: Maze) -> Iterator[Problem]:
    if maze.width not in SIZES or maze.height not in SIZES:
        yield Problem(
            "size", {"width": maze.width, "height": maze.height, "least": SIZES[0], "most": SIZES[-1]}
        )


def _routes(maze: Maze) -> Iterator[Problem]:
    forced = tuple(forced_steps(maze))
    steps = len(maze.shortest_route or ()) - 1
    if len(forced) == steps:
        yield Problem("one-route", steps=forced)
    elif 3 * len(forced) > 2 * steps:
        yield Problem(
            "mostly-forced", {"forced": len(forced), "steps": steps, "most": 2 * steps // 3}, steps=forced
        )


def _choices(maze: Maze) -> Iterator[Problem]:
    if maze.start is None:
        return
    junctions = _junctions(maze, maze.shortest_route or ())
    if len(junctions) < FEWEST_CHOICES:  # The route alone usually has enough, which spares the search.
        junctions = _junctions(maze, maze.reach(maze.start))
    if len(junctions) < FEWEST_CHOICES:
        yield Problem("few-choices", {"least": FEWEST_CHOICES, "junctions": len(junctions)}, junctions)


def _junctions(maze: Maze, squares: Iterable[Square]) -> tuple[Square, ...]:
    return tuple([square for square in squares if len(maze.ways[square]) >= 3])


def _minotaurs(maze: Maze, rules: HouseRules) -> Iterator[Problem]:
    minotaurs = tuple(sorted(maze.minotaurs, key=locate))
    if len(minotaurs) > rules.most_minotaurs:
        counts = {"most": rules.most_minotaurs, "minotaurs": len(minotaurs)}
        yield Problem("too-many-minotaurs", counts, minotaurs)
    if misplaced := tuple(square for square in minotaurs if square in (maze.start, maze.finish)):
        yield Problem("minotaur-on-end", squares=misplaced)
    too_close = (pair for pair in combinations(minotaurs, 2) if distance(*pair) < MINOTAUR_SPACING)
    if pairs := list(islice(too_close, _MOST_PAIRS_NAMED)):
        named: object = pairs[0]
        for pair in pairs[1:]:
            named = message("maze.pairs", first=named, second=pair)
        squares = tuple(dict.fromkeys(square for pair in pairs for square in pair))
        yield Problem("minotaurs-too-close", {"least": MINOTAUR_SPACING, "pairs": named}, squares)
