"""A puzzle's rules: where some swaps lead, what they are worth, and the best way on from there."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec import Struct

from clew.enigma.boards.board import BoardSet, doors
from clew.enigma.boards.movement import Leg, stretch_of
from clew.enigma.puzzles.search import TrackGraph
from clew.errors import IllegalError
from clew.grid import Square
from clew.i18n import excerpt

MOST_STARS = 3
MOST_SWAPS = 200
#: So many swaps over par cost one star, and any more cost two.
_NEARLY_PAR = 2


class Puzzle(BoardSet, frozen=True, kw_only=True):
    """A board file with a par: the fewest swaps from A7 of the first board to a track at the top door."""

    par: int


class PuzzleSwap(Struct, frozen=True):
    """Sliding along the track to a square, and changing there to another board, by its index."""

    square: Square
    board: int


class PuzzleHint(Struct, frozen=True):
    """The best next swap, and the fewest that are still needed, that one included."""

    swap: PuzzleSwap
    swaps_left: int
    #: How many of the latest swaps to undo for par to be in reach again.
    undo_for_par: int


class PuzzleResult(Struct, frozen=True):
    """A solution that has been checked, and a way out in par to compare it with."""

    swaps: int
    par: int
    hints: int
    stars: int
    best_way: tuple[Leg, ...]


def check_solution(puzzle: Puzzle, swaps: Sequence[PuzzleSwap], hints: int = 0) -> PuzzleResult:
    """What some swaps are worth. Raises `IllegalError` unless they lead to a track at the top door."""
    graph = graph_of(puzzle)
    if _follow(graph, swaps)[-1] not in graph.exits:
        raise IllegalError("puzzle.not-out")
    over = len(swaps) - puzzle.par
    stars = max(0, MOST_STARS - (over > 0) - (over > _NEARLY_PAR) - hints)
    return PuzzleResult(len(swaps), puzzle.par, hints, stars, best_way(puzzle, swaps if over == 0 else ()))


def hint(puzzle: Puzzle, swaps: Sequence[PuzzleSwap]) -> PuzzleHint:
    """The best swap after those so far. Raises `IllegalError` if they break a rule, or none is needed."""
    graph = graph_of(puzzle)
    tracks = _follow(graph, swaps)
    onward = _best_swaps(graph, tracks[-1])
    if not onward:
        raise IllegalError("puzzle.no-hint-needed")
    astray = sum(made + graph.swaps_left[track] > puzzle.par for made, track in enumerate(tracks))
    return PuzzleHint(onward[0], len(onward), astray)


def best_way(puzzle: Puzzle, swaps: Sequence[PuzzleSwap] = ()) -> tuple[Leg, ...]:
    """A shortest way from door to door that begins with some swaps. Each leg but the last ends in a swap."""
    graph = graph_of(puzzle)
    bottom, top = doors(puzzle.rows)
    stops = [PuzzleSwap(bottom, 0), *swaps, *_best_swaps(graph, _follow(graph, swaps)[-1])]
    ends = [*(stop.square for stop in stops[1:]), top]
    return tuple(
        Leg(stop.board, stretch_of(puzzle.boards[stop.board].track_at[end], stop.square, end))
        for stop, end in zip(stops, ends, strict=True)
    )


def graph_of(puzzle: Puzzle) -> TrackGraph:
    """A puzzle's tracks, for searching."""
    return TrackGraph([board.lines for board in puzzle.boards], puzzle.rows)


def _best_swaps(graph: TrackGraph, track: int) -> list[PuzzleSwap]:
    return [
        PuzzleSwap(graph.crossings[one][other], graph.board_of[other])
        for one, other in pairwise(graph.best_way(track))
    ]


def _follow(graph: TrackGraph, swaps: Sequence[PuzzleSwap]) -> list[int]:
    """The track that the piece starts on, and the one that it is on after each swap."""
    if len(swaps) > MOST_SWAPS:
        raise IllegalError("puzzle.too-many-swaps", most=MOST_SWAPS)
    tracks = [graph.start]
    for number, swap in enumerate(swaps, 1):
        if swap.square not in graph.tracks[tracks[-1]]:
            raise IllegalError("puzzle.off-track", number=number, square=excerpt(swap.square, 20))
        through = graph.through[swap.square]
        if swap.board not in range(len(through)) or through[swap.board] == tracks[-1]:
            raise IllegalError("puzzle.not-another-board", number=number)
        tracks.append(through[swap.board])
    return tracks
