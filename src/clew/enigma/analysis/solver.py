"""The two-player game, solved by value iteration over every position (E8 to E15).

A position between turns is a *holding* (your board, then the other player's), your square and theirs. With
``ended`` for your chance once your turn has ended there, a turn is worth the better of::

    rolling = the mean over the die of ended[the best landing]
    asking = solve * rolling[the best swap] + helped * ended[the best swap] + missed * ended

where ``helped`` is the chance of getting a riddle only after its clue, and ``missed`` that of not getting it.
A game that best play never ends, which takes players who know no riddle, counts as half a win for each.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice, permutations
from typing import Any, NamedTuple, Self, TypeAlias

import numpy as np
from numpy.typing import NDArray

from clew.enigma.boards.board import COLUMNS, Board, doors
from clew.enigma.boards.expected_turns import Landings, check_solve_chance, landing_table
from clew.enigma.boards.movement import FACES
from clew.errors import IllegalError

Holding: TypeAlias = tuple[int, int]
Table: TypeAlias = NDArray[np.floating[Any]]  #: By your square and the other player's.
Chances: TypeAlias = dict[Holding, Table]

_TOLERANCE = 1e-6  # Sweeps end when no chance changes by this much.
_STEP_SIZE = 0.95  # Whole steps can swing to and fro for ever.
_LOW_SOLVE_CHANCE = 0.1  # Below this chance of solving, sweeps need penalties and double precision.
_ROLL_PENALTIES = (1e-2, 1e-3, 1e-4, 1e-5, 1e-6, 1e-7)
_MOST_SWEEPS = 10_000


class Skill(NamedTuple):
    """The chance of solving a riddle unaided (`solve`), and failing that from its clue (`with_clue`)."""

    solve: float
    with_clue: float = 0

    def checked(self) -> Self:
        """The skill, or an `IllegalError` if either number is not a chance."""
        for chance in self:
            check_solve_chance(chance)
        return self


def chances(boards: Sequence[Board], rows: int, skill: Skill) -> Chances:
    """Your chance of winning once your turn has ended, by holding, your square and the other player's.

    Squares go by `square_number`, and yours may be out. The three boards must meet E1 to E3. Answers are
    kept, whatever the order of the boards.
    """
    order = sorted(range(3), key=lambda index: boards[index].tracks)
    ended = _solve(tuple([boards[index] for index in order]), rows, skill.checked())
    return {(order[yours], order[theirs]): table for (yours, theirs), table in ended.items()}


@lru_cache(maxsize=24)  # Enough for every three of a set, at about 1 MB each.
def _solve(boards: tuple[Board, ...], rows: int, skill: Skill) -> Chances:
    landings = [landing_table(board, rows, doors(rows)[1]) for board in boards]
    penalties, precision = (
        (_ROLL_PENALTIES, np.float64) if skill.solve < _LOW_SOLVE_CHANCE else ((0,), np.float32)
    )
    guess = np.full((rows * COLUMNS + 1, rows * COLUMNS), 0.5, precision)
    guess[-1] = 1
    ended: Chances = {(yours, theirs): guess.copy() for yours, theirs in permutations(range(3), 2)}
    for penalty in penalties:
        changes = islice(_sweeps(ended, landings, skill, penalty), _MOST_SWEEPS)
        if not any(change < (penalty / 8 or _TOLERANCE) for change in changes):
            raise IllegalError("enigma.analysis.no-convergence")
    return ended


def _sweeps(ended: Chances, landings: list[Landings], skill: Skill, penalty: float) -> Iterator[float]:
    """Refines `ended` by looking one turn further ahead each time, and gives the largest change.

    Missed riddles change nothing, so a run of them is summed at once. Other ways to mark time would keep a
    wrong guess alive for many sweeps. A `penalty` wears it down: a roll costs that much, and every chance
    moves a little toward a half.
    """
    helped = (1 - skill.solve) * skill.with_clue
    right = skill.solve + helped
    missed = 1 - right
    rolling: Chances = {}
    swapping: Chances = {}  # Your chance if you get the riddle.
    while True:
        for holding, table in ended.items():
            rolling[holding] = _rolling(table, landings[holding[0]])
        for holding in ended:
            best = _best_swap(rolling, holding)
            if helped:
                best += helped / right * (_best_swap(ended, holding)[:-1] - best)
            swapping[holding] = best if right else np.full_like(best, 0.5)

        largest = 0.0
        for yours, theirs in ended:
            you, they = (yours, theirs), (theirs, yours)
            if_they_roll = right * swapping[you] + missed * (1 + penalty - rolling[they].T)
            if_they_ask = (swapping[you] + missed * (1 - swapping[they].T)) / (1 + missed)
            turn = np.maximum(rolling[you] - penalty, np.minimum(if_they_roll, if_they_ask))
            if penalty:
                turn -= np.clip(turn - 0.5, -penalty / 4, penalty / 4)
            change = 1 - turn.T - ended[they][:-1]
            ended[they][:-1] += _STEP_SIZE * change
            largest = max(largest, float(np.abs(change).max()))
        yield largest


def _rolling(ended: Table, landings: Landings) -> Table:
    total = np.zeros_like(ended[:-1])
    for one_way, other_way in zip(*landings, strict=True):
        total += np.maximum(ended[one_way], ended[other_way])
    return total / len(FACES)


def _best_swap(found: Chances, holding: Holding) -> Table:
    yours, theirs = holding
    spare = 3 - yours - theirs
    best: Table = np.maximum(found[holding], np.maximum(found[theirs, yours], found[spare, theirs]))
    return best
