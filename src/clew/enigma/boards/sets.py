"""Loads sets of boards, Clew's own or from a file, and checks that a table can play them."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from itertools import combinations
from typing import Any, Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from clew.enigma.boards.board import (
    BOARDS_IN_A_SET,
    FEWEST_IN_PLAY,
    STANDARD_ROWS,
    Board,
    BoardSet,
    Track,
    can_be_won,
    check_boards,
    check_rows,
    doors,
)
from clew.errors import IllegalError, MalformedError
from clew.i18n import Message, message, say
from clew.parsing import parse_file
from clew.text import decode, one_line

SET_FORMAT = 1
LARGEST_SET = 200_000


class Problem(Struct, frozen=True):
    """A reason why a table cannot play a set."""

    code: Literal["count", "layout", "same-boards", "cannot-be-won"]
    params: dict[str, Any]  #: The arguments of its message.

    @property
    def key(self) -> str:
        """The catalogue key of its message."""
        return f"boards.problem.{self.code}"

    @property
    def message(self) -> str:
        """The problem in English."""
        return say(self.key, **self.params)


@cache
def shipped_set(rows: int = STANDARD_ROWS) -> BoardSet:
    """Clew's own set for a number of rows.

    Each file is the output of ``clew boards new --rows R --seed S --effort E --json``. The seed was 3 for 10
    rows, 4 for 15, 2 for 19 and otherwise 1. The effort was 50 for 9, 13 and 17 rows, and otherwise 15.
    """
    check_rows(rows)
    file = files("clew.enigma.boards") / "shipped" / f"rows-{rows}.json"
    return msgspec.json.decode(file.read_bytes(), type=BoardSet)


def read_set(data: bytes) -> BoardSet:
    """Parses a board file and normalises its names and squares. `check_set` checks it against the rules."""
    if len(data) > LARGEST_SET:
        raise MalformedError("boards.too-large", kilobytes=LARGEST_SET // 1000)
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
    """Raises an error that names the first fault, unless some table can play the set. It need not be fair.

    A full set must suit every table. One of three to five boards need only be won with all of them in play.
    """
    check_boards(board_set.boards, board_set.rows)  # Its errors have more exact codes than "layout".
    is_full = len(board_set.boards) >= BOARDS_IN_A_SET
    for problem in problems(board_set) if is_full else _problems_of_a_short_set(board_set):
        raise IllegalError(problem.key, **problem.params)


def problems(board_set: BoardSet) -> Iterator[Problem]:
    """Why a set does not suit every table (E1 to E4). A misspelt square raises `MalformedError`.

    Boards are compared and tried in threes only if there are six, and all are well laid out.
    """
    boards, rows = board_set.boards, board_set.rows
    try:
        check_boards(boards, rows)
    except IllegalError as error:
        yield Problem("layout", {"cause": error.message})
        well_laid_out = False
    else:
        well_laid_out = True
    if len(boards) != BOARDS_IN_A_SET:
        yield Problem("count", {"wanted": BOARDS_IN_A_SET, "boards": len(boards)})
    elif well_laid_out:
        yield from _duplicate_boards(boards)
        yield from unwinnable_choices(boards, rows, FEWEST_IN_PLAY)


def _problems_of_a_short_set(board_set: BoardSet) -> Iterator[Problem]:
    boards = board_set.boards
    if len(boards) < FEWEST_IN_PLAY:
        yield Problem("count", {"wanted": FEWEST_IN_PLAY, "boards": len(boards)})
    else:
        yield from _duplicate_boards(boards)
        yield from unwinnable_choices(boards, board_set.rows, len(boards))


def _duplicate_boards(boards: tuple[Board, ...]) -> Iterator[Problem]:
    first_with: dict[frozenset[Track], int] = {}
    for index, board in enumerate(boards):
        first = first_with.setdefault(board.layout, index)
        if first != index:
            yield Problem("same-boards", {"boards": _list_items(boards, first, index)})


def unwinnable_choices(boards: tuple[Board, ...], rows: int, count: int) -> Iterator[Problem]:
    """A problem for each choice of so many well laid out boards that cannot be won."""
    bottom, top = doors(rows)
    for choice in combinations(range(len(boards)), count):
        if not can_be_won([boards[index] for index in choice], rows):
            names = _list_items(boards, *choice)
            yield Problem("cannot-be-won", {"boards": names, "bottom": bottom, "top": top})


def _list_items(boards: tuple[Board, ...], *indexes: int) -> list[Message | int]:
    """Some boards as a message lists them: each by its index, and by its name if it has one."""
    return [
        message("boards.label.in-list", index=index, name=boards[index].name) if boards[index].name else index
        for index in indexes
    ]
