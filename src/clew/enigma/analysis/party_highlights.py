"""What the end of a party of Enigma shows: a few awards, and the winner's way beside the shortest."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import TypeAlias

from clew.enigma.boards.movement import OUT
from clew.enigma.endings import Ways, award_for_luck, award_for_most, shortest_way, way_taken
from clew.enigma.party.rules import Position
from clew.game import Award, Event, Highlights
from clew.grid import Square

MOST_AWARDS = 4

#: Each event, with the position before it.
_Steps: TypeAlias = Sequence[tuple[Position, Event]]


def highlights(positions: Sequence[Position], events: Sequence[Event]) -> Highlights:
    """The awards, and the `Ways` of the winner if they went out. `positions[n]` precedes `events[n]`."""
    steps, last = list(zip(positions, events, strict=False)), positions[-1]
    awards, seat = _spread(list(_awards(steps, last))), last.places.index(1)
    if last.pieces[seat].square != OUT:
        return Highlights(awards)
    boards = last.began.boards
    first = next(position.pieces[seat] for position in positions if seat < len(position.pieces))
    shortest = shortest_way(boards, first.square, first.goal)
    return Highlights(awards, Ways(seat, way_taken(boards, _moves(steps, seat)), shortest))


def _awards(steps: _Steps, last: Position) -> Iterator[Award]:
    robbed, robberies = Counter[int](), Counter[int]()
    rolls: defaultdict[int, list[int]] = defaultdict(list)
    for _, (seat, verb, value) in steps:
        if verb == "roll":
            rolls[seat].append(int(value or 0))
        elif verb == "rob":
            robberies[seat] += 1
            robbed[int(value or 0)] += 1
    yield from _riddler(steps, last)
    yield from award_for_most("robbed", robbed)
    yield from _quickest(steps)
    yield from award_for_luck(rolls)
    yield from award_for_most("robber", robberies)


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


def _spread(awards: Sequence[Award]) -> tuple[Award, ...]:
    """A few of the awards, for as many different players as they can be."""
    seats = [award.seat for award in awards]
    kept = sorted(range(len(awards)), key=lambda index: seats[:index].count(seats[index]))[:MOST_AWARDS]
    return tuple(awards[index] for index in sorted(kept))


def _moves(steps: _Steps, seat: int) -> Iterator[tuple[int, Square, Square]]:
    for before, event in steps:
        if (event.seat, event.verb) == (seat, "move"):
            piece = before.pieces[seat]
            yield piece.board, piece.square, piece.goal if event.value == OUT else str(event.value)
