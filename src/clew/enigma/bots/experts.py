"""The strong bots. Each sees only its view, and plans as if everyone solved riddles with chance `solve`."""

from random import Random
from typing import ClassVar

from clew.enigma.bots.greedy import Greedy
from clew.enigma.classic.referee import SOLVES
from clew.enigma.classic.view import View
from clew.game import Action


class Racer(Greedy):
    """Plays the best lone strategy: the fewest turns to its door, with no heed to rivals.

    Where there is nothing to plan, it does as a newcomer would. So it gives up a riddle that it is handed.
    """

    heeds_rivals: ClassVar[bool] = False

    def __init__(self, rng: Random, solve: float = SOLVES["medium"]) -> None:
        super().__init__(rng)
        self.solve = solve

    def choose(self, view: View) -> Action:
        """One of the view's actions."""
        from clew.enigma.bots.planning import plan  # NumPy is slow to import, and most commands need no bot.

        return plan(view, self.solve, self.heeds_rivals, self.rng) or super().choose(view)


class Master(Racer):
    """Perfect in a game of two. With more, it weighs what a swap does to the others, the leader above all."""

    heeds_rivals = True
