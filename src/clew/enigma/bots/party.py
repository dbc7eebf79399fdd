"""Bots for a party of Enigma."""

from collections.abc import Callable, Mapping
from random import Random

from clew.enigma.party.view import View
from clew.game import Action, Bot, RandomBot


class Racer:
    """Takes the board and the move with the fewest expected turns to its door."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def choose(self, view: View) -> Action:
        """One of the view's actions."""
        from clew.enigma.boards.expected_turns import expected_turns  # NumPy is slow to import.

        if view.stage == "riddle":
            return view.actions[0]
        piece = view.pieces[view.actions[0].seat]
        turns, rolling = expected_turns(view.boards, view.rows, piece.goal)
        if view.stage == "swap":
            return min(
                view.actions, key=lambda a: rolling[piece.board if a.value is None else a.value][piece.square]
            )
        return min(view.actions, key=lambda a: turns[piece.board][a.value or piece.square])


BOTS: Mapping[str, Callable[[Random], Bot]] = {
    "random": RandomBot,
    "greedy": Racer,
    "racer": Racer,
    "master": Racer,
}
