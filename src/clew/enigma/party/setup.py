"""How a party of Enigma begins, as a record keeps it."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from clew.enigma.boards.board import BOARDS_IN_A_SET, COLUMNS, STANDARD_ROWS, Board, check_boards, doors
from clew.errors import IllegalError
from clew.grid import Square, locate, square_at
from clew.party import check_players

USUAL_ROUNDS = 30


class Setup(Struct, frozen=True, kw_only=True):
    """The boards are dealt round the seats in this order (P4)."""

    mode: Literal["party"] = "party"
    players: int
    rows: int = STANDARD_ROWS
    boards: tuple[Board, ...]
    rounds: int = USUAL_ROUNDS
    play_on: bool = False
    #: For each row from A, a digit a square: the board that is worst there. Worked out if missing.
    worst: tuple[str, ...] = ()

    def checked(self) -> "Setup":
        """The setup with `worst` filled in. Raises `IllegalError` if it breaks a rule."""
        check_players(self.players)
        if len(self.boards) != BOARDS_IN_A_SET:
            raise IllegalError("enigma.party.six-boards", boards=len(self.boards))
        if self.rounds < 1:
            raise IllegalError("enigma.party.no-rounds")
        check_boards(self.boards, self.rows)
        if not self.worst:
            return replace(self, worst=self._worst_boards())
        digits = set(map(str, range(BOARDS_IN_A_SET)))
        if len(self.worst) != self.rows or any(
            len(row) != COLUMNS or not digits >= set(row) for row in self.worst
        ):
            raise IllegalError("enigma.party.bad-worst", rows=self.rows, columns=COLUMNS)
        return self

    def worst_board(self, square: Square) -> int:
        """The board from which a piece on a square expects the most turns (P7)."""
        row, column = locate(square)
        return int(self.worst[row][column])

    def _worst_boards(self) -> tuple[str, ...]:
        from clew.enigma.boards.expected_turns import expected_turns  # NumPy is slow to import.

        rolling = expected_turns(self.boards, self.rows, doors(self.rows)[1]).rolling

        def worst(square: Square) -> int:
            return max(range(len(rolling)), key=lambda board: round(rolling[board][square], 6))

        return tuple(
            "".join(str(worst(square_at(row, column))) for column in range(COLUMNS))
            for row in range(self.rows)
        )
