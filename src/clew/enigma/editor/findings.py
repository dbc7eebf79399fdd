"""What is wrong with a draft, and where, so that the editor can mark it on the boards."""

from collections.abc import Collection, Iterator
from itertools import combinations
from typing import Literal

from msgspec import Struct

from clew.enigma.boards.board import COLUMNS, FEWEST_IN_PLAY, Board, BoardSet, doors
from clew.enigma.boards.distances import steps_to
from clew.enigma.classic.dealing import player_counts
from clew.enigma.editor.drafts import blank_squares
from clew.grid import Square, neighbours


class Fault(Struct, frozen=True):
    """Something to mend, on some boards by their indexes."""

    code: Literal["blank", "door-mid-track", "doors-joined", "too-few", "same-boards", "cannot-be-won"]
    boards: tuple[int, ...]
    squares: tuple[Square, ...] = ()


class Findings(Struct, frozen=True):
    """How a draft stands. Squares are looked at only once every board meets E1 to E3."""

    faults: list[Fault]
    players: list[int]  #: The numbers of players who can have a classic game on it.
    #: The squares with no way to the top door, even with every board in play.
    hopeless: list[Square] = []
    #: By board: the other squares that have none when it is in play with some two others.
    risky: list[list[Square]] = []


def examine(draft: BoardSet) -> Findings:
    """All that is wrong with a draft."""
    boards, rows = draft.boards, draft.rows
    faults = [fault for index, board in enumerate(boards) for fault in _layout_faults(board, index, rows)]
    if len(boards) < FEWEST_IN_PLAY:
        faults.append(Fault("too-few", ()))
    if faults:
        return Findings(faults, [])
    indexes, grid = range(len(boards)), neighbours(COLUMNS, rows)
    cut_off = {three: _cut_off(draft, three) for three in combinations(indexes, FEWEST_IN_PLAY)}
    hopeless = _cut_off(draft, indexes)
    bottom, _ = doors(rows)
    pairs = combinations(indexes, 2)
    faults += [Fault("same-boards", (a, b)) for a, b in pairs if boards[a].layout == boards[b].layout]
    if bottom in hopeless:
        faults.append(Fault("cannot-be-won", tuple(indexes)))
    else:
        faults += [Fault("cannot-be-won", three) for three in cut_off if bottom in cut_off[three]]
    risky = [
        {square for three in cut_off if index in three for square in cut_off[three]} - hopeless
        for index in indexes
    ]
    in_order = [[square for square in grid if square in squares] for squares in (hopeless, *risky)]
    return Findings(faults, player_counts(draft), in_order[0], in_order[1:])


def _layout_faults(board: Board, index: int, rows: int) -> Iterator[Fault]:
    bottom, top = doors(rows)
    for door in bottom, top:
        if door in board.track_at.get(door, ())[1:-1]:
            yield Fault("door-mid-track", (index,), (door,))
    if top in board.track_at.get(bottom, ()):
        yield Fault("doors-joined", (index,), (bottom, top))
    if blank := blank_squares(board, rows):
        yield Fault("blank", (index,), tuple(blank))


def _cut_off(draft: BoardSet, indexes: Collection[int]) -> set[Square]:
    reached = steps_to(doors(draft.rows)[1], frozenset(draft.boards[index] for index in indexes))
    return neighbours(COLUMNS, draft.rows).keys() - reached.keys()
