"""How fair a set of boards is, by the turns that a lone player expects to need.

That player solves 60% of riddles. Partners race from opposite doors, so both measures cover both ends: with
six boards, the start gap compares 12 starts and the length ratio 40 games.
"""

from itertools import combinations
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from clew.enigma.boards.board import BOARDS_IN_A_SET, Board, BoardSet, doors
from clew.enigma.boards.expected_turns import (
    USUAL_SOLVE,
    Landings,
    Turns,
    landing_table,
    square_number,
    value_iteration,
)


def _triples(boards: int) -> NDArray[np.intp]:
    """The boards that can be in play in a game of two or three."""
    return np.array(list(combinations(range(boards), 3)))


TRIPLES = _triples(BOARDS_IN_A_SET)


class Fairness(NamedTuple):
    """A set's expected turns from the bottom door and from the top one, and two measures over both."""

    starts: Turns  #: By end and starting board, with all six in play.
    first_rolls: Turns  #: The same for a player who has to begin with a roll.
    lengths: Turns  #: By end and triple, averaged over the triple's starting boards.

    @property
    def start_gap(self) -> float:
        """The expected turns from the worst start, minus those from the best."""
        return float(self.starts.max() - self.starts.min())

    @property
    def length_ratio(self) -> float:
        """The expected turns on the slowest three boards, divided by those on the quickest three."""
        return float(self.lengths.max() / self.lengths.min())


class SetAnalysis(NamedTuple):
    """A set's expected turns from every square, kept so that it is quick to try another board in it."""

    rows: int
    tables: Landings  #: By end and board.
    six: Turns  #: By end, board and square.
    rolling: Turns  #: The same, if a roll comes first.
    threes: Turns  #: By end, triple, board of the triple and square.

    @classmethod
    def of(cls, board_set: BoardSet) -> Self:
        """Analyses three to six boards that meet E1 to E3."""
        rows = board_set.rows
        tables = np.stack([_tables_from_both_doors(board, rows) for board in board_set.boards], axis=1)
        six, rolling = value_iteration(tables, USUAL_SOLVE)
        threes, _ = value_iteration(tables[:, _triples(len(board_set.boards))], USUAL_SOLVE)
        return cls(rows, tables, six, rolling, threes)

    def with_board(self, index: int, board: Board) -> Self:
        """An estimated analysis with one of six boards replaced. Every square must have led to the doors."""
        tables, threes = self.tables.copy(), self.threes.copy()
        tables[:, index] = _tables_from_both_doors(board, self.rows)
        changed = np.any(index == TRIPLES, axis=1)
        six, rolling = value_iteration(tables, USUAL_SOLVE, self.six)
        threes[:, changed], _ = value_iteration(tables[:, TRIPLES[changed]], USUAL_SOLVE, threes[:, changed])
        return self._replace(tables=tables, six=six, rolling=rolling, threes=threes)

    @property
    def fairness(self) -> Fairness:
        """The turns from the two squares that players start on."""
        ends, starts = [0, 1], [square_number(door) for door in doors(self.rows)]
        return Fairness(
            self.six[ends, :, starts],
            self.rolling[ends, :, starts],
            self.threes[ends, :, :, starts].mean(axis=-1),
        )


def measure(board_set: BoardSet) -> Fairness:
    """Measures the fairness of a set that a table can play."""
    return SetAnalysis.of(board_set).fairness


def _tables_from_both_doors(board: Board, rows: int) -> Landings:
    return np.stack([landing_table(board, rows, goal) for goal in reversed(doors(rows))])
