"""Choosing the awards that the end of any game shows."""

from collections.abc import Iterator, Mapping, Sequence

from clew.game import Award

_MOST_AWARDS = 4


def award_for_most(kind: str, counts: Mapping[int, float]) -> Iterator[Award]:
    """The award for the seat with the highest count, unless that is shared or nought."""
    most = max(counts.values(), default=0)
    leaders = [seat for seat, count in counts.items() if count == most]
    if most and len(leaders) == 1:
        yield Award(kind, leaders[0], most)


def shared_out(awards: Sequence[Award]) -> tuple[Award, ...]:
    """The first few awards, where a seat's second waits until the others have theirs."""
    seats = [award.seat for award in awards]
    order = sorted(range(len(awards)), key=lambda index: seats[:index].count(seats[index]))
    return tuple(awards[index] for index in order[:_MOST_AWARDS])
