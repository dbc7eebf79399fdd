"""What the end of a game shows in both modes of Enigma: who leads a count, and the winner's way."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import fmean

from msgspec import Struct

from clew.enigma.boards.board import Board, Track
from clew.enigma.boards.distances import steps_to
from clew.enigma.boards.movement import FACES, Leg, stretch_of
from clew.game import Award
from clew.grid import Square

#: With fewer rolls than this, a high average is not worth an award.
_LEAST_ROLLS = 3


class Ways(Struct, frozen=True):
    """How the winner got to their door, and a way of the fewest steps for someone who swaps at will."""

    seat: int
    taken: tuple[Leg, ...]
    shortest: tuple[Leg, ...]


def award_for_most(kind: str, counts: Mapping[int, float]) -> Iterator[Award]:
    """The award for the seat with the highest count, unless it is shared."""
    leaders = [seat for seat, count in counts.items() if count == max(counts.values())]
    if len(leaders) == 1:
        yield Award(kind, leaders[0], counts[leaders[0]])


def award_for_luck(rolls: Mapping[int, Sequence[int]]) -> Iterator[Award]:
    """The award for the highest average roll, if that beats the die's own over enough rolls."""
    for award in award_for_most("lucky", {seat: round(fmean(faces), 1) for seat, faces in rolls.items()}):
        if award.count > fmean(FACES) and len(rolls[award.seat]) >= _LEAST_ROLLS:
            yield award


def way_taken(boards: Sequence[Board], moves: Iterable[tuple[int, Square, Square]]) -> tuple[Leg, ...]:
    """The legs of a piece's moves, each given as its board, start and end. Moves on one board are joined."""
    legs: list[Leg] = []
    for board, start, end in moves:
        squares = stretch_of(boards[board].track_at[start], start, end)
        if legs and legs[-1].board == board:
            squares = legs.pop().squares + squares[1:]
        legs.append(Leg(board, squares))
    return tuple(legs)


def shortest_way(boards: Sequence[Board], square: Square, goal: Square) -> tuple[Leg, ...]:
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
