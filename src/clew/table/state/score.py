"""Places in a finished game, and the evening's score that they add up to."""

from collections.abc import Mapping, Sequence

from clew.game import STOPPED, Match
from clew.table.entries import Seat


def places_in(match: Match | None, players: int) -> list[int] | None:
    """Each seat's place, from 1. Those who are level share one. None until the end, or if it was stopped."""
    if match is None or match.outcome in (None, STOPPED):
        return None
    ranks = [match.rank(place) for place in range(players)]
    return [1 + sum(other < rank for other in ranks) for rank in ranks]


def scored(scores: Mapping[int, int], lineup: Sequence[Seat], match: Match) -> Mapping[int, int]:
    """The score by seat id after a game: 1 for playing, and 1 for each person, not bot, placed below."""
    places = places_in(match, len(lineup)) or ()
    people = {seat.id: place for seat, place in zip(lineup, places, strict=False) if seat.player or seat.left}
    points = {
        seat_id: 1 + sum(other > place for other in people.values()) for seat_id, place in people.items()
    }
    return {**scores, **{seat_id: scores.get(seat_id, 0) + won for seat_id, won in points.items()}}
