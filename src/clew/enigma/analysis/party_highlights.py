"""What the end of a party of Enigma shows: a few awards, and the winner's way beside the shortest."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from clew.awards import award_for_most, shared_out
from clew.enigma.boards.movement import OUT
from clew.enigma.endings import Move, award_for_luck, ways_out
from clew.enigma.party.rules import Position
from clew.game import Award, Event, Highlights

#: Each event, with the position before it.
_Steps: TypeAlias = Sequence[tuple[Position, Event]]


def highlights(positions: Sequence[Position], events: Sequence[Event]) -> Highlights:
    """The awards, and the `Ways` of the winner if they went out. `positions[n]` precedes `events[n]`."""
    steps, last = list(zip(positions, events, strict=False)), positions[-1]
    earned = list(_awards(steps, last))
    awards, seat = tuple(sorted(shared_out(earned), key=earned.index)), last.places.index(1)
    if last.pieces[seat].square != OUT:
        return Highlights(awards)
    moves = [
        Move(before.pieces[seat].board, before.pieces[seat].square, str(event.value))
        for before, event in steps
        if event[:2] == (seat, "move")
    ]
    return Highlights(awards, ways_out(seat, last.began.boards, moves, last.pieces[seat].goal))


def _awards(steps: _Steps, last: Position) -> Iterator[Award]:
    robberies = [event for _, event in steps if event.verb == "rob"]
    yield from _riddler(steps, last)
    yield from award_for_most("robbed", Counter(int(event.value or 0) for event in robberies))
    yield from _quickest(steps)
    yield from award_for_luck(event for _, event in steps)
    yield from award_for_most("robber", Counter(event.seat for event in robberies))


def _riddler(steps: _Steps, last: Position) -> Iterator[Award]:
    """For the most riddles solved. A crowd is often level, so more unaided and then less time decide."""
    solved = Counter(event.seat for _, event in steps if event.verb == "right")
    keys = {seat: (count, last.pieces[seat].solved, -last.pieces[seat].ms) for seat, count in solved.items()}
    leaders = [seat for seat, key in keys.items() if key == max(keys.values())]
    if len(leaders) == 1:
        yield Award("riddler", leaders[0], solved[leaders[0]])


def _quickest(steps: _Steps) -> Iterator[Award]:
    """For the quickest right answer without the clue, in seconds. An answer with no time does not count."""
    times = [
        (int(ms), seat)
        for before, (seat, verb, ms) in steps
        if verb == "right" and ms and seat not in before.clued
    ]
    least = min((ms for ms, _ in times), default=0)
    seats = {seat for ms, seat in times if ms == least}
    if len(seats) == 1:
        yield Award("quickest", seats.pop(), round(least / 1000, 1))
