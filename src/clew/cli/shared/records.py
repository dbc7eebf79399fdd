"""Reads the game in a file, which is a record or a terminal game's save."""

from clew.errors import IllegalError, MalformedError
from clew.game import Outcome
from clew.games import Record, read_record
from clew.terminal.save import read_entries

#: Every line of a save has this key.
_SIGN_OF_A_SAVE = b'"changes":'


class NoMovesError(IllegalError):
    """A sound save whose game never got as far as a move, and so has no record."""

    def __init__(self, outcome: Outcome | None) -> None:
        super().__init__("terminal.save.no-moves")
        self.outcome = outcome


def read_game(data: bytes) -> Record:
    """The record in a file, or that of a save's latest game, finished or not."""
    try:
        return read_record(data)
    except MalformedError:
        if _SIGN_OF_A_SAVE not in data:
            raise
    from clew.terminal.sitting import Sitting  # It imports Textual, which a record does not need.

    try:
        sitting = Sitting.replaying(read_entries(data))
    except MalformedError as error:
        raise MalformedError("terminal.save.unreadable", problem=error.message) from None
    if (match := sitting.table.match) and match.position is None:
        raise NoMovesError(match.outcome)
    return sitting.record()
