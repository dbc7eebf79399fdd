"""The rules that a maze must meet before anyone explores it (M1 to M6)."""

from collections.abc import Iterable, Iterator
from itertools import combinations, islice, pairwise

from msgspec import Struct

from clew.grid import Square, distance, locate
from clew.minotaur.house_rules import STANDARD_RULES, HouseRules
from clew.minotaur.mazes.maze import SIZES, Maze

FEWEST_CHOICES = 3
MINOTAUR_SPACING = 3
_MOST_PAIRS_NAMED = 6


class Problem(Struct, frozen=True):
    """A broken rule: its code, plain words, and the squares and steps that show it on the sheet."""

    code: str
    message: str
    squares: tuple[Square, ...] = ()
    steps: tuple[tuple[Square, Square], ...] = ()


def problems(maze: Maze, rules: HouseRules = STANDARD_RULES) -> list[Problem]:
    """Every rule that a maze breaks. It is legal when there are none."""
    found = [*_size(maze), *(end_problems(maze) or _routes(maze)), *_choices(maze), *_minotaurs(maze, rules)]
    waived = ("mostly-forced", "few-choices") if rules.free_design else ()
    return [problem for problem in found if problem.code not in waived]


def end_problems(maze: Maze) -> list[Problem]:
    """How a maze breaks M2, without which it cannot be explored at all."""
    found = []
    if maze.start is None:
        found.append(Problem("no-start", "The maze needs a start (M2)."))
    if maze.finish is None or maze.finish == maze.start:
        found.append(Problem("no-finish", "The maze needs a treasure, on a square of its own (M2)."))
    elif not found and maze.shortest_route is None:
        found.append(
            Problem("unreachable", "Walls cut the treasure off from the start (M2).", (maze.finish,))
        )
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
            "size",
            f"The sheet is {maze.width} × {maze.height} squares. "
            f"Each side must be {SIZES[0]} to {SIZES[-1]} (M1).",
        )


def _routes(maze: Maze) -> Iterator[Problem]:
    forced = tuple(forced_steps(maze))
    steps = len(maze.shortest_route or ()) - 1
    if len(forced) == steps:
        message = "There is only one route to the treasure. Open a second way (M3)."
        yield Problem("one-route", message, steps=forced)
    elif 3 * len(forced) > 2 * steps:
        message = (
            f"Every route shares {len(forced)} of the shortest route's {steps} steps, and at most "
            f"{2 * steps // 3} may be shared. Open a way round that stretch (M4)."
        )
        yield Problem("mostly-forced", message, steps=forced)


def _choices(maze: Maze) -> Iterator[Problem]:
    if maze.start is None:
        return
    junctions = _junctions(maze, maze.shortest_route or ())
    if len(junctions) < FEWEST_CHOICES:  # The route alone usually has enough, which spares the search.
        junctions = _junctions(maze, maze.reach(maze.start))
    if len(junctions) < FEWEST_CHOICES:
        message = (
            f"The explorer needs at least {FEWEST_CHOICES} squares that are open on three or four sides, "
            f"and can reach {len(junctions)} (M4)."
        )
        yield Problem("few-choices", message, junctions)


def _junctions(maze: Maze, squares: Iterable[Square]) -> tuple[Square, ...]:
    return tuple([square for square in squares if len(maze.ways[square]) >= 3])


def _minotaurs(maze: Maze, rules: HouseRules) -> Iterator[Problem]:
    minotaurs = tuple(sorted(maze.minotaurs, key=locate))
    if len(minotaurs) > rules.most_minotaurs:
        message = (
            f"The most minotaurs allowed is {rules.most_minotaurs}, and this maze has {len(minotaurs)} (M5)."
        )
        yield Problem("too-many-minotaurs", message, minotaurs)
    if misplaced := tuple(square for square in minotaurs if square in (maze.start, maze.finish)):
        yield Problem(
            "minotaur-on-end", "No minotaur may stand on the start or the treasure (M5).", misplaced
        )
    too_close = (pair for pair in combinations(minotaurs, 2) if distance(*pair) < MINOTAUR_SPACING)
    if pairs := list(islice(too_close, _MOST_PAIRS_NAMED)):
        named = "; ".join(f"{one} and {other}" for one, other in pairs)
        yield Problem(
            "minotaurs-too-close",
            f"Minotaurs stand at least {MINOTAUR_SPACING} steps apart, and these are closer: {named} (M6).",
            tuple(dict.fromkeys(square for pair in pairs for square in pair)),
        )
