"""Boards: a grid cut into tracks, with a door at each end (E1 to E4)."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from clew.errors import IllegalError, MalformedError
from clew.grid import Square, is_square, neighbours, square_at

COLUMNS = 13
ROWS = range(7, 20)
STANDARD_ROWS = 13
BOARDS_IN_A_SET = 6

Track: TypeAlias = tuple[Square, ...]


def doors(rows: int) -> tuple[Square, Square]:
    """The squares at the bottom door and at the top door.

    >>> doors(13)
    ('A7', 'M7')
    """
    return square_at(0, COLUMNS // 2), square_at(rows - 1, COLUMNS // 2)


class Board(Struct, frozen=True, dict=True, omit_defaults=True, kw_only=True):
    """A board as a board file holds it. Each track is its squares from end to end: ``"A7 B7 B6"``."""

    name: Annotated[str, Meta(max_length=100)] = ""
    colour: Annotated[str, Meta(pattern="^#[0-9a-fA-F]{6}$")] | None = None
    tracks: tuple[str, ...]

    @cached_property
    def lines(self) -> tuple[Track, ...]:
        """Each track as a tuple of squares."""
        return tuple(tuple(track.upper().split()) for track in self.tracks)

    @cached_property
    def track_at(self) -> Mapping[Square, Track]:
        """The track that each square lies on."""
        return {square: track for track in self.lines for square in track}

    def _repr_svg_(self) -> str:
        from clew.enigma.boards.write_svg import picture

        return picture([self])


class BoardSet(Struct, frozen=True, kw_only=True):
    """A board file: six boards with the same number of rows."""

    format: Literal[1] = 1
    rows: int
    boards: tuple[Board, ...]

    def _repr_svg_(self) -> str:
        from clew.enigma.boards.write_svg import picture

        return picture(self.boards)


def check_boards(boards: Sequence[Board], rows: int) -> None:
    """Raises an error that names the board and the square at fault, unless all meet E1 to E3."""
    if rows not in ROWS:
        raise IllegalError(f"A board has {ROWS[0]} to {ROWS[-1]} rows, not {rows} (E1).")
    for index, board in enumerate(boards):
        label = f"Board {index} ({board.name})" if board.name else f"Board {index}"
        _check_board(board, rows, label)


@lru_cache(maxsize=64)  # Most games begin with the same few boards.
def _check_board(board: Board, rows: int, label: str) -> None:
    for name in board.track_at:
        if not is_square(name):
            raise MalformedError(f"{label}: {name[:20]!r} is not the name of a square.")
    if fault := _track_fault(board, rows) or _door_fault(board, rows):
        raise IllegalError(f"{label}: {fault}.")


def _track_fault(board: Board, rows: int) -> str | None:
    grid = neighbours(COLUMNS, rows)
    covered: set[Square] = set()
    for track in board.lines:
        if not track:
            return "a track has no squares (E2)"
        for square in track:
            if square not in grid:
                return f"{square} is off a board of {rows} rows and {COLUMNS} columns (E1)"
            if square in covered:
                return f"{square} is listed twice, and a square lies on exactly one track (E2)"
            covered.add(square)
        for one, other in pairwise(track):
            if other not in grid[one].values():
                return f"a track jumps from {one} to {other}, which are not neighbours (E2)"
    return next((f"{square} is on no track (E2)" for square in grid if square not in covered), None)


def _door_fault(board: Board, rows: int) -> str | None:
    bottom, top = doors(rows)
    for door in bottom, top:
        track = board.track_at[door]
        if door not in (track[0], track[-1]):
            return f"{door} is at a door, so it must be an end of its track (E3)"
    if top in board.track_at[bottom]:
        return f"one track runs from {bottom} to {top}, and no board has a way out on its own (E3)"
    return None


def can_be_won(boards: Iterable[Board], rows: int) -> bool:
    """Whether swapping among these boards leads from one door to the other.

    A roll of 1 goes either way along a track. So this holds from both ends or from neither, and whoever sets
    out on such boards can never reach a square from which the door is out of reach.
    """
    tracks = [board.track_at for board in boards]
    bottom, top = doors(rows)
    reached, waiting = {bottom}, [bottom]
    while waiting and top not in reached:
        square = waiting.pop()
        for track_at in tracks:
            onward = [other for other in track_at[square] if other not in reached]
            reached.update(onward)
            waiting += onward
    return top in reached
