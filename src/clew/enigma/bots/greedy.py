"""Bots for Enigma. Each sees only its view."""

from random import Random
from typing import NamedTuple

from clew.enigma.boards.distances import steps_to
from clew.enigma.classic.rules import FACES, OUT, group_of, landings
from clew.enigma.classic.view import View
from clew.game import Action
from clew.grid import Square

#: Going out counts as this many steps beyond the door's square, which is more than any roll can lose.
_BEYOND = len(FACES)


class Greedy:
    """A sensible newcomer, who looks one roll ahead and pays no heed to rivals.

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
        ground = _Ground(view)
        own = view.pieces[view.turn].board
        if view.stage == "choose":
            return Action(view.turn, "roll" if ground.prospect(own).gain > 0 else "ask")
        shuffled = self.rng.sample(actions, len(actions))  # Chance breaks a tie.
        if view.stage == "move":
            return max(shuffled, key=lambda move: ground.gain(move.value))
        prospects = {swap: ground.prospect(own if swap.verb == "keep" else swap.value) for swap in shuffled}
        if not any(prospect.can_gain for prospect in prospects.values()):
            return shuffled[0]  # The partner bars the only way on, and one of the two has to make room.
        return max(prospects, key=prospects.__getitem__)


class _Prospect(NamedTuple):
    """What a roll on one board offers: whether any face gains ground, and the steps gained on average."""

    can_gain: bool
    gain: float


class _Ground:
    """What the player whose turn it is stands to gain."""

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
        """The steps gained by a move. On boards that cannot be won, no move gains."""
        left = -_BEYOND if landing == OUT else self.steps.get(landing, 0)
        return self.steps.get(self.piece.square, 0) - left

    def prospect(self, board: int) -> _Prospect:
        """What a roll on a board offers."""
        square, goal = self.piece.square, self.piece.goal
        track = self.boards[board].track_at[square]
        moves = (
            [end for end in landings(track, square, face, goal) if end not in self.barred] for face in FACES
        )
        gains = [max(map(self.gain, ends), default=0) for ends in moves]
        return _Prospect(max(gains) > 0, sum(gains) / len(gains))
