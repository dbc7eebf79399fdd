"""Chooses actions for the `racer` and `master` bots, from a forecast of the game."""

from functools import lru_cache
from math import exp, log, sqrt, tanh
from random import Random

from msgspec.structs import replace

from clew.enigma.analysis.forecast import Forecast, SoloForecast, SquareWorth, TwoPlayerForecast, position_of
from clew.enigma.analysis.hints import LEAST_PLANNED_SOLVE, best_action
from clew.enigma.boards.board import can_be_won
from clew.enigma.boards.movement import OUT
from clew.enigma.classic.rules import Position, Setup
from clew.enigma.classic.view import View
from clew.game import Action
from clew.grid import Square

#: How sharply a lead in turns becomes a lead in chances.
_SHARPNESS = 2.5
#: The chance that a player's board is taken before their next turn. Both were set by simulation.
_SWAP_RISK = 0.5
#: A partner who costs this many turns at every roll is in the way for good.
_BLOCKED_TURNS = 0.999


class MultiplayerForecast(Forecast):
    """An estimate of the chance of winning among three or more, from the turns that each needs alone.

    The chances are shared out in proportion to ``exp(-sharpness * sqrt(turns))``, so a turn counts for more
    the nearer its player is to the door. A partner is a rival like any other. Someone may take your board
    before your next turn, so it pays to end on a square that is good on many.
    """

    def __init__(self, solo: SoloForecast) -> None:
        self.skill = solo.skill
        self.solo = solo

    def end_of_turn_worth(self, position: Position) -> SquareWorth:
        """A function from the square on which this turn ends to the estimated chance of winning."""
        seat, players = position.turn, len(position.squares)
        turns = self.solo.expected[position.goals[seat]].turns
        lags = [
            _SHARPNESS * sqrt(needs - (seat - other) % players / players)  # They all play before your next.
            for other, needs in enumerate(self.solo.turns_needed(position))
            if other != seat
        ]
        leader = min(lags)
        field = leader - log(sum([exp(leader - lag) for lag in lags]))

        def chance(end: Square) -> float:
            if end == OUT:
                return 1
            on_any = sum([board[end] for board in turns]) / len(turns)
            needs = (1 - _SWAP_RISK) * turns[position.holds[seat]][end] + _SWAP_RISK * on_any
            return (1 + tanh((field - _SHARPNESS * sqrt(needs)) / 2)) / 2

        return chance


def planned_action(view: View, solve: float, considers_rivals: bool, rng: Random) -> Action | None:
    """The best action. None if there is only one, a riddle is open, or the boards cannot be won."""
    if view.stage == "riddle" or len(view.actions) == 1:
        return None
    position = position_of(view)
    forecasts = _forecasts(position.began, max(solve, LEAST_PLANNED_SOLVE), considers_rivals)
    if forecasts is None:
        return None
    forecast, solo = forecasts
    if position.stage != "move" and _blocked_by_partner(position, solo):
        return rng.choice(view.actions)  # One of the two has to make room, and chance says which.
    return best_action(position, forecast, solo)


@lru_cache(maxsize=16)
def _forecasts(setup: Setup, solve: float, considers_rivals: bool) -> tuple[Forecast, SoloForecast] | None:
    """The forecast to choose by, and the solo one that breaks its ties. None if nobody can win."""
    if not can_be_won(setup.boards, setup.rows):
        return None
    solo = SoloForecast(setup, solve)
    if not considers_rivals:
        return solo, solo
    return TwoPlayerForecast(setup, solo.skill) if setup.players == 2 else MultiplayerForecast(solo), solo


def _blocked_by_partner(position: Position, solo: SoloForecast) -> bool:
    """Whether the partner blocks the way so that a roll gains nothing on average, on any board."""
    seat = position.turn
    square, partner = position.squares[seat], position.partner(seat)
    boards = position.began.boards
    if partner is None or all(position.squares[partner] not in board.track_at[square] for board in boards):
        return False
    unhindered = min(turns[square] for turns in solo.expected[position.goals[seat]].turns)
    return -solo.worth(replace(position, stage="swap", clued=False)) > unhindered + _BLOCKED_TURNS
