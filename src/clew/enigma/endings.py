"""What the end of a game shows in both modes of Enigma: the luckiest dice, and the winner's way."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from msgspec import Struct

from clew.awards import award_for_most
from clew.enigma.boards.board import Board, Track
from clew.enigma.boards.distances import steps_to
from clew.enigma.boards.movement import FACES, OUT, Leg, stretch_of
from clew.game import Award, Event
from clew.grid import Square

#: With fewer rolls than this, a high average is not worth an award.
_LEAST_ROLLS = 3


class Move(NamedTuple):
    """A piece's move along one board."""

    board: int
    start: Square
    end: Square


class Ways(Struct, frozen=True):
    """How the winner got to their door, and a way of the fewest steps for someone who swaps at will."""

    seat: int
    taken: tuple[Leg, ...]
    shortest: tuple[Leg, ...]


def award_for_luck(events: Iterable[Event]) -> Iterator[Award]:
    """The award for the highest average roll, if that beats the die's own over enough rolls."""
    rolls: defaultdict[int, list[int]] = defaultdict(list)
    for seat, verb, face in events:
        if verb == "roll":
            rolls[seat].append(int(face or 0))
    for award in award_for_most("lucky", {seat: round(fmean(faces), 1) for seat, faces in rolls.items()}):
        if award.count > fmean(FACES) and len(rolls[award.seat]) >= _LEAST_ROLLS:
            yield award


def ways_out(seat: int, boards: Sequence[Board], moves: Sequence[Move], goal: Square) -> Ways:
    """The ways of a seat that went out by these moves."""
    return Ways(seat, _way_taken(boards, moves, goal), _shortest_way(boards, moves[0].start, goal))


def _way_taken(boards: Sequence[Board], moves: Sequence[Move], goal: Square) -> tuple[Leg, ...]:
    """Moves on one board are joined into one leg."""
    legs: list[Leg] = []
    for board, start, end in moves:
        squares = stretch_of(boards[board].track_at[start], start, goal if end == OUT else end)
        if legs and legs[-1].board == board:
            squares = legs.pop().squares + squares[1:]
        legs.append(Leg(board, squares))
    return tuple(legs)


def _shortest_way(boards: Sequence[Board], square: Square, goal: Square) -> tuple[Leg, ...]:
    """Each leg is on the board that goes furthest without wasting a step."""
    left = steps_to(goal, frozenset(boards))
    legs: list[Leg] = []
    while square != goal:
        choices = (
            Leg(index, _descent(stretch_of(track, square, end), left))
            for index, track in enumerate(board.track_at[square] for board in boards)
            for end in (track[0], track[-1])
        )
        legs.append(max(choices, key=lambda leg: len(leg.squares)))
        square = legs[-1].squares[-1]
    return tuple(legs)


def _descent(squares: Track, left: Mapping[Square, int]) -> tuple[Square, ...]:
    """The first of these squares, for as long as each is a step nearer to the door."""
    return tuple(square for steps, square in enumerate(squares) if left[square] == left[squares[0]] - steps)
