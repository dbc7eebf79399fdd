"""Works out a hint: the best action, the value of each action, and the planned route to the door."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from clew.enigma.analysis.forecast import (
    Forecast,
    Measure,
    SoloForecast,
    forecast_for,
    landings_by_face,
    position_of,
)
from clew.enigma.analysis.solver import Skill
from clew.enigma.boards.expected_turns import USUAL_SOLVE
from clew.enigma.boards.movement import FACES, OUT, Leg, landings, stretch_of
from clew.enigma.classic.rules import Position
from clew.enigma.classic.view import View
from clew.errors import IllegalError
from clew.game import Action, Event
from clew.grid import Square

#: The least chance of solving that a way out is planned with. Without riddles there would be none.
LEAST_PLANNED_SOLVE = 0.001
_DIGITS = 5  # The solver cannot tell finer differences.


class Option(Struct, frozen=True):
    """An action, and the chance of winning or the turns left if it is taken. This turn is counted."""

    action: Action
    value: float


class Hint(Struct, frozen=True):
    """The best action on offer, and why. Each leg of the route begins where the last one ended."""

    action: Action
    measure: Measure
    options: tuple[Option, ...]
    route: tuple[Leg, ...]
    solve: float
    with_clue: float


def hint(view: View, solve: float = USUAL_SOLVE, with_clue: float = 0) -> Hint:
    """A hint for the player whose turn it is. Only in a game of two does `with_clue` count.

    Raises `IllegalError` if the view has no choice to make, or nobody can win.
    """
    if not view.actions or view.stage == "riddle":
        raise IllegalError("enigma.analysis.no-hint-now")
    position = position_of(view)
    forecast = forecast_for(position, Skill(solve, with_clue))
    solo = SoloForecast(position.began, max(solve, LEAST_PLANNED_SOLVE))
    action = best_action(position, forecast, solo)
    options = forecast.options(position).items()
    return Hint(
        action,
        forecast.measure,
        tuple(Option(offered, abs(round(worth, _DIGITS))) for offered, worth in options),
        _route(position, action, forecast, solo),
        solve,
        with_clue if forecast.measure == "chance" else 0,
    )


def best_action(position: Position, forecast: Forecast, solo: SoloForecast) -> Action:
    """The action that is worth most. A tie, as in a game that is as good as won, goes to the quickest."""
    options = {action: round(worth, _DIGITS) for action, worth in forecast.options(position).items()}
    most = max(options.values())
    best = [action for action, worth in options.items() if worth == most]
    return best[0] if len(best) == 1 else max(best, key=solo.options(position).__getitem__)


def _route(position: Position, action: Action, forecast: Forecast, solo: SoloForecast) -> tuple[Leg, ...]:
    seat = position.turn
    square, goal = position.squares[seat], position.goals[seat]
    legs: list[Leg] = []
    for board, end in _best_landings(position, action, forecast, solo):
        track = position.began.boards[board].track_at[square]
        stretch = stretch_of(track, square, goal if end == OUT else end)
        if legs and legs[-1].board == board and set(stretch[1:]).isdisjoint(legs[-1].squares):
            stretch = legs.pop().squares + stretch[1:]
        legs.append(Leg(board, stretch))
        square = end
    return tuple(legs)


def _best_landings(
    position: Position, action: Action, forecast: Forecast, solo: SoloForecast
) -> Iterator[tuple[int, Square]]:
    """The board and the best landing of each turn: this one by the action, and the rest as if alone."""
    seat = position.turn
    if action.verb == "ask":
        position = replace(position, stage="swap")
        action = best_action(position, forecast, solo)
    if position.stage == "swap":
        position = replace(position, clued=False).apply(Event(seat, action.verb, action.value))
    board, goal = position.holds[seat], position.goals[seat]
    if position.stage == "move":
        square = action.value or position.squares[seat]
    else:
        worth, quickness = forecast.end_of_turn_worth(position), solo.end_of_turn_worth(position)
        ends = [end for ends in landings_by_face(position) for end in ends]
        square = max(ends, key=lambda end: (round(worth(end), _DIGITS), quickness(end)))
    yield board, square

    turns, rolling = solo.expected[goal]
    while square != OUT:
        if rolling[board][square] > turns[board][square] + 10**-_DIGITS:
            board = min(range(len(rolling)), key=lambda other: rolling[other][square])
        track = position.began.boards[board].track_at[square]
        ends = [end for face in FACES for end in landings(track, square, face, goal)]
        square = min(ends, key=turns[board].__getitem__)
        yield board, square
