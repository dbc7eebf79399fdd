"""How the strong bots choose."""

from functools import lru_cache
from math import exp, log, sqrt, tanh
from random import Random

from msgspec.structs import replace

from clew.enigma.analysis.forecast import Duel, Forecast, Race, Worth, position_of
from clew.enigma.analysis.hints import RARELY, best_action
from clew.enigma.boards.board import can_be_won
from clew.enigma.classic.rules import OUT, Position, Setup
from clew.enigma.classic.view import View
from clew.game import Action
from clew.grid import Square

#: How sharply a lead in turns becomes a lead in chances.
_SHARPNESS = 2.5
#: The chance that the boards are shuffled under a player before their next turn. Both were set by simulation.
_JOSTLE = 0.5
#: A partner who costs this many turns at every roll is in the way for good.
_HELD_UP = 0.999


class Crowd(Forecast):
    """An estimate of the chance of winning among three or more, from the turns that each needs alone.

    The chances are shared out in proportion to ``exp(-sharpness * sqrt(turns))``, so a turn counts for more
    the nearer its player is to the door. A partner is a rival like any other. Someone may take your board
    before your next turn, so it pays to end on a square that is good on many.
    """

    def __init__(self, race: Race) -> None:
        self.skill = race.skill
        self.race = race

    def ending(self, position: Position) -> Worth:
        seat, players = position.turn, len(position.squares)
        turns = self.race.outlooks[position.goals[seat]].turns
        lags = [
            _SHARPNESS * sqrt(needs - (seat - other) % players / players)  # They all play before your next.
            for other, needs in enumerate(self.race.waiting(position))
            if other != seat
        ]
        leader = min(lags)
        field = leader - log(sum([exp(leader - lag) for lag in lags]))

        def chance(end: Square) -> float:
            if end == OUT:
                return 1
            on_any = sum([board[end] for board in turns]) / len(turns)
            needs = (1 - _JOSTLE) * turns[position.holds[seat]][end] + _JOSTLE * on_any
            return (1 + tanh((field - _SHARPNESS * sqrt(needs)) / 2)) / 2

        return chance


def plan(view: View, solve: float, heeds_rivals: bool, rng: Random) -> Action | None:
    """The best action. None if there is only one, a riddle is open, or the boards cannot be won."""
    if view.stage == "riddle" or len(view.actions) == 1:
        return None
    position = position_of(view)
    forecasts = _forecasts(position.began, max(solve, RARELY), heeds_rivals)
    if forecasts is None:
        return None
    forecast, race = forecasts
    if position.stage != "move" and _held_up(position, race):
        return rng.choice(view.actions)  # One of the two has to make room, and chance says which.
    return best_action(position, forecast, race)


@lru_cache(maxsize=16)
def _forecasts(setup: Setup, solve: float, heeds_rivals: bool) -> tuple[Forecast, Race] | None:
    if not can_be_won(setup.boards, setup.rows):
        return None
    race = Race(setup, solve)
    if not heeds_rivals:
        return race, race
    return Duel(setup, race.skill) if setup.players == 2 else Crowd(race), race


def _held_up(position: Position, race: Race) -> bool:
    """Whether the partner so bars the way that a roll gains nothing on average, on any board."""
    seat = position.turn
    square, partner = position.squares[seat], position.partner(seat)
    boards = position.began.boards
    if partner is None or all(position.squares[partner] not in board.track_at[square] for board in boards):
        return False
    unhindered = min(turns[square] for turns in race.outlooks[position.goals[seat]].turns)
    return -race.worth(replace(position, stage="swap", clued=False)) > unhindered + _HELD_UP
