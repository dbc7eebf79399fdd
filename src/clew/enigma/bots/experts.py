"""The `racer` and `master` bots. They plan as if everyone solved riddles with chance `solve`."""

from random import Random
from typing import ClassVar

from clew.enigma.bots.greedy import Greedy
from clew.enigma.classic.view import View
from clew.enigma.guesses import SOLVE_CHANCES
from clew.game import Action


class Racer(Greedy):
    """Takes the fewest expected turns to its door, and ignores rivals.

    Where there is nothing to plan, it plays as `Greedy` does. So it gives up a riddle that it is handed.
    """

    considers_rivals: ClassVar[bool] = False

    def __init__(self, rng: Random, solve: float = SOLVE_CHANCES["medium"]) -> None:
        super().__init__(rng)
        self.solve = solve

    def choose(self, view: View) -> Action:
        """One of the view's actions."""
        from clew.enigma.bots.planning import planned_action  # It needs NumPy, which is slow to import.

        return planned_action(view, self.solve, self.considers_rivals, self.rng) or super().choose(view)


class Master(Racer):
    """Perfect in a game of two. With more, it weighs what a swap does to the others, the leader above all."""

    considers_rivals = True
