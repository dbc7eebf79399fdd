"""Generates fair sets of boards: six random ones, improved by redrawing a few tracks at a time."""

from collections.abc import Callable, Sequence
from itertools import combinations
from random import Random
from typing import TypeAlias

from clew.enigma.boards.board import COLUMNS, STANDARD_ROWS, Board, BoardSet, check_rows, doors
from clew.enigma.boards.distances import steps_to
from clew.enigma.boards.fairness import Fairness, SetAnalysis, measure
from clew.enigma.boards.random_tracks import Tracks, random_tracks, redraw_tracks_near
from clew.grid import Square, locate, square_at

Progress: TypeAlias = Callable[[float], object]

#: No set is handed out with a length ratio above this.
WORST_RATIO = 1.40

_COLOURS = {
    "Amber": "#e39a2d",
    "Teal": "#23998f",
    "Rose": "#dc5f82",
    "Indigo": "#5f6fd8",
    "Moss": "#6b9a36",
    "Plum": "#9a5bb5",
}
_CHANGES_TIMES_ROWS = 1700  # For one unit of effort. A taller board takes longer to measure.
_EXTRA_CHANGES = 30  # The further changes between checks of a set that is still too unfair.
_AT_A_DOOR = 0.4  # The share of changes made at a door, where the start gap is decided.
_SLACK = 0.03  # How much less fair the first change may leave a set. It shrinks to nothing.
_START_WEIGHT = 3


def new_boards(
    rng: Random,
    rows: int = STANDARD_ROWS,
    effort: int = 1,
    progress: Progress | None = None,
) -> BoardSet:
    """Six boards, any three of which join up every square, with a length ratio of at most `WORST_RATIO`.

    More effort takes as many times longer, and gives a fairer set. The work is counted and never timed, so
    `rng` fixes the result. `progress` is told the share that is done, up to 1.
    """
    check_rows(rows)
    board_set = _make_fairer(rng, _random_set(rng, rows), effort * _CHANGES_TIMES_ROWS // rows, progress)
    while measure(board_set).length_ratio > WORST_RATIO:
        board_set = _make_fairer(rng, board_set, _EXTRA_CHANGES)
    return board_set


def _random_set(rng: Random, rows: int) -> BoardSet:
    while True:
        boards = [_board(name, random_tracks(rng, rows)) for name in _COLOURS]
        if _doors_differ(boards, rows) and _all_triples_connect(boards, rows):
            return BoardSet(rows=rows, boards=tuple(boards))


def _make_fairer(
    rng: Random, board_set: BoardSet, changes: int, progress: Progress | None = None
) -> BoardSet:
    """Tries random changes, and keeps those that make the set fairer. Early on, slightly worse ones pass."""
    rows, boards = board_set.rows, list(board_set.boards)
    analysis = SetAnalysis.of(board_set)
    for done in range(1, changes + 1):
        index = rng.randrange(len(boards))
        tracks = redraw_tracks_near(rng, boards[index].lines, _square_to_change(rng, rows), rows)
        board = _board(boards[index].name, tracks)
        changed = [*boards[:index], board, *boards[index + 1 :]]
        if board != boards[index] and _doors_differ(changed, rows):
            tried = analysis.with_board(index, board)
            allowed = unfairness(analysis.fairness) * (1 + _SLACK * (1 - done / changes))
            if unfairness(tried.fairness) < allowed and _all_triples_connect(changed, rows):
                boards, analysis = changed, tried
        if progress:
            progress(done / changes)
    return BoardSet(rows=rows, boards=tuple(boards))


def _square_to_change(rng: Random, rows: int) -> Square:
    """A random square where a change is likely to matter: at a door, or near the middle column."""
    if rng.random() < _AT_A_DOOR:
        return rng.choice(doors(rows))
    return square_at(rng.randrange(rows), int(rng.triangular(2, COLUMNS - 2)))


def unfairness(fairness: Fairness) -> float:
    """A smooth score to minimise, which stands for both the start gap and the length ratio.

    Those measures would not guide a search. They see only the extremes, and all starts so poor that the
    player asks for a riddle at once look alike to them.
    """
    return float(_START_WEIGHT * fairness.first_rolls.std() + fairness.lengths.std())


def _doors_differ(boards: Sequence[Board], rows: int) -> bool:
    """Whether each board has tracks of its own at the doors. Copies would be fair, and dull."""
    return all(len({board.track_at[door] for board in boards}) == len(boards) for door in doors(rows))


def _all_triples_connect(boards: Sequence[Board], rows: int) -> bool:
    """Whether any three of the boards lead from every square to the doors."""
    bottom, _ = doors(rows)
    return all(len(steps_to(bottom, frozenset(three))) == rows * COLUMNS for three in combinations(boards, 3))


def _board(name: str, tracks: Tracks) -> Board:
    in_order = sorted(tracks, key=lambda track: locate(track[0]))
    return Board(name=name, colour=_COLOURS[name], tracks=tuple(map(" ".join, in_order)))
