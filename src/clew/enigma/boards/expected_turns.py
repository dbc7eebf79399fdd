"""The expected turns of a lone player with best play, by value iteration (rules E8 to E15).

The lone player takes no clues, has no partner, and may swap to any board in play. A turn spent on a riddle
that is missed changes nothing, so whoever asks once asks until they solve one. That leaves two choices::

    rolling[board, square] = 1 + the mean over the die of turns[board, the best landing]
    turns[board, square] = min(rolling[board, square], misses + the least rolling[any board, square])

where ``misses`` is the number of riddles that they expect to miss first.
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import count
from math import prod
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from clew.enigma.boards.board import COLUMNS, Board, Track
from clew.enigma.boards.movement import FACES, OUT, landings
from clew.errors import IllegalError
from clew.grid import Square, locate, neighbours

Turns: TypeAlias = NDArray[np.float64]
Landings: TypeAlias = NDArray[np.intp]

#: The share of riddles that a player is taken to solve, unless something else is said.
USUAL_SOLVE = 0.6

_EXACT, _ROUGH = 1e-9, 0.01  # Sweeps end when no value changes by this many turns.
_ROUGH_SWEEPS = 40
_LEAST_SOLVE = 1e-9  # Less than this counts as never.
_MOST_ROLLS = 1e6  # Far more than any board that can be won takes.


class ExpectedTurns(NamedTuple):
    """The turns that a lone player expects to need, by board and square, with this turn counted.

    They are infinite where the door is out of reach, and 0 at ``"out"``.
    """

    turns: tuple[Mapping[Square, float], ...]  #: With best play, from the start of a turn.
    rolling: tuple[Mapping[Square, float], ...]  #: If the next thing they do is roll on that board.


def check_solve_chance(chance: float) -> None:
    """Raises `IllegalError` unless a chance of solving a riddle is from 0 to 1."""
    if not 0 <= chance <= 1:
        raise IllegalError("enigma.solve-chance", chance=str(chance))


def expected_turns(
    boards: Sequence[Board], rows: int, goal: Square, solve: float = USUAL_SOLVE
) -> ExpectedTurns:
    """The turns that a lone player needs to reach the door at `goal`. The boards must meet E1 to E3.

    Best play follows from it: roll if ``rolling`` is no more than ``turns``, swap to the board with the
    least ``rolling``, and move to the square with the least ``turns``. Answers are kept, whatever the order
    of the boards.
    """
    check_solve_chance(solve)
    solved = _solve(frozenset(boards), rows, goal, solve)
    return ExpectedTurns(*zip(*(solved[board] for board in boards), strict=True))


@lru_cache(maxsize=64)
def _solve(
    boards: frozenset[Board], rows: int, goal: Square, solve: float
) -> dict[Board, list[dict[Square, float]]]:
    tables = np.array([landing_table(board, rows, goal) for board in boards])
    found = np.stack(value_iteration(tables, solve), axis=1).tolist()
    squares = neighbours(COLUMNS, rows)
    return {
        board: [dict(zip(squares, values, strict=True)) | {OUT: 0.0} for values in both]
        for board, both in zip(boards, found, strict=True)
    }


def square_number(square: Square) -> int:
    """A square's index in this module's arrays: row by row from A1. Out is -1.

    >>> square_number("B2")
    14
    """
    if square == OUT:
        return -1
    row, column = locate(square)
    return row * COLUMNS + column


def landing_table(board: Board, rows: int, goal: Square) -> Landings:
    """The number of the square that each roll leads to, by way (two), face and square.

    Where there is only one move, both ways give it. Where there is none, both stay.
    """
    table = np.empty((2, len(FACES), rows * COLUMNS), np.intp)
    for track in board.lines:
        numbers, ends = _track_landings(track, goal)
        table[:, :, numbers] = ends
    return table


@lru_cache(maxsize=1024)
def _track_landings(track: Track, goal: Square) -> tuple[Landings, Landings]:
    moves = [[landings(track, square, face, goal) or [square] for square in track] for face in FACES]
    ends = [[[square_number(move[way]) for move in by_square] for by_square in moves] for way in (0, -1)]
    return np.array([square_number(square) for square in track]), np.array(ends)


def value_iteration(tables: Landings, solve: float, guess: Turns | None = None) -> tuple[Turns, Turns]:
    """Solves for ``turns`` and ``rolling``, by board and square, from each board's landing table.

    Any axes before the board's are separate games, solved together. Given a guess at ``turns``, such as
    those of much the same boards, it only refines that: several times quicker, and good to a few hundredths.
    """
    *boards, _, _, squares = tables.shape
    misses = 1 / solve - 1 if solve >= _LEAST_SOLVE else np.inf
    ceiling = _MOST_ROLLS / solve if solve >= _LEAST_SOLVE else _MOST_ROLLS

    # All values lie in one flat array. Its last place, which -1 points to, is out and stays 0.
    flat = np.zeros(prod(boards) * squares + 1)
    turns = flat[:-1].reshape(*boards, squares)
    turns[:] = ceiling if guess is None else guess
    ends = np.ascontiguousarray(np.moveaxis(tables, (-3, -2), (0, 1)))
    firsts = np.arange(prod(boards)).reshape(*boards, 1) * squares
    one_way, other_way = np.where(ends < 0, -1, ends + firsts)

    for sweep in count():
        rolling = 1 + np.minimum(flat.take(one_way), flat.take(other_way)).mean(axis=0)
        asking = misses + rolling.min(axis=-2, keepdims=True)
        better = np.minimum(rolling, np.minimum(asking, ceiling))
        change = np.abs(better - turns).max()
        turns[:] = better
        if change < _EXACT or (guess is not None and (change < _ROUGH or sweep == _ROUGH_SWEEPS)):
            break
    lost = turns >= ceiling / 2
    return np.where(lost, np.inf, turns), np.where(lost, np.inf, rolling)
