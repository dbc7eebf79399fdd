"""The rules of a party of Enigma (P3 to P10).

Within a stage the seats' events may come in any order. Keeping them secret meanwhile is the referee's job.
"""

from collections.abc import Mapping
from typing import Any, Literal, NamedTuple, Self, TypeAlias

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from clew import party
from clew.enigma.boards.board import doors
from clew.enigma.boards.movement import FACES, OUT, landings
from clew.enigma.party.setup import Setup
from clew.errors import IllegalError, MalformedError
from clew.game import Event, Outcome
from clew.grid import Square, is_square, locate
from clew.i18n import Message, OneOf, excerpt, message

#: "rob" comes between the swaps and the moves. Its events are drawn by lot.
Stage: TypeAlias = Literal["riddle", "swap", "rob", "move"]

#: The host said so, the pack's last card has been asked, or the game's minutes are over.
_WHY_TIME_IS_CALLED = None, "cards", "minutes"

_NO_PART: Mapping[Stage, str] = {
    "riddle": "enigma.party.no-part-in-riddle",
    "swap": "enigma.party.no-part-in-swap",
    "rob": "enigma.party.no-part-in-rob",
    "move": "enigma.party.no-part-in-move",
}
_EXPECTED: Mapping[Stage, str] = {
    "riddle": "enigma.party.expected-riddle",
    "swap": "enigma.party.expected-swap",
    "rob": "enigma.party.expected-rob",
    "move": "enigma.party.expected-move",
}


class Piece(Struct, frozen=True):
    """Where a seat stands, and what else places it (P10)."""

    square: Square
    board: int
    goal: Square
    solved: int = 0  #: Riddles solved without the clue.
    ms: int = 0  #: The time spent on those.
    out_in: int | None = None  #: The round in which it went out.


class Robber(NamedTuple):
    """Someone who changed boards, by how quickly they had answered."""

    ms: int
    seat: int


