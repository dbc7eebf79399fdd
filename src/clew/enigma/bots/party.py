"""The bots for a party of Enigma. None can read: the referee's dice decide whether a guess is right."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from random import Random
from statistics import fmean
from typing import ClassVar

from clew.enigma.boards.board import Board, Track
from clew.enigma.boards.distances import steps_gained, steps_to
from clew.enigma.boards.movement import FACES, OUT, landings
from clew.enigma.guesses import SOLVE_CHANCES
from clew.enigma.party.view import View
from clew.game import Action, Bot, RandomBot
from clew.grid import Square


class Greedy:
    """Looks one roll ahead, as a sensible beginner would, and counts the steps to its door along any tracks.

    It stays if every move loses ground, and takes the clue when no roll on its own board can gain any.
    """

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def choose(self, view: View) -> Action:
        """One of the view's actions."""
        piece = view.pieces[view.actions[0].seat]
        if piece.square == OUT:
            return view.actions[0]
        boards = frozenset(view.boards)

        def roll_gain(board: int) -> float:
            return _roll_gain(boards, view.boards[board].track_at[piece.square], piece.square, piece.goal)

        if view.stage == "riddle":
            clue = Action(view.actions[0].seat, "clue")
            return clue if clue in view.actions and not roll_gain(piece.board) else view.actions[0]
        shuffled = self.rng.sample(view.actions, len(view.actions))  # Chance breaks a tie.
        if view.stage == "swap":
            return max(
                shuffled, key=lambda pick: roll_gain(piece.board if pick.value is None else pick.value)
            )
        steps = steps_to(piece.goal, boards)
        return max(shuffled, key=lambda move: steps_gained(steps, piece.square, move.value or piece.square))


@lru_cache(maxsize=2048)
def _roll_gain(boards: frozenset[Board], track: Track, square: Square, goal: Square) -> float:
    """The steps that a roll gains on average, for someone who may stay."""
    choices = ((square, *landings(track, square, face, goal)) for face in FACES)
    steps = steps_to(goal, boards)
    return fmean(max(steps_gained(steps, square, end) for end in ends) for ends in choices)


class Racer:
    """Takes the clue, board and move with the fewest expected rounds to its door, and ignores rivals.

    It plans as if everyone solved riddles with chance `solve`.
    """

    considers_rivals: ClassVar[bool] = False

    def __init__(self, rng: Random, solve: float = SOLVE_CHANCES["medium"]) -> None:
        self.solve = solve

    def choose(self, view: View) -> Action:
        """One of the view's actions."""
        from clew.enigma.bots.party_planning import best_action  # It needs NumPy, which is slow to import.

        return best_action(view, self.solve, self.considers_rivals)


class Master(Racer):
    """Plays to be out first. It allows for being robbed, robs when that pays, and gambles if behind."""

    considers_rivals = True


BOTS: Mapping[str, Callable[[Random], Bot]] = {
    "random": RandomBot,
    "greedy": Greedy,
    "racer": Racer,
    "master": Master,
}
