"""Fills the blank squares of a draft with random tracks, and leaves the drawn ones as they are."""

from collections.abc import Collection
from functools import cache
from itertools import combinations
from random import Random

from msgspec.structs import replace

from clew.enigma.boards.board import COLUMNS, FEWEST_IN_PLAY, Board, BoardSet, doors
from clew.enigma.boards.distances import steps_to
from clew.enigma.boards.random_tracks import tracks_between
from clew.enigma.classic.dealing import player_counts
from clew.enigma.editor.drafts import blank_squares

_MOST_REFILLS = 30
#: So many refills are tried for fairness. Each is measured, which takes far longer than filling.
_FAIRER_REFILLS = 16


def fill(rng: Random, draft: BoardSet, indexes: Collection[int]) -> BoardSet:
    """The draft with those boards filled. Each meets E1 to E3, unless its drawn tracks break E3.

    Boards are filled again to leave fewer squares from which nobody can win, and then to be fairer.
    """
    rows, boards = draft.rows, list(draft.boards)
    unfinished = [at for at, board in enumerate(boards) if at in indexes and blank_squares(board, rows)]
    if not unfinished:
        return draft
    for index in unfinished:
        boards[index] = _filled(rng, draft.boards[index], rows)

    def refilled(board_set: BoardSet) -> BoardSet:
        index, changed = rng.choice(unfinished), list(board_set.boards)
        changed[index] = _filled(rng, draft.boards[index], rows)
        return replace(draft, boards=tuple(changed))

    best = replace(draft, boards=tuple(boards))
    flaws, unfairness = cache(_flaws), cache(_unfairness)
    for _ in range(_MOST_REFILLS):
        if not any(flaws(best)):
            break
        best = min(refilled(best), best, key=flaws)
    if not any(flaws(best)) and player_counts(best):
        for _ in range(_FAIRER_REFILLS):
            if not any(flaws(tried := refilled(best))):
                best = min(best, tried, key=unfairness)
    return best


def _unfairness(board_set: BoardSet) -> float:
    from clew.enigma.boards.fairness import measure  # The server itself never imports NumPy.
    from clew.enigma.boards.generator import unfairness

    return unfairness(measure(board_set))


def _filled(rng: Random, board: Board, rows: int) -> Board:
    added = tracks_between(rng, blank_squares(board, rows), rows)
    return replace(board, tracks=(*board.tracks, *map(" ".join, added)))


def _flaws(board_set: BoardSet) -> tuple[int, int, int]:
    """Among the full boards, worst first: copies, threes that cannot be won, and squares that are cut off."""
    rows = board_set.rows
    full = [board for board in board_set.boards if not blank_squares(board, rows)]
    bottom, top = doors(rows)
    reached = [steps_to(top, frozenset(three)) for three in combinations(full, FEWEST_IN_PLAY)]
    return (
        len(full) - len({board.layout for board in full}),
        sum(bottom not in squares for squares in reached),
        sum(rows * COLUMNS - len(squares) for squares in reached),
    )
