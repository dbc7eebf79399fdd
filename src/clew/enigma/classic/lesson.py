"""The setup of Enigma's tutorial: boards on which one roll and one swap lead most of the way out."""

from itertools import groupby

from msgspec.structs import replace

from clew.enigma.boards.board import ROWS, Board
from clew.enigma.boards.sets import shipped_set
from clew.enigma.classic.rules import Setup

#: The tracks laid over the learner's board, the bot's and the spare. Only the bot's leads out.
_LESSON_TRACKS = (
    ("A7 B7 C7", "G7 G8"),
    ("A7 A8 A9", "B7 C7 D7 D6 E6 F6 F7 G7"),
    ("A7 A6 A5", "B7 C7 C8 D8", "G7 G6"),
)


def lesson_setup() -> Setup:
    """A game of two in which seat 0 learns."""
    shortest = shipped_set(ROWS[0])
    return Setup(
        players=2, rows=shortest.rows, boards=tuple(map(_with_tracks, shortest.boards, _LESSON_TRACKS))
    )


def _with_tracks(board: Board, tracks: tuple[str, ...]) -> Board:
    """A board with these tracks added, and its own tracks cut where they cross them."""
    taken = set(" ".join(tracks).split())
    pieces = (piece for track in board.lines for piece in groupby(track, taken.__contains__))
    return replace(board, tracks=(*tracks, *(" ".join(squares) for under, squares in pieces if not under)))
