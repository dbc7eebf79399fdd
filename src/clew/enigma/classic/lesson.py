"""The guided first game: the real rules, on boards where one roll and one swap lead most of the way out."""

from itertools import groupby

from msgspec.structs import replace

from clew.enigma.boards.board import ROWS, Board
from clew.enigma.boards.sets import shipped_set
from clew.enigma.classic.rules import Setup

#: The tracks laid over the learner's board, the bot's and the spare. Only the bot's leads out.
_LAID = (
    ("A7 B7 C7", "G7 G8"),
    ("A7 A8 A9", "B7 C7 D7 D6 E6 F6 F7 G7"),
    ("A7 A6 A5", "B7 C7 C8 D8", "G7 G6"),
)


def lesson_setup() -> Setup:
    """A game of two in which seat 0 learns."""
    shortest = shipped_set(ROWS[0])
    return Setup(players=2, rows=shortest.rows, boards=tuple(map(_overlaid, shortest.boards, _LAID)))


def _overlaid(board: Board, laid: tuple[str, ...]) -> Board:
    taken = set(" ".join(laid).split())
    pieces = (piece for track in board.lines for piece in groupby(track, taken.__contains__))
    return replace(board, tracks=(*laid, *(" ".join(squares) for under, squares in pieces if not under)))
