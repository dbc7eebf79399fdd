"""Sets of boards for tests."""

from itertools import combinations, pairwise

import msgspec

from clew.enigma.boards.board import COLUMNS, Board, BoardSet, doors
from clew.enigma.boards.distances import steps_to
from clew.enigma.boards.sets import shipped_set
from clew.grid import square_at


def rungs(gap, rows=7):
    """A board on which no track leaves its row. Row B is broken before the column `gap`."""
    tracks = []
    for row in range(rows):
        squares = [square_at(row, column) for column in range(COLUMNS)]
        at = gap - 1 if row == 1 else 6
        tracks += " ".join(squares[:at]), " ".join(squares[at:])
    return Board(name=f"Rungs {gap}", tracks=tuple(tracks))


def with_boards(*boards):
    """The set of seven rows, with these in place of its first boards."""
    return BoardSet(rows=7, boards=(*boards, *shipped_set(7).boards[len(boards) :]))


def as_file(board_set):
    return msgspec.json.encode(board_set)


def assert_well_cut(board_set):
    """What holds for every set that Clew makes, beyond being playable."""
    boards, rows = board_set.boards, board_set.rows
    assert [board.name for board in boards] == ["Amber", "Teal", "Rose", "Indigo", "Moss", "Plum"]
    assert len({board.colour for board in boards}) == 6
    for board in boards:
        lengths = [len(track) for track in board.lines]
        assert set(lengths) <= set(range(2, 10))
        assert len(set(lengths)) >= 4
        assert lengths.count(2) <= rows // 6
    for door in doors(rows):
        assert len({board.track_at[door] for board in boards}) == 6
        assert min(len(board.track_at[door]) for board in boards) >= 4
        for three in combinations(boards, 3):
            assert len(steps_to(door, frozenset(three))) == rows * COLUMNS
    for one, other in combinations(boards, 2):
        assert len(_links(one) & _links(other)) < 0.7 * len(_links(one))


def _links(board):
    return {frozenset(pair) for track in board.lines for pair in pairwise(track)}
