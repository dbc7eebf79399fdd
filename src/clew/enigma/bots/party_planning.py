"""How the `racer` and `master` bots choose in a party.

Each has a *cost* for beginning the next round on every board and square, and takes the action that leaves the
least. The racer's is its expected rounds. The master's is its chance that a rival is out first, if all of
them race on their own from here.
"""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from clew.enigma.boards.board import COLUMNS, Board
from clew.enigma.boards.expected_turns import Landings, landing_table, square_number
from clew.enigma.boards.movement import OUT
from clew.enigma.guesses import chance_with_clue
from clew.enigma.party.view import View
from clew.game import Action
from clew.grid import Square, locate

#: Its last two axes are the board and the square. The last square is out.
Costs: TypeAlias = NDArray[np.float64]

_HORIZON = 30  # Rounds.
_MOST_SWEEPS, _SETTLED = 300, 1e-6
#: The chance that the master expects of being robbed after a miss.
_ROBBED = 0.25
#: What a round is worth to the master beside the chance of winning, so that it never stops racing.
_ROUND_COST = 0.002
_TIE = 1e-9


class _Race(NamedTuple):
    """The rules of a round for one player alone (P5 to P8)."""

    landings: Landings  #: By board, way, face and square.
    solve: float
    robbed: float

    def before_roll(self, costs: Costs) -> Costs:
        """The costs of being about to roll, with the best of each face's moves or staying."""
        boards = np.arange(len(costs)).reshape(-1, 1, 1, 1)
        best = np.minimum(costs[boards, self.landings].min(axis=1), costs[:, None, :-1])
        return np.concatenate([best.mean(axis=1), costs[:, -1:]], axis=1)

    def before_guess(self, costs: Costs) -> tuple[Costs, Costs]:
        """The costs of being about to guess: unaided, and with the clue."""
        rolling, helped = self.before_roll(costs), chance_with_clue(self.solve)
        wrong = (1 - self.robbed) * rolling + self.robbed * rolling.max(axis=0)
        return (
            self.solve * rolling.min(axis=0) + (1 - self.solve) * wrong,
            helped * costs.min(axis=0) + (1 - helped) * wrong,
        )


class _Plan(NamedTuple):
    """A race, solved."""

    race: _Race
    rounds: Costs  #: Expected, until out.
    inside: Costs  #: By a number of rounds from 0: the chance of not being out after so many.
    inside_rolling: Costs  #: The same with a roll first.


def best_action(view: View, solve: float, considers_rivals: bool) -> Action:
    """The action with the least cost. Among equals it guesses, keeps its board, or stays."""
    seat = view.actions[0].seat
    piece = view.pieces[seat]
    if piece.square == OUT:
        return view.actions[0]
    plan = _plan(view.boards, view.rows, piece.goal, solve, _ROBBED * considers_rivals)
    here, rivals = square_number(piece.square), _rivals(view, plan, seat) if considers_rivals else None
    costs = _costs(view, plan, rivals)
    if view.stage == "riddle":
        unaided, helped = (each[piece.board, here] for each in plan.race.before_guess(costs))
        clue = Action(seat, "clue")
        return clue if clue in view.actions and helped < unaided - _TIE else view.actions[0]

    def of_move(move: Action) -> float:
        return float(costs[piece.board, square_number(move.value or piece.square)])

    def of_pick(pick: Action) -> float:
        after, victim = costs, _victim(view, pick.value)
        if rivals and victim is not None:
            worst = plan.inside_rolling[:, :, square_number(view.pieces[victim].square)].max(axis=1)
            after = _costs(view, plan, rivals | {victim: worst})
        if not (view.reveal and seat in view.reveal.clued):
            after = plan.race.before_roll(after)
        return float(after[piece.board if pick.value is None else pick.value, here])

    cost = of_pick if view.stage == "swap" else of_move
    return min(view.actions, key=lambda action: cost(action) + _TIE * (action.value is not None))


def _costs(view: View, plan: _Plan, rivals: dict[int, Costs] | None) -> Costs:
    if not rivals:
        return plan.rounds
    if view.round == view.rounds:  # Only the row counts now (P10).
        rows = np.arange(plan.rounds.shape[1]) // COLUMNS
        return _ROUND_COST * plan.rounds - rows
    first_out = -np.diff(np.prod(list(rivals.values()), axis=0), prepend=1, append=0)
    weights = (first_out[:-1] + first_out[1:]) / 2  # Going out in the same round is half a win.
    return np.asarray(np.einsum("k,kbs->bs", weights, plan.inside) + _ROUND_COST * plan.rounds)


def _rivals(view: View, plan: _Plan, seat: int) -> dict[int, Costs]:
    """Each rival's chance of not being out after this round, after the next, and so on."""
    return {
        rival: _chances_inside(view, plan, rival)
        for rival, piece in enumerate(view.pieces)
        if rival != seat and piece.square != OUT
    }


def _chances_inside(view: View, plan: _Plan, seat: int) -> Costs:
    board, here = view.pieces[seat].board, square_number(view.pieces[seat].square)
    if view.reveal is None:
        return np.append(plan.inside[1:, board, here], plan.inside[-1, board, here])
    if view.stage == "move":
        ends = plan.race.landings[board, :, view.rolls[seat] - 1, here] if view.rolls[seat] else ()
        return np.asarray(plan.inside[:, board, [here, *ends]].min(axis=1))
    if seat not in view.reveal.quickest:
        return plan.inside_rolling[:, board, here]
    chances = plan.inside if seat in view.reveal.clued else plan.inside_rolling
    return np.asarray(chances[:, :, here].min(axis=1))


def _victim(view: View, board: int | None) -> int | None:
    """Whom picking a board would rob, if nobody quicker picks it too (P7)."""
    right = view.reveal.quickest if view.reveal else ()
    rows = {
        seat: locate(piece.square)[0]
        for seat, piece in enumerate(view.pieces)
        if piece.board == board and piece.square != OUT and seat not in right
    }
    return max(rows, key=rows.__getitem__, default=None)


@lru_cache(maxsize=16)
def _plan(boards: tuple[Board, ...], rows: int, goal: Square, solve: float, robbed: float) -> _Plan:
    """Every game deals its boards in another order, so a set is solved in one order and then rearranged."""
    ordered = tuple(sorted(boards, key=lambda board: board.tracks))
    if ordered != boards:
        race, rounds, inside, rolling = _plan(ordered, rows, goal, solve, robbed)
        order = [ordered.index(board) for board in boards]
        race = race._replace(landings=race.landings[order])
        return _Plan(race, rounds[order], inside[:, order], rolling[:, order])
    race = _Race(np.array([landing_table(board, rows, goal) for board in boards]), solve, robbed)
    not_out = np.ones((len(boards), rows * COLUMNS + 1))
    not_out[:, -1] = 0
    rounds, chances = not_out, [not_out]
    for _ in range(_MOST_SWEEPS):
        before, rounds = rounds, not_out + np.minimum(*race.before_guess(rounds))
        if (rounds - before).max() < _SETTLED:
            break
    for _ in range(_HORIZON):
        chances.append(np.minimum(*race.before_guess(chances[-1])))
    return _Plan(race, rounds, np.array(chances), np.array(list(map(race.before_roll, chances))))
