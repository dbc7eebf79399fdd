"""What the end of a game of Enigma shows: a few awards, and the winner's way beside the shortest."""

from collections import Counter
from collections.abc import Iterator, Sequence

from clew.awards import award_for_most
from clew.enigma.boards.movement import OUT
from clew.enigma.classic.rules import Position
from clew.enigma.endings import Move, award_for_luck, ways_out
from clew.game import Award, Event, Highlights


def highlights(positions: Sequence[Position], events: Sequence[Event]) -> Highlights:
    """The awards, and the `Ways` if someone went out. `positions[n]` is the position before `events[n]`."""
    steps = list(zip(positions, events, strict=False))
    awards, squares = tuple(_awards(steps)), positions[-1].squares
    if OUT not in squares:
        return Highlights(awards)
    seat, start = squares.index(OUT), positions[0]
    moves = [
        Move(before.holds[seat], before.squares[seat], str(event.value))
        for before, event in steps
        if event[:2] == (seat, "move")
    ]
    return Highlights(awards, ways_out(seat, start.began.boards, moves, start.goals[seat]))


def _awards(steps: Sequence[tuple[Position, Event]]) -> Iterator[Award]:
    solved, robbed, robberies = Counter[int](), Counter[int](), Counter[int]()
    for before, (seat, verb, value) in steps:
        if verb == "right":
            solved[seat] += 1
        elif verb == "swap" and value in before.holds:
            robberies[seat] += 1
            robbed.update(loser for loser, board in enumerate(before.holds) if board == value)
    yield from award_for_most("riddler", solved)
    yield from award_for_most("robbed", robbed)
    yield from award_for_luck(event for _, event in steps)
    yield from award_for_most("robber", robberies)
