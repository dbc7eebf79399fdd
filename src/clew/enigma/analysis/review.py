"""Reviews a game: how each seat's prospects changed, and whether by choice or by luck.

Rolling rather than asking, a swap and a move are choices. The face of the die is luck, and so is all that
comes of a riddle, the need for a clue included. Resigning is neither. Up to any resignation, for each seat::

    last chance = first chance + luck - mistakes + others
    last turns left = first turns left - turns ended - luck + mistakes - others
"""

from collections.abc import Sequence

from msgspec import Struct

from clew.enigma.analysis.forecast import Measure, forecast_for
from clew.enigma.analysis.solver import Skill
from clew.enigma.boards.expected_turns import USUAL_SOLVE
from clew.enigma.classic.rules import Position
from clew.errors import IllegalError
from clew.game import Action, Event

USUAL_WITH_CLUE = 0.5
LONGEST_REVIEW = 20_000  # In events.

_COSTLIEST = 5
_NOTICEABLE = 0.001


class Mistake(Struct, frozen=True):
    """A choice that cost something. The event at that index leads on from the position at the same index."""

    event: int
    seat: int
    chosen: str
    better: str  #: An event, or a roll without its face: "0 roll".
    cost: float


class Review(Struct, frozen=True):
    """A game in chances of winning, or in turns left. Luck and `others` are good when above zero."""

    measure: Measure
    solve: float
    with_clue: float  #: Turns are those of a player who takes no clues, so with them this is 0.
    values: list[list[float]]  #: By position and seat. A turn is left until it has ended.
    luck: list[float]  #: By seat: what its own dice and riddles gave it.
    mistakes: list[float]  #: By seat: what its choices cost it.
    others: list[float]  #: By seat: what the luck and the choices of the others gave it.
    costliest: list[Mistake]  #: The worst first.


def review(
    positions: Sequence[Position],
    events: Sequence[Event],
    solve: float = USUAL_SOLVE,
    with_clue: float = USUAL_WITH_CLUE,
) -> Review:
    """The review of a record, from its first position and the one after each event.

    Raises `IllegalError` if nobody could have won.
    """
    if len(events) > LONGEST_REVIEW:
        raise IllegalError("enigma.analysis.too-long", most=LONGEST_REVIEW, events=len(events))
    forecast = forecast_for(positions[0], Skill(solve, with_clue))
    values = [forecast.by_seat(position) for position in positions]
    seats = range(len(values[0]))
    luck, mistakes, others = ([0.0 for _ in seats] for _ in range(3))
    found = []
    for number, event in enumerate(events):
        if event.verb == "resign":
            break
        before, after, seat = positions[number], positions[number + 1], event.seat
        gains = [new - old for old, new in zip(values[number], values[number + 1], strict=True)]
        if forecast.measure == "turns":
            gains = [-gain for gain in gains]
            gains[seat] -= after.stage == "choose" or after.outcome is not None
        cost = 0.0
        if options := forecast.options(before):
            best = max(options, key=options.__getitem__)
            chosen = Action(seat, "roll") if event.verb == "roll" else Action(*event)
            cost = options[best] - options[chosen]
            if cost >= _NOTICEABLE:
                found.append(Mistake(number, seat, str(event), str(Event(seat, best.verb, best.value)), cost))
        mistakes[seat] += cost
        if event.verb == "roll" or before.stage == "riddle":
            luck[seat] += gains[seat] + cost
        for other in seats:
            others[other] += gains[other] if other != seat else 0
    found.sort(key=lambda mistake: -mistake.cost)
    return Review(forecast.measure, *forecast.skill, values, luck, mistakes, others, found[:_COSTLIEST])
