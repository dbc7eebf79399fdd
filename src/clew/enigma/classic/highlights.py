"""What the end of a game of Enigma shows: a few awards, and the winner's way beside the shortest."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

from msgspec import Struct

from clew.enigma.boards.board import Track
from clew.enigma.boards.distances import steps_to
from clew.enigma.boards.movement import FACES, OUT, Leg, stretch_of
from clew.enigma.classic.rules import Position
from clew.game import Award, Event, Highlights
from clew.grid import Square

#: With fewer rolls than this, a high average is not worth an award.
_LEAST_ROLLS = 3


class Ways(Struct, frozen=True):
    """How the winner got to their door, and a way of the fewest steps for someone who swaps at will."""

    seat: int
    taken: tuple[Leg, ...]
    shortest: tuple[Leg, ...]


def highlights(positions: Sequence[Position], events: Sequence[Event]) -> Highlights:
    """The awards, and the `Ways` if someone went out. `positions[n]` is the position before `events[n]`."""
    steps = list(zip(positions, events, strict=False))
    awards, squares = tuple(_awards(steps)), positions[-1].squares
    if OUT not in squares:
        return Highlights(awards)
    seat = squares.index(OUT)
    return Highlights(awards, Ways(seat, _way_taken(steps, seat), _shortest_way(positions[0], seat)))


def _awards(steps: Sequence[tuple[Position, Event]]) -> Iterator[Award]:
    solved, robbed, robberies = Counter[int](), Counter[int](), Counter[int]()
    rolls: defaultdict[int, list[int]] = defaultdict(list)
    for before, (seat, verb, value) in steps:
        if verb == "right":
            solved[seat] += 1
        elif verb == "roll":
            rolls[seat].append(int(value or 0))
        elif verb == "swap" and value in before.holds:
            robberies[seat] += 1
            robbed.update(loser for loser, board in enumerate(before.holds) if board == value)
    yield from _award("riddler", solved)
    yield from _award("robbed", robbed)
    for award in _award("lucky", {seat: round(fmean(faces), 1) for seat, faces in rolls.items()}):
        if award.count > fmean(FACES) and len(rolls[award.seat]) >= _LEAST_ROLLS:
            yield award
    yield from _award("robber", robberies)


def _award(kind: str, counts: Mapping[int, float]) -> Iterator[Award]:
    """The award for the seat with the highest count, unless it is shared."""
    leaders = [seat for seat, count in counts.items() if count == max(counts.values())]
    if len(leaders) == 1:
        yield Award(kind, leaders[0], counts[leaders[0]])


def _way_taken(steps: Sequence[tuple[Position, Event]], seat: int) -> tuple[Leg, ...]:
    legs: list[Leg] = []
    for before, event in steps:
        if (event.seat, event.verb) != (seat, "move"):
            continue
        board, square = before.holds[seat], before.squares[seat]
        end = before.goals[seat] if event.value == OUT else str(event.value)
        squares = stretch_of(before.began.boards[board].track_at[square], square, end)
        if legs and legs[-1].board == board:
            squares = legs.pop().squares + squares[1:]
        legs.append(Leg(board, squares))
    return tuple(legs)


def _shortest_way(start: Position, seat: int) -> tuple[Leg, ...]:
    """Each leg is on the board that goes furthest without wasting a step."""
    boards, square, goal = start.began.boards, start.squares[seat], start.goals[seat]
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
