"""A party of Enigma as a review steps through it: each round's riddle, then its swaps, then its moves."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby, pairwise

from msgspec import Struct
from msgspec.structs import replace

from clew.enigma.boards.board import Board
from clew.enigma.party.rules import Piece, Position
from clew.game import Action, Event, ReviewStep, View
from clew.party import NOBODY


class RoundPart(Struct, frozen=True):
    """What a seat has done so far in a round, and what was done to it."""

    clued: bool = False
    right: bool = False
    victim: int | None = None
    robber: int | None = None
    roll: int = 0


class Frame(View, frozen=True):
    """How things stood after a stage of a round. The tuples are by seat, and grow as latecomers join."""

    rows: int
    boards: tuple[Board, ...]
    round: int
    pieces: tuple[Piece, ...]
    places: tuple[int, ...]
    parts: tuple[RoundPart, ...]


def review_steps(positions: Iterator[Position], events: Sequence[Event]) -> Iterator[ReviewStep]:
    """A step for each stage in which anyone had a part. Its verb is `riddle`, `swap` or `move`.

    Resigning and calling time are steps of their own.
    """
    first = next(positions)
    parts: dict[int, RoundPart] = {}
    yield ReviewStep(None, _frame(first, first.round, parts))
    played = zip(events, pairwise(chain([first], positions)), strict=True)
    for (round_, action), stage in groupby(played, key=lambda each: _stage_of(each[0], each[1][0])):
        if action.verb == "riddle":
            parts = {}
        for event, (_, after) in stage:
            _note(parts, event)
            last = after
        yield ReviewStep(action, _frame(last, round_, parts))


def _stage_of(event: Event, before: Position) -> tuple[int, Action]:
    """The round and the step that an event belongs to."""
    if event.verb in ("resign", "time"):
        return before.round, Action(event.seat if event.verb == "resign" else NOBODY, event.verb)
    return before.round, Action(NOBODY, "swap" if before.stage == "rob" else before.stage)


def _note(parts: dict[int, RoundPart], event: Event) -> None:
    seat, part = event.seat, parts.get(event.seat, RoundPart())
    match event.verb, event.value:
        case "clue", _:
            parts[seat] = replace(part, clued=True)
        case "right", _:
            parts[seat] = replace(part, right=True)
        case "roll", int(face):
            parts[seat] = replace(part, roll=face)
        case "rob", int(victim):
            parts[seat] = replace(part, victim=victim)
            parts[victim] = replace(parts.get(victim, RoundPart()), robber=seat)


def _frame(position: Position, round_: int, parts: dict[int, RoundPart]) -> Frame:
    return Frame(
        seat=None,
        actions=(),
        story=(),
        outcome=position.outcome,
        rows=position.began.rows,
        boards=position.began.boards,
        round=round_,
        pieces=position.pieces,
        places=position.places,
        parts=tuple(parts.get(seat, RoundPart()) for seat in range(len(position.pieces))),
    )
