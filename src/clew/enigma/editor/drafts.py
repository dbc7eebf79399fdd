"""Sets that are still being drawn. A draft's tracks are sound, but need not cover a board or meet E3."""

from msgspec.structs import replace

from clew.enigma.boards.board import BOARDS_IN_A_SET, COLUMNS, Board, BoardSet, check_rows
from clew.enigma.boards.sets import read_set
from clew.errors import IllegalError
from clew.grid import Square, neighbours
from clew.text import one_line


def as_draft(board_set: BoardSet) -> BoardSet:
    """The set with its tracks cut wherever they jump, leave the board or come to a square a second time."""
    rows, boards = board_set.rows, board_set.boards
    check_rows(rows)
    if not 1 <= len(boards) <= BOARDS_IN_A_SET:
        raise IllegalError("boards.problem.count", wanted=BOARDS_IN_A_SET, boards=len(boards))
    return replace(board_set, boards=tuple(_with_sound_tracks(board, rows) for board in boards))


def read_draft(data: bytes) -> tuple[BoardSet, list[int]]:
    """A board file as a draft, and the indexes of the boards whose tracks had to be cut."""
    written = read_set(data)
    draft = as_draft(written)
    return draft, [index for index, board in enumerate(draft.boards) if board != written.boards[index]]


def blank_squares(board: Board, rows: int) -> list[Square]:
    """The squares that are on no track yet."""
    return [square for square in neighbours(COLUMNS, rows) if square not in board.track_at]


def _with_sound_tracks(board: Board, rows: int) -> Board:
    free = dict(neighbours(COLUMNS, rows))
    tracks: list[list[Square]] = []
    for line in board.lines:
        last = None
        for square in line:
            if square not in free:
                last = None
                continue
            if last not in free.pop(square).values():
                tracks.append([])
            tracks[-1].append(last := square)
    return replace(board, name=one_line(board.name), tracks=tuple(map(" ".join, tracks)))
