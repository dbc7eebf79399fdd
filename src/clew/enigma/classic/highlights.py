"""What the end of a game of Enigma shows: a few awards, and the winner's way beside the shortest."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from clew.enigma.boards.movement import OUT
from clew.enigma.classic.rules import Position
from clew.enigma.endings import Ways, award_for_luck, award_for_most, shortest_way, way_taken
from clew.game import Award, Event, Highlights
from clew.grid import Square


def highlights(positions: Sequence[Position], events: Sequence[Event]) -> Highlights:
    """The awards, and the `Ways` if someone went out. `positions[n]` is the position before `events[n]`."""
    steps = list(zip(positions, events, strict=False))
    awards, squares = tuple(_awards(steps)), positions[-1].squares
    if OUT not in squares:
        return Highlights(awards)
    seat, start = squares.index(OUT), positions[0]
    boards = start.began.boards
    shortest = shortest_way(boards, start.squares[seat], start.goals[seat])
    return Highlights(awards, Ways(seat, way_taken(boards, _moves(steps, seat)), shortest))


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
    yield from award_for_most("riddler", solved)
    yield from award_for_most("robbed", robbed)
    yield from award_for_luck(rolls)
    yield from award_for_most("robber", robberies)


def _moves(steps: Sequence[tuple[Position, Event]], seat: int) -> Iterator[tuple[int, Square, Square]]:
    for before, event in steps:
        if (event.seat, event.verb) == (seat, "move"):
            end = before.goals[seat] if event.value == OUT else str(event.value)
            yield before.holds[seat], before.squares[seat], end
