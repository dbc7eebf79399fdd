"""Fair sets of boards: six cut at random, then re-cut a few tracks at a time for as long as that helps."""

from collections.abc import Callable, Sequence
from itertools import combinations
from random import Random
from typing import TypeAlias

from clew.enigma.boards.board import COLUMNS, STANDARD_ROWS, Board, BoardSet, check_boards, doors
from clew.enigma.boards.cutting import Cut, cut, recut
from clew.enigma.boards.distances import steps_to
from clew.enigma.boards.fairness import Fairness, Survey, measure
from clew.grid import Square, locate, square_at

Progress: TypeAlias = Callable[[float], object]

#: No set is handed out with a length ratio above this.
WORST_RATIO = 1.40

_LOOKS = {
    "Amber": "#e39a2d",
    "Teal": "#23998f",
    "Rose": "#dc5f82",
    "Indigo": "#5f6fd8",
    "Moss": "#6b9a36",
    "Plum": "#9a5bb5",
}
_WORK = 1700  # The re-cuts of one unit of effort, times the rows: a taller board takes longer to measure.
_OVERTIME = 30  # The further re-cuts between looks at a set that is still too unfair.
_AT_A_DOOR = 0.4  # The share of re-cuts made at a door, where the start gap is decided.
_SLACK = 0.03  # How much less fair the first re-cut may leave a set. It shrinks to nothing.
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
    check_boards((), rows)
    board_set = _polish(rng, _rough_set(rng, rows), effort * _WORK // rows, progress)
    while measure(board_set).length_ratio > WORST_RATIO:
        board_set = _polish(rng, board_set, _OVERTIME)
    return board_set


def _rough_set(rng: Random, rows: int) -> BoardSet:
    while True:
        boards = [_board(name, cut(rng, rows)) for name in _LOOKS]
        if _doors_differ(boards, rows) and _joined_up(boards, rows):
            return BoardSet(rows=rows, boards=tuple(boards))


def _polish(rng: Random, rough: BoardSet, recuts: int, progress: Progress | None = None) -> BoardSet:
    """Keeps each re-cut that makes the set fairer. Early on it also keeps some that do a little harm."""
    rows, boards = rough.rows, list(rough.boards)
    survey = Survey.of(rough)
    for done in range(1, recuts + 1):
        index = rng.randrange(len(boards))
        board = _board(boards[index].name, recut(rng, boards[index].lines, _busy_square(rng, rows), rows))
        changed = [*boards[:index], board, *boards[index + 1 :]]
        if board != boards[index] and _doors_differ(changed, rows):
            tried = survey.trying(index, board)
            allowed = _unfairness(survey.fairness) * (1 + _SLACK * (1 - done / recuts))
            if _unfairness(tried.fairness) < allowed and _joined_up(changed, rows):
                boards, survey = changed, tried
        if progress:
            progress(done / recuts)
    return BoardSet(rows=rows, boards=tuple(boards))


def _busy_square(rng: Random, rows: int) -> Square:
    """A square where a change is likely to tell: at a door, or near the middle column."""
    if rng.random() < _AT_A_DOOR:
        return rng.choice(doors(rows))
    return square_at(rng.randrange(rows), int(rng.triangular(2, COLUMNS - 2)))


def _unfairness(fairness: Fairness) -> float:
    """Both measures as one number, which falls with every step the right way.

    The measures themselves would not. They see only the extremes, and all starts so poor that the player
    asks for a riddle at once look alike to them.
    """
    return float(_START_WEIGHT * fairness.first_rolls.std() + fairness.lengths.std())


def _doors_differ(boards: Sequence[Board], rows: int) -> bool:
    """Whether each board has tracks of its own at the doors. Copies would be fair, and dull."""
    return all(len({board.track_at[door] for board in boards}) == len(boards) for door in doors(rows))


def _joined_up(boards: Sequence[Board], rows: int) -> bool:
    """Whether any three of the boards lead from every square to the doors."""
    bottom, _ = doors(rows)
    return all(len(steps_to(bottom, frozenset(three))) == rows * COLUMNS for three in combinations(boards, 3))


def _board(name: str, tracks: Cut) -> Board:
    in_order = sorted(tracks, key=lambda track: locate(track[0]))
    return Board(name=name, colour=_LOOKS[name], tracks=tuple(map(" ".join, in_order)))
