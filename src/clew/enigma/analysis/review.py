"""Reviews a game: how each seat's prospects changed, and whether by choice or by luck.

Rolling rather than asking, a swap and a move are choices. The face of the die is luck, and so is all that
comes of a riddle, the need for a clue included. A seat's gain is its last chance less its first, or its first
turns left less its last. In either measure::

    gain = luck - mistakes + others_luck + others_choices + blocking + turns_ended + resignation + rounding
"""

from collections import defaultdict
from collections.abc import Sequence

from msgspec import Struct

from clew.enigma.analysis.forecast import Measure, SoloForecast, TwoPlayerForecast, forecast_for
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
    """A game in chances of winning, or in turns left. Each part but `mistakes` is good above zero."""

    measure: Measure
    solve: float
    with_clue: float  #: Turns are those of a player who takes no clues, so with them this is 0.
    values: list[list[float]]  #: By position and seat. A turn is left until it has ended.
    luck: list[float]  #: By seat: what its own dice and riddles gave it.
    mistakes: list[float]  #: By seat: what its choices cost it.
    others: list[float]  #: By seat: the sum of the next three.
    others_luck: list[float]  #: By seat: what the others' dice and riddles gave it. Only in chances.
    others_choices: list[float]  #: By seat: what the others' mistakes gave it or, in turns, their swaps.
    blocking: list[float]  #: By seat: what its partner's piece did by standing in the way. Only in turns.
    turns_ended: list[float]  #: By seat: the turns that it has used up. Only in turns.
    resignation: list[float]  #: By seat: what a resignation gave it.
    rounding: list[float]  #: By seat: what is left because values are solved only to a tolerance.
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
    sign = -1 if forecast.measure == "turns" else 1
    totals: defaultdict[str, list[float]] = defaultdict(lambda: [0.0 for _ in seats])
    found = []
    for number, event in enumerate(events):
        before, after, cost = positions[number], positions[number + 1], 0.0
        if event.verb != "resign" and (options := forecast.options(before)):
            best = max(options, key=options.__getitem__)
            chosen = Action(event.seat, "roll") if event.verb == "roll" else Action(*event)
            cost = options[best] - options[chosen]
            if cost >= _NOTICEABLE:
                better = Event(event.seat, best.verb, best.value)
                found.append(Mistake(number, event.seat, str(event), str(better), cost))
        for seat in seats:
            gain = sign * (values[number + 1][seat] - values[number][seat])
            parts, rest = _causes(forecast, before, event, after, cost, seat)
            for part, amount in *parts.items(), (rest, gain - sum(parts.values())):
                totals[part][seat] += amount
    found.sort(key=lambda mistake: -mistake.cost)
    from_others = zip(totals["others_luck"], totals["others_choices"], totals["blocking"], strict=True)
    return Review(
        forecast.measure,
        *forecast.skill,
        values,
        luck=totals["luck"],
        mistakes=[abs(gain) for gain in totals["choices"]],
        others=[sum(parts) for parts in from_others],
        others_luck=totals["others_luck"],
        others_choices=totals["others_choices"],
        blocking=totals["blocking"],
        turns_ended=totals["turns_ended"],
        resignation=totals["resignation"],
        rounding=totals["rounding"],
        costliest=found[:_COSTLIEST],
    )


def _causes(
    forecast: TwoPlayerForecast | SoloForecast,
    before: Position,
    event: Event,
    after: Position,
    cost: float,
    seat: int,
) -> tuple[dict[str, float], str]:
    """Why a seat gained by an event: the parts whose size is known, and the part that takes the rest.

    `cost` is what the event's own seat lost by not making the best choice.
    """
    if event.verb == "resign":
        return {}, "resignation"
    by_chance = event.verb == "roll" or before.stage == "riddle"
    if seat == event.seat:
        ended = forecast.measure == "turns" and (after.stage == "choose" or after.outcome is not None)
        return {"choices": -cost, "turns_ended": float(ended)}, "luck" if by_chance else "rounding"
    if isinstance(forecast, TwoPlayerForecast):
        return {"others_choices": cost}, "others_luck" if by_chance else "rounding"
    # Turns left change with a seat's board, and when its turn comes with where its partner then stands.
    swapped = before.holds[seat] != after.holds[seat]
    saved = forecast.turns_needed(before)[seat] - forecast.turns_needed(after)[seat] if swapped else 0.0
    return {"others_choices": saved}, "rounding" if after.partner(seat) is None else "blocking"
