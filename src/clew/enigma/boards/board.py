"""Boards: a grid cut into tracks, with a door at each end (E1 to E4)."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from clew.enigma.boards.write_svg import boards_svg
from clew.errors import IllegalError, MalformedError
from clew.grid import Square, is_square, locate, neighbours, square_at
from clew.i18n import Message, excerpt, message

COLUMNS = 13
ROWS = range(7, 20)
STANDARD_ROWS = 13
BOARDS_IN_A_SET = 6
FEWEST_IN_PLAY = 3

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

    @property
    def layout(self) -> frozenset[Track]:
        """Its tracks, whatever their order and whichever end each is written from."""
        return frozenset(min(track, track[::-1]) for track in self.lines)

    def _repr_svg_(self) -> str:
        return _as_svg([self])


class BoardSet(Struct, frozen=True, kw_only=True):
    """A board file: boards with the same number of rows. A full set has six."""

    format: Literal[1] = 1
    rows: int
    boards: tuple[Board, ...]

    def _repr_svg_(self) -> str:
        return _as_svg(self.boards)


def _as_svg(boards: Sequence[Board]) -> str:
    rows = 1 + max((locate(square)[0] for board in boards for square in board.track_at), default=0)
    return boards_svg(boards, COLUMNS, rows, doors(rows))


def check_rows(rows: int) -> None:
    """Raises `IllegalError` for a number of rows that E1 does not allow."""
    if rows not in ROWS:
        raise IllegalError("boards.rows", least=ROWS[0], most=ROWS[-1], rows=rows)


def check_boards(boards: Sequence[Board], rows: int) -> None:
    """Raises an error that names the board and the square at fault, unless all meet E1 to E3."""
    check_rows(rows)
    for index, board in enumerate(boards):
        _check_board(board, rows, index)


def _label(board: Board, index: int) -> Message:
    """How a message refers to a board: by its index, and by its name if it has one."""
    if board.name:
        return message("boards.label.named", index=index, name=board.name)
    return message("boards.label.unnamed", index=index)


@lru_cache(maxsize=64)  # Most games begin with the same few boards.
def _check_board(board: Board, rows: int, index: int) -> None:
    label = _label(board, index)
    for name in board.track_at:
        if not is_square(name):
            raise MalformedError("boards.not-a-square", board=label, text=excerpt(name, 20))
    _check_tracks(board, rows, label)
    _check_doors(board, rows, label)


def _check_tracks(board: Board, rows: int, label: Message) -> None:
    grid = neighbours(COLUMNS, rows)
    covered: set[Square] = set()
    for track in board.lines:
        if not track:
            raise IllegalError("boards.empty-track", board=label)
        for square in track:
            if square not in grid:
                raise IllegalError("boards.off-board", board=label, square=square, rows=rows, columns=COLUMNS)
            if square in covered:
                raise IllegalError("boards.square-twice", board=label, square=square)
            covered.add(square)
        for one, other in pairwise(track):
            if other not in grid[one].values():
                raise IllegalError("boards.track-jumps", board=label, first=one, second=other)
    for square in grid:
        if square not in covered:
            raise IllegalError("boards.square-on-no-track", board=label, square=square)


def _check_doors(board: Board, rows: int, label: Message) -> None:
    bottom, top = doors(rows)
    for door in bottom, top:
        track = board.track_at[door]
        if door not in (track[0], track[-1]):
            raise IllegalError("boards.door-mid-track", board=label, square=door)
    if top in board.track_at[bottom]:
        raise IllegalError("boards.doors-joined", board=label, bottom=bottom, top=top)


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
