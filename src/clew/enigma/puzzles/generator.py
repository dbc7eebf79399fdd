"""Makes a puzzle of a level, by redrawing a few tracks at a time until search shows that it is one."""

from math import inf
from random import Random

from clew.enigma.boards.board import Board
from clew.enigma.boards.random_tracks import Tracks, random_tracks, redraw_tracks_near
from clew.enigma.boards.sets import shipped_set
from clew.enigma.puzzles.difficulty import tries, unobvious_swaps
from clew.enigma.puzzles.levels import DEFAULT_LEVEL, PuzzleLevel, level_numbered
from clew.enigma.puzzles.puzzle import Puzzle
from clew.enigma.puzzles.search import TrackGraph

_BOARDS = 3
#: A change that takes the boards this much further from the level is kept about one time in three.
_TOLERANCE = 0.2
#: After so many changes for each swap of par, it is quicker to start again.
_CHANGES_FOR_A_SWAP = 30


def new_puzzle(seed: int | str, level: int = DEFAULT_LEVEL) -> Puzzle:
    """The puzzle of a seed and a level, which is the same in any process of one release."""
    wanted, rng = level_numbered(level), Random(f"{level} {seed}")
    boards = tuple(
        Board(name=model.name, colour=model.colour, tracks=tuple(sorted(map(" ".join, tracks))))
        for model, tracks in zip(shipped_set().boards, _find_boards(rng, wanted), strict=False)
    )
    return Puzzle(rows=wanted.rows, boards=boards, par=wanted.par)


def _find_boards(rng: Random, level: PuzzleLevel) -> list[Tracks]:
    while True:
        boards = [random_tracks(rng, level.rows) for _ in range(_BOARDS)]
        graph = TrackGraph(boards, level.rows)
        if graph.par and (found := _improve(rng, boards, graph, level)):
            return found


def _improve(rng: Random, boards: list[Tracks], graph: TrackGraph, level: PuzzleLevel) -> list[Tracks] | None:
    """Redraws tracks near the best way until the boards are of the level. None if that takes too long."""
    shortfall = _shortfall(graph, level)
    for _ in range(_CHANGES_FOR_A_SWAP * level.par):
        if not shortfall:
            return boards
        square = rng.choice(graph.tracks[rng.choice(graph.best_way(graph.start))])
        changed, index = boards.copy(), rng.randrange(_BOARDS)
        changed[index] = redraw_tracks_near(rng, boards[index], square, level.rows)
        other, limit = TrackGraph(changed, level.rows), shortfall + _TOLERANCE * rng.expovariate(1)
        if (other_shortfall := _shortfall(other, level, limit)) <= limit:
            boards, graph, shortfall = changed, other, other_shortfall
    return None


def _shortfall(graph: TrackGraph, level: PuzzleLevel, limit: float = inf) -> float:
    """How far some boards are from being of a level: 0 if they are. Past the limit, it stops measuring."""
    if not graph.par:
        return inf
    shortfall: float = abs(graph.par - level.par)
    if shortfall <= limit:
        shortfall += max(0, level.unobvious_swaps - unobvious_swaps(graph))
    if shortfall <= limit:
        tried = tries(graph)
        shortfall += 3 * max(0, 1 - tried / level.fewest_tries, 1 - level.most_tries / tried)
    return shortfall
