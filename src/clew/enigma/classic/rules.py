"""The rules of Enigma (E5 to E16 and B1)."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any, Literal, NoReturn, Self, TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from clew.enigma.boards.board import STANDARD_ROWS, Board, Track, check_boards, doors
from clew.enigma.boards.movement import FACES, OUT, landings
from clew.errors import IllegalError, MalformedError
from clew.game import Choices, Event, Outcome
from clew.grid import Square, is_square
from clew.i18n import Message, OneOf, excerpt, message

PLAYERS = range(2, 13)

#: Where a turn stands. "choose": roll or ask. "riddle": it is being solved. "swap": it was solved.
#: "roll": the roll that follows a swap. "move": the die is cast.
Stage: TypeAlias = Literal["choose", "riddle", "swap", "roll", "move"]


def boards_in_play(players: int) -> int:
    """How many boards a game uses, the spare included (E5, E6)."""
    return 3 if players == 2 else group_of(players - 1, players) + 1


def group_of(seat: int, players: int) -> int:
    """The index of the board that a seat starts on. From seven players up, two seats share each (E6)."""
    return seat // 2 if players > 6 else seat


class Setup(Struct, frozen=True, kw_only=True):
    """How a game begins. The boards are in the order of those who start on them, with the spare last."""

    players: int
    first: int = 0
    rows: int = STANDARD_ROWS
    boards: tuple[Board, ...]


class Position(Struct, frozen=True, gc=False):
    """A game of Enigma at one moment. The tuples are by seat."""

    began: Setup
    squares: tuple[Square, ...]
    holds: tuple[int, ...]  #: The index of each seat's board.
    goals: tuple[Square, ...]  #: The square at the door that each seat heads for.
    turn: int
    stage: Stage = "choose"
    clued: bool = False
    roll: int = 0
    turns_ended: int = 0
    outcome: Outcome | None = None
    rolled: Choices | None = None  #: The moves, kept from the roll. A position rebuilt from a view has none.

    @classmethod
    def start(cls, setup: Setup) -> Self:
        """The first position. Raises `IllegalError` for a setup that breaks E1 to E7."""
        players = setup.players
        if players not in PLAYERS:
            raise IllegalError("enigma.player-count", least=PLAYERS[0], most=PLAYERS[-1], players=players)
        if setup.first not in range(players):
            raise IllegalError("enigma.no-such-first-seat", seat=setup.first)
        if len(setup.boards) != boards_in_play(players):
            raise IllegalError(
                "enigma.board-count",
                players=players,
                wanted=boards_in_play(players),
                boards=len(setup.boards),
            )
        check_boards(setup.boards, setup.rows)
        bottom, top = doors(setup.rows)
        far_end = [players > 6 and seat % 2 == 1 for seat in range(players)]
        return cls(
            setup,
            squares=tuple(top if far else bottom for far in far_end),
            holds=tuple(group_of(seat, players) for seat in range(players)),
            goals=tuple(bottom if far else top for far in far_end),
            turn=setup.first,
        )

    @property
    def turns(self) -> tuple[int, ...]:
        """How many turns each seat has begun."""
        players = len(self.squares)
        rounds, extra = divmod(self.turns_ended + (self.stage != "choose"), players)
        return tuple([rounds + ((seat - self.began.first) % players < extra) for seat in range(players)])

    def partner(self, seat: int) -> int | None:
        """Who shares a seat's board, if anyone (E6)."""
        players = len(self.squares)
        return seat ^ 1 if players > 6 and seat ^ 1 < players else None

    def moves(self) -> list[Square]:
        """Where the roll may take the player whose turn it is."""
        return [str(event.value) for event in self._moves(self.roll).events if event.verb == "move"]

    def blocked(self) -> bool:
        """Whether a partner stands on a square to which the roll would otherwise lead (E10)."""
        seat = self.turn
        if self.stage != "move" or self.outcome or (partner := self.partner(seat)) is None:
            return False
        square = self.squares[seat]
        track = self.began.boards[self.holds[seat]].track_at[square]
        return self.squares[partner] in landings(track, square, self.roll, self.goals[seat])

    def legal(self) -> tuple[Event, ...]:
        """Every event that could come next."""
        return self.choices().events

    def choices(self) -> Choices:
        """What could come next."""
        if self.outcome:
            return Choices()
        if self.stage == "move":
            return self.rolled or self._moves(self.roll)
        if self.stage == "swap":
            return _swaps(self.turn, self.holds[self.turn], len(self.began.boards))
        return _rolls_or_verdicts(self.turn, self.stage, self.clued)

    def apply(self, event: Event) -> Self:
        """The position after an event."""
        value: Any
        seat, verb, value = event
        if event not in self.choices().events and not self._may_resign(event):
            self._refuse(event)
        match verb:
            case "roll":
                return replace(self, stage="move", roll=value, rolled=self._moves(value))
            case "move" if value == OUT:
                return replace(
                    self, squares=_with_square(self.squares, seat, OUT), outcome=Outcome((seat,), "out")
                )
            case "move":
                return self._next_turn(_with_square(self.squares, seat, value), self.holds)
            case "ask":
                return replace(self, stage="riddle")
            case "clue":
                return replace(self, clued=True)
            case "right":
                return replace(self, stage="swap")
            case "swap" | "keep":
                holds = (
                    self.holds if value is None else _swap_boards(self.holds, self.holds[seat], int(value))
                )
                if self.clued:
                    return self._next_turn(self.squares, holds)
                return replace(self, holds=holds, stage="roll")
            case "resign":
                return replace(self, outcome=Outcome((1 - seat,), "resigned"))
            case _:  # "stay" and "wrong"
                return self._next_turn(self.squares, self.holds)

    def setup(self) -> dict[str, Any]:
        """How the game began, as a record keeps it."""
        return dict(msgspec.to_builtins(self.began))

    def standings(self) -> list[dict[str, Any]]:
        """Each seat's square and board."""
        return [{"square": at, "board": held} for at, held in zip(self.squares, self.holds, strict=True)]

    def why_illegal(self, event: Event) -> Message:
        """The rule that an illegal event breaks. Its value may be anything that a player sent."""
        seat, verb, value = event
        if self.outcome:
            return message("game.over")
        if seat not in range(len(self.squares)):
            return message("enigma.no-such-seat", seat=seat)
        if verb == "resign":
            return message("game.may-not-resign")
        if seat != self.turn:
            return message("enigma.not-your-turn")
        match self.stage, verb:
            case "choose" | "roll", "roll":
                return message("enigma.no-such-face", face=excerpt(value))
            case "move", "move" | "stay":
                return self._why_move_is_illegal(value)
            case "riddle", "clue":
                return message("enigma.one-clue")
            case "swap", "swap" if value == self.holds[seat]:
                return message("enigma.own-board")
            case "swap", "swap":
                return message("enigma.no-such-board", board=excerpt(value))
        return _WRONG_STAGE[self.stage]

    def _moves(self, roll: int) -> Choices:
        seat = self.turn
        square, partner = self.squares[seat], self.partner(seat)
        track = self.began.boards[self.holds[seat]].track_at[square]
        barred = None if partner is None else self.squares[partner]
        return _moves(seat, track, square, roll, self.goals[seat], barred)

    def _next_turn(self, squares: tuple[Square, ...], holds: tuple[int, ...]) -> Self:
        turn = (self.turn + 1) % len(squares)
        return type(self)(self.began, squares, holds, self.goals, turn, turns_ended=self.turns_ended + 1)

    def _may_resign(self, event: Event) -> bool:
        return (
            not self.outcome
            and len(self.squares) == 2
            and event in ((0, "resign", None), (1, "resign", None))
        )

    def _refuse(self, event: Event) -> NoReturn:
        if not _well_formed(event):
            raise MalformedError("enigma.not-an-event", text=excerpt(event))
        raise IllegalError.of(self.why_illegal(event))

    def _why_move_is_illegal(self, target: object) -> Message:
        partner, square = self.partner(self.turn), self.squares[self.turn]
        ends = [message("enigma.moves.out") if end == OUT else end for end in self.moves()]
        if ends:
            moves = message("enigma.moves.some", roll=self.roll, square=square, ends=OneOf(ends))
        else:
            moves = message("enigma.moves.none", roll=self.roll, square=square)
        if ends and target in (None, square):
            return message("enigma.must-move", moves=moves)
        if target == OUT:
            return message("enigma.cannot-go-out", moves=moves)
        if partner is not None and target == self.squares[partner]:
            return message("enigma.partners-square", moves=moves)
        return message("enigma.out-of-reach", moves=moves)


