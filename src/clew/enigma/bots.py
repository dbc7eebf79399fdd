"""Bots for Enigma. Each sees only its view."""

from random import Random

from clew.enigma.view import View
from clew.game import Action


class Greedy:
    """Plays for the moment."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def choose(self, view: View) -> Action:
        return self.rng.choice(view.actions)
