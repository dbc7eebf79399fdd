"""The editor's "Fix it for me": a small change that makes any maze legal."""

from collections.abc import Iterable, Iterator
from random import Random

from msgspec.structs import replace

from clew.grid import Square, distance, locate
from clew.minotaur.die import FACES
from clew.minotaur.house_rules import HouseRules
from clew.minotaur.mazes.design_rules import MINOTAUR_SPACING, problems
from clew.minotaur.mazes.maze import Maze, check_size
from clew.minotaur.mazes.wall_removal import open_walls, shortfall

#: How many places are tried for a missing end, and how many orders for settling the minotaurs.
_TRIES = 12
#: With fewer squares than this joined to one end, the other is put outside them.
_SMALL_AREA = 10


def repair(maze: Maze, rules: HouseRules, rng: Random) -> Maze:
    """A legal maze that is much like this one, which comes back unchanged if it is legal already.

    No wall is added, and a start or a treasure is moved only when both are on one square. Raises
    `IllegalError` for a size that M1 does not allow.
    """
    check_size(maze.width, maze.height)
    if not problems(maze, rules):
        return maze
    sheet = open_walls(_with_ends(maze, rules, rng), rules, rng)
    placings = (_legal_minotaurs(sheet, rules.most_minotaurs, rng) for _ in range(_TRIES))
    return replace(sheet, minotaurs=min(placings, key=lambda minotaurs: _minotaur_changes(maze, minotaurs)))


def _with_ends(maze: Maze, rules: HouseRules, rng: Random) -> Maze:
    """The maze with a start and a treasure. A missing one goes where the fewest rules are left broken."""
    if maze.start is None and maze.finish is None:
        maze = replace(maze, start=rng.choice(_off_minotaurs(maze, _largest_area(maze))))
    if maze.start is None:
        assert maze.finish is not None
        tried = [replace(maze, start=square) for square in _far_from(maze, maze.finish, rng)]
    elif maze.finish in (None, maze.start):
        tried = [replace(maze, finish=square) for square in _far_from(maze, maze.start, rng)]
    else:
        return maze
    return min(tried, key=lambda placed: shortfall(placed, rules))


def _largest_area(maze: Maze) -> list[Square]:
    areas: list[list[Square]] = []
    counted: set[Square] = set()
    for square in maze.ways:
        if square not in counted:
            areas.append(list(maze.reach(square)))
            counted.update(areas[-1])
    return max(areas, key=len)


def _far_from(maze: Maze, end: Square, rng: Random) -> list[Square]:
    """A few of the farthest third of the squares joined to an end, or else some just over a roll away."""
    joined = list(maze.reach(end))
    if len(joined) >= _SMALL_AREA:
        places = joined[2 * len(joined) // 3 :]
    else:
        steps = min(max(FACES) + 1, max(distance(end, square) for square in maze.ways))
        places = [square for square in maze.ways if distance(end, square) == steps]
    places = _off_minotaurs(maze, places)
    return rng.sample(places, min(_TRIES, len(places)))


def _off_minotaurs(maze: Maze, squares: list[Square]) -> list[Square]:
    return [square for square in squares if square not in maze.minotaurs] or squares


def _legal_minotaurs(maze: Maze, most: int, rng: Random) -> frozenset[Square]:
    """Places that meet M5 and M6: minotaurs that fit stay, in a random order, and the rest move nearby."""
    waiting = sorted(maze.minotaurs, key=locate)
    rng.shuffle(waiting)
    placed: list[Square] = []
    for square in _free(maze, waiting, placed):
        if len(placed) == most:
            break
        placed.append(square)
    joined = maze.reach(maze.start or "A1")
    for misfit in [square for square in waiting if square not in placed][: most - len(placed)]:
        nearest = sorted(maze.ways, key=lambda to: (distance(misfit, to), to not in joined, rng.random()))
        if nudged := next(_free(maze, nearest, placed), None):
            placed.append(nudged)
    return frozenset(placed)


def _free(maze: Maze, squares: Iterable[Square], placed: list[Square]) -> Iterator[Square]:
    """Those of the squares where M5 and M6 allow one more minotaur."""
    for square in squares:
        if square not in (maze.start, maze.finish) and all(
            distance(square, other) >= MINOTAUR_SPACING for other in placed
        ):
            yield square


def _minotaur_changes(maze: Maze, minotaurs: frozenset[Square]) -> tuple[int, int, int]:
    """How many minotaurs were removed, how many were moved, and how far."""
    nudged, gone = minotaurs - maze.minotaurs, maze.minotaurs - minotaurs
    steps = sum(min(distance(square, old) for old in gone) for square in nudged)
    return len(gone) - len(nudged), len(nudged), steps
