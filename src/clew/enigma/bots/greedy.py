"""The `greedy` bot, which looks one roll ahead."""

from random import Random
from typing import NamedTuple

from clew.enigma.boards.distances import steps_gained, steps_to
from clew.enigma.boards.movement import FACES, landings
from clew.enigma.classic.rules import group_of
from clew.enigma.classic.view import View
from clew.game import Action
from clew.grid import Square


class Greedy:
    """Looks one roll ahead and ignores rivals, as a sensible beginner would.

    It rolls when its own track gains ground toward its door. Otherwise it asks for a riddle, and takes the
    board that gains most. Ground is counted along the tracks in play, so some board always offers a gain
    and no dead end holds it for ever. It cannot read: handed an open riddle, it gives up.
    """

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def choose(self, view: View) -> Action:
        """One of the view's actions."""
        actions = view.actions
        if view.riddle:
            return next((action for action in actions if action.verb == "give-up"), actions[-1])
        if len(actions) == 1:
            return actions[0]
        gains = _Gains(view)
        own = view.pieces[view.turn].board
        if view.stage == "choose":
            return Action(view.turn, "roll" if gains.roll_gain(own).gain > 0 else "ask")
        shuffled = self.rng.sample(actions, len(actions))  # Chance breaks a tie.
        if view.stage == "move":
            return max(shuffled, key=lambda move: gains.gain(move.value))
        roll_gains = {swap: gains.roll_gain(own if swap.verb == "keep" else swap.value) for swap in shuffled}
        if not any(roll_gain.can_gain for roll_gain in roll_gains.values()):
            return shuffled[0]  # The partner bars the only way on, and one of the two has to make room.
        return max(roll_gains, key=roll_gains.__getitem__)


class _RollGain(NamedTuple):
    """What a roll on one board offers: whether any face gains ground, and the steps gained on average."""

    can_gain: bool
    gain: float


class _Gains:
    """Works out how many steps toward its door the player to move gains by a move or a roll."""

    def __init__(self, view: View) -> None:
        seat, players = view.turn, len(view.pieces)
        self.boards = view.boards
        self.piece = view.pieces[seat]
        self.steps = steps_to(self.piece.goal, frozenset(view.boards))
        self.barred = [
            piece.square
            for other, piece in enumerate(view.pieces)
            if other != seat and group_of(other, players) == group_of(seat, players)
        ]

    def gain(self, landing: Square) -> int:
        """The steps gained by a move."""
        return steps_gained(self.steps, self.piece.square, landing)

    def roll_gain(self, board: int) -> _RollGain:
        """What a roll on a board can gain."""
        square, goal = self.piece.square, self.piece.goal
        track = self.boards[board].track_at[square]
        moves = (
            [end for end in landings(track, square, face, goal) if end not in self.barred] for face in FACES
        )
        gains = [max(map(self.gain, ends), default=0) for ends in moves]
        return _RollGain(max(gains) > 0, sum(gains) / len(gains))
