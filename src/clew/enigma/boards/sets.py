"""Sets of boards: those that come with Clew, and those that a host brings."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import combinations
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from clew.enigma.boards.board import (
    BOARDS_IN_A_SET,
    STANDARD_ROWS,
    Board,
    BoardSet,
    Track,
    can_be_won,
    check_boards,
    doors,
)
from clew.errors import IllegalError, MalformedError
from clew.parsing import parse_file
from clew.text import decode, one_line

SET_FORMAT = 1
LARGEST_SET = 200_000


class Problem(Struct, frozen=True):
    """A reason why a table cannot play a set."""

    code: Literal["count", "layout", "same-boards", "cannot-be-won"]
    message: str


@cache
def shipped_set(rows: int = STANDARD_ROWS) -> BoardSet:
    """Clew's own set for a number of rows."""
    check_boards((), rows)
    return read_set((files("clew.enigma.boards") / "shipped" / f"rows-{rows}.json").read_bytes())


def read_set(data: bytes) -> BoardSet:
    """The set in a board file, with its names and squares tidily spelt. `check_set` holds it to the rules."""
    if len(data) > LARGEST_SET:
        raise MalformedError(f"A board file can be at most {LARGEST_SET // 1000} KB.")
    found = parse_file(decode(data), BoardSet, SET_FORMAT, "boards.unreadable", "boards.other-format")
    tidy = (
        replace(board, name=one_line(board.name), tracks=tuple(map(" ".join, board.lines)))
        for board in found.boards
    )
    return replace(found, boards=tuple(tidy))


def read_laid_out_set(data: bytes) -> BoardSet:
    """The set in a board file, if each of its boards meets E1 to E3."""
    board_set = read_set(data)
    check_boards(board_set.boards, board_set.rows)
    return board_set


def read_playable_set(data: bytes) -> BoardSet:
    """The set in a board file, if a table can play it."""
    check_set(board_set := read_set(data))
    return board_set


def check_set(board_set: BoardSet) -> None:
    """Raises an error that names the first fault, unless a table can play the set. It need not be fair."""
    for problem in problems(board_set):
        raise IllegalError(problem.message)


def problems(board_set: BoardSet) -> Iterator[Problem]:
    """Why a table cannot play a set (E1 to E4). A misspelt square raises `MalformedError`.

    Boards are compared and tried in threes only if there are six, and all are well laid out.
    """
    boards, rows = board_set.boards, board_set.rows
    try:
        check_boards(boards, rows)
    except IllegalError as error:
        yield Problem("layout", str(error))
        well_laid_out = False
    else:
        well_laid_out = True
    if len(boards) != BOARDS_IN_A_SET:
        yield Problem("count", f"A set has {BOARDS_IN_A_SET} boards, not {len(boards)} (E4).")
    elif well_laid_out:
        yield from _twins(boards)
        yield from _lost_causes(boards, rows)


def _twins(boards: tuple[Board, ...]) -> Iterator[Problem]:
    first_with: dict[frozenset[Track], int] = {}
    for index, board in enumerate(boards):
        first = first_with.setdefault(frozenset(min(track, track[::-1]) for track in board.lines), index)
        if first != index:
            yield Problem(
                "same-boards",
                f"{_named(boards, first, index)} have the same tracks, and a set's boards all differ (E4).",
            )


def _lost_causes(boards: tuple[Board, ...], rows: int) -> Iterator[Problem]:
    bottom, top = doors(rows)
    for three in combinations(range(len(boards)), 3):
        if not can_be_won([boards[index] for index in three], rows):
            yield Problem(
                "cannot-be-won",
                f"{_named(boards, *three)} cannot be won: no swaps among them lead from {bottom} to {top}.",
            )


def _named(boards: tuple[Board, ...], *indexes: int) -> str:
    *rest, last = (
        f"{index} ({boards[index].name})" if boards[index].name else str(index) for index in indexes
    )
    return f"Boards {', '.join(rest)} and {last}"