#: For each stage, the refusal of an event that belongs to another.
_WRONG_STAGE: dict[Stage, Message] = {
    "choose": message("enigma.roll-or-ask-first"),
    "riddle": message("enigma.riddle-first"),
    "swap": message("enigma.swap-first"),
    "roll": message("enigma.roll-first"),
    "move": message("enigma.move-first"),
}


def _well_formed(event: Event) -> bool:
    match event.verb, event.value:
        case ("roll" | "swap", int()) | (
            "stay" | "ask" | "clue" | "right" | "wrong" | "keep" | "resign",
            None,
        ):
            return True
        case "move", str(square):
            return square == OUT or is_square(square)
    return False


@cache
def _rolls_or_verdicts(seat: int, stage: Stage, clued: bool) -> Choices:
    """The choices in the stages that do not depend on the boards."""
    if stage == "riddle":
        return Choices.of(Event(seat, verb) for verb in ("right", "wrong", *(() if clued else ("clue",))))
    rolls = [Event(seat, "roll", face) for face in FACES]
    return Choices.of([*rolls, Event(seat, "ask")] if stage == "choose" else rolls)


@lru_cache(maxsize=16_384)
def _moves(
    seat: int, track: Track, square: Square, roll: int, door: Square, barred: Square | None
) -> Choices:
    """The moves that a roll allows. None may end on `barred`, and with none left the piece stays (E10)."""
    moves = [Event(seat, "move", end) for end in landings(track, square, roll, door) if end != barred]
    return Choices.of(moves or [Event(seat, "stay")])


@cache
def _swaps(seat: int, own: int, boards: int) -> Choices:
    swaps = [Event(seat, "swap", board) for board in range(boards) if board != own]
    return Choices.of([*swaps, Event(seat, "keep")])


def _swap_boards(holds: Sequence[int], one: int, other: int) -> tuple[int, ...]:
    """Each seat's board after two boards are swapped. Partners change board together (E15, E16)."""
    return tuple([other if board == one else one if board == other else board for board in holds])


def _with_square(squares: tuple[Square, ...], seat: int, square: Any) -> tuple[Square, ...]:
    changed = list(squares)
    changed[seat] = square
    return tuple(changed)