class Position(Struct, frozen=True):
    """A party of Enigma at one moment."""

    began: Setup
    pieces: tuple[Piece, ...]
    round: int = 1
    stage: Stage = "riddle"
    waiting: frozenset[int] = frozenset()  #: The seats whose part in this stage is still to come.
    clued: frozenset[int] = frozenset()
    right: Mapping[int, int] = {}  #: The milliseconds that each right answer took.
    robbers: tuple[Robber, ...] = ()  #: Those who have yet to rob.
    robbed: frozenset[int] = frozenset()
    rolls: Mapping[int, int] = {}
    outcome: Outcome | None = None

    @classmethod
    def start(cls, setup: Setup) -> Self:
        """The first position. Raises `IllegalError` for a setup that breaks a rule."""
        setup = setup.checked()
        bottom, top = doors(setup.rows)
        pieces = tuple(Piece(bottom, seat % len(setup.boards), top) for seat in range(setup.players))
        return cls(setup, pieces, waiting=frozenset(range(setup.players)))

    @property
    def turns(self) -> tuple[int, ...]:
        """Each seat's rounds so far, or until it went out."""
        return tuple(piece.out_in or self.round for piece in self.pieces)

    @property
    def places(self) -> tuple[int, ...]:
        """Each seat's place as things stand (P10)."""
        return self.outcome.places if self.outcome else party.places_by(list(map(_placing_key, self.pieces)))

    def moves(self, seat: int) -> list[Square]:
        """Where a seat's roll may take it (P8)."""
        piece = self.pieces[seat]
        track = self.began.boards[piece.board].track_at[piece.square]
        return landings(track, piece.square, self.rolls[seat], piece.goal)

    def legal(self) -> tuple[Event, ...]:
        """Every event that could come next. Joining and calling time, like resigning, are never listed."""
        return tuple(event for seat in sorted(self.waiting) for event in self.legal_for(seat))

    def legal_for(self, seat: int) -> tuple[Event, ...]:
        """Every event that could come next from one seat. `right` may also carry its milliseconds."""
        if self.outcome or seat not in self.waiting:
            return ()
        if self.stage == "riddle":
            return tuple(
                Event(seat, verb) for verb in ("right", "wrong", *["clue"] * (seat not in self.clued))
            )
        if self.stage == "swap":
            others = (board for board in range(len(self.began.boards)) if board != self.pieces[seat].board)
            return (*(Event(seat, "swap", board) for board in others), Event(seat, "keep"))
        if self.stage == "rob":
            return tuple(Event(seat, "rob", victim) for victim in self._victims(seat))
        if seat not in self.rolls:
            return tuple(Event(seat, "roll", face) for face in FACES)
        return (*(Event(seat, "move", end) for end in self.moves(seat)), Event(seat, "stay"))

    def apply(self, event: Event) -> Self:
        """The position after an event."""
        value: Any
        seat, verb, value = event
        if not self._allows(event):
            if not _well_formed(event):
                raise MalformedError("enigma.party.not-an-event", text=excerpt(event))
            raise IllegalError.of(self.why_illegal(event))
        match verb:
            case "join":
                return self._joined()
            case "resign":
                return replace(self, outcome=party.resigned(seat))
            case "time":
                return replace(self, outcome=party.placed(self.places, value or "time"))
            case "clue":
                return replace(self, clued=self.clued | {seat})
            case "roll":
                return replace(self, rolls={**self.rolls, seat: value})
        return replace(self._played(seat, verb, value), waiting=self.waiting - {seat})._advanced()

    def why_illegal(self, event: Event) -> Message:
        """The cause and the rule, for a well-formed event that is not legal."""
        seat, verb, _ = event
        if shared := party.why_not_from(event, len(self.pieces), bool(self.outcome)):
            return shared
        if seat not in self.waiting:
            return message(_NO_PART[self.stage])
        if (self.stage, verb) == ("riddle", "clue"):
            return message("enigma.party.one-clue")
        if self.stage == "move" and seat in self.rolls and verb == "move":
            if not (ends := self.moves(seat)):
                return message("enigma.party.cannot-move")
            return message("enigma.party.cannot-land", roll=self.rolls[seat], squares=OneOf(sorted(ends)))
        return message(_EXPECTED[self.stage])

    def setup(self) -> dict[str, Any]:
        """How the game began, as a record keeps it."""
        return dict(msgspec.to_builtins(self.began))

    def standings(self) -> list[dict[str, Any]]:
        """Each seat's square, board, riddles solved unaided and place."""
        pieces = zip(self.pieces, self.places, strict=True)
        return [
            {"square": p.square, "board": p.board, "solved": p.solved, "place": place} for p, place in pieces
        ]

    def _allows(self, event: Event) -> bool:
        seat, verb, value = event
        players = len(self.pieces)
        if self.outcome:
            return False
        if (verb, value) == ("join", None):
            untouched = self.stage == "riddle" and len(self.waiting) == players and not self.clued
            return untouched and party.may_join(seat, players)
        if verb == "time" and value in _WHY_TIME_IS_CALLED:
            return seat in range(players)
        if verb == "right" and isinstance(value, int) and value >= 0:
            event = Event(seat, verb)
        return event in self.legal_for(seat) or party.may_resign(event, players)

    def _joined(self) -> Self:
        """A latecomer stands on the square and the board of the last player (P3)."""
        last = max(reversed(self.pieces), key=_placing_key)
        pieces = (*self.pieces, Piece(last.square, last.board, last.goal))
        return replace(self, pieces=pieces, waiting=self.waiting | {len(self.pieces)})

    def _played(self, seat: int, verb: str, value: Any) -> Self:
        piece = self.pieces[seat]
        match verb:
            case "right":
                ms = value or 0
                counted = {} if seat in self.clued else {"solved": piece.solved + 1, "ms": piece.ms + ms}
                return replace(self._with_piece(seat, **counted), right={**self.right, seat: ms})
            case "swap":
                robbers = tuple(sorted((*self.robbers, Robber(self.right[seat], seat))))
                return replace(self._with_piece(seat, board=value), robbers=robbers)
            case "rob":
                left_with = self.began.worst_board(self.pieces[value].square)
                return replace(
                    self._with_piece(value, board=left_with),
                    robbers=self.robbers[1:],
                    robbed=self.robbed | {value},
                )
            case "move":
                return self._with_piece(seat, square=value, out_in=self.round if value == OUT else None)
        return self

    def _with_piece(self, seat: int, **changes: Any) -> Self:
        piece = replace(self.pieces[seat], **changes)
        return replace(self, pieces=party.with_seat(self.pieces, seat, piece))

    def _victims(self, robber: int) -> list[int]:
        """Those on the highest row, of the holders of the robber's new board who may be robbed (P7)."""
        rows = {
            seat: locate(piece.square)[0]
            for seat, piece in enumerate(self.pieces)
            if piece.board == self.pieces[robber].board
            and not (piece.out_in or seat in self.right or seat in self.robbed)
        }
        return [seat for seat, row in rows.items() if row == max(rows.values())]

    def _advanced(self) -> Self:
        """The position at the next stage in which anyone has a part, once this one is done."""
        position = self
        while not position.waiting and not position.outcome:
            position = position._next_stage()
        return position

    def _next_stage(self) -> Self:
        racing = frozenset(seat for seat, piece in enumerate(self.pieces) if not piece.out_in)
        if self.stage == "riddle":
            return replace(self, stage="swap", waiting=racing.intersection(self.right))
        if self.stage != "move":
            for index, (_, seat) in enumerate(self.robbers):
                if self._victims(seat):
                    return replace(self, stage="rob", robbers=self.robbers[index:], waiting=frozenset([seat]))
            return replace(
                self, stage="move", robbers=(), waiting=racing - self.clued.intersection(self.right)
            )
        if not racing or (len(racing) < len(self.pieces) and not self.began.play_on):
            return replace(self, outcome=party.placed(self.places, "out"))
        if self.round == self.began.rounds and not self.began.play_on:
            return replace(self, outcome=party.placed(self.places, "rounds"))
        return type(self)(self.began, self.pieces, self.round + 1, waiting=frozenset(range(len(self.pieces))))


def _placing_key(piece: Piece) -> tuple[int, int, int, int]:
    """Less is better: out by round, then by row, then by riddles solved unaided and the time on those."""
    progress = (0, piece.out_in) if piece.out_in else (1, -locate(piece.square)[0])
    return *progress, -piece.solved, piece.ms


def _well_formed(event: Event) -> bool:
    match event.verb, event.value:
        case ("roll" | "swap" | "rob" | "right", int()):
            return True
        case ("clue" | "right" | "wrong" | "keep" | "stay" | "join" | "resign", None):
            return True
        case "time", why:
            return why in _WHY_TIME_IS_CALLED
        case "move", str(square):
            return square == OUT or is_square(square)
    return False
