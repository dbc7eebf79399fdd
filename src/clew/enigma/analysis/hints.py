"""A hint: the best choice, what each choice is worth, and the way out that best play aims along."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from clew.enigma.analysis.forecast import Forecast, Measure, Race, forecast_for, position_of, rolls
from clew.enigma.analysis.solver import Skill
from clew.enigma.boards.expected_turns import USUAL_SOLVE
from clew.enigma.classic.rules import FACES, OUT, Position, landings
from clew.enigma.classic.view import View
from clew.errors import IllegalError
from clew.game import Action, Event
from clew.grid import Square

#: The least chance of solving that a way out is planned with. Without riddles there would be none.
RARELY = 0.001
_DIGITS = 5  # The solver cannot tell finer differences.


class Option(Struct, frozen=True):
    """An action, and the chance of winning or the turns left if it is taken. This turn is counted."""

    action: Action
    value: float


class Leg(Struct, frozen=True):
    """A stretch of one track on one board, in the order that it is walked."""

    board: int
    squares: tuple[Square, ...]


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
        raise IllegalError("There is a hint only when it is your turn to roll, ask, swap or move.")
    position = position_of(view)
    forecast = forecast_for(position, Skill(solve, with_clue))
    race = Race(position.began, max(solve, RARELY))
    action = best_action(position, forecast, race)
    options = forecast.options(position).items()
    return Hint(
        action,
        forecast.measure,
        tuple(Option(offered, abs(round(worth, _DIGITS))) for offered, worth in options),
        _route(position, action, forecast, race),
        solve,
        with_clue if forecast.measure == "chance" else 0,
    )


def best_action(position: Position, forecast: Forecast, race: Race) -> Action:
    """The action that is worth most. Of equals, as when the game is as good as won, it is the quickest."""
    options = {action: round(worth, _DIGITS) for action, worth in forecast.options(position).items()}
    most = max(options.values())
    best = [action for action, worth in options.items() if worth == most]
    return best[0] if len(best) == 1 else max(best, key=race.options(position).__getitem__)


def _route(position: Position, action: Action, forecast: Forecast, race: Race) -> tuple[Leg, ...]:
    seat = position.turn
    square, goal = position.squares[seat], position.goals[seat]
    legs: list[Leg] = []
    for board, end in _aims(position, action, forecast, race):
        track = position.began.boards[board].track_at[square]
        here, there = track.index(square), track.index(goal if end == OUT else end)
        stretch = track[here : there + 1] or track[there : here + 1][::-1]
        if legs and legs[-1].board == board and set(stretch[1:]).isdisjoint(legs[-1].squares):
            stretch = legs.pop().squares + stretch[1:]
        legs.append(Leg(board, stretch))
        square = end
    return tuple(legs)


def _aims(position: Position, action: Action, forecast: Forecast, race: Race) -> Iterator[tuple[int, Square]]:
    """The board and the best landing of each turn: this one by the action, and the rest as if alone."""
    seat = position.turn
    if action.verb == "ask":
        position = replace(position, stage="swap")
        action = best_action(position, forecast, race)
    if position.stage == "swap":
        position = replace(position, clued=False).apply(Event(seat, action.verb, action.value))
    board, goal = position.holds[seat], position.goals[seat]
    if position.stage == "move":
        square = action.value or position.squares[seat]
    else:
        worth, quickness = forecast.ending(position), race.ending(position)
        ends = [end for ends in rolls(position) for end in ends]
        square = max(ends, key=lambda end: (round(worth(end), _DIGITS), quickness(end)))
    yield board, square

    turns, rolling = race.outlooks[goal]
    while square != OUT:
        if rolling[board][square] > turns[board][square] + 10**-_DIGITS:
            board = min(range(len(rolling)), key=lambda other: rolling[other][square])
        track = position.began.boards[board].track_at[square]
        ends = [end for face in FACES for end in landings(track, square, face, goal)]
        square = min(ends, key=turns[board].__getitem__)
        yield board, square
