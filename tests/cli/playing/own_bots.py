"""Bots as people write them, with their mistakes."""

import os
import random
import sys
import time
from pathlib import Path

import numpy as np

from clew import Action, new_game, new_maze


class Anything:
    def choose(self, view):
        if view.actions[0].verb == "design":
            return Action(view.seat, "design", new_maze(view.width, view.height))
        return random.choice(view.actions) if np.random.rand() < 0.9 else view.actions[0]


class Typed:
    """Insists on the type of view that a simulation gives, and leaves its maze to Clew."""

    def choose(self, view):
        game = "enigma" if hasattr(view, "boards") else "minotaur"
        assert type(view) is type(new_game(game, mode=getattr(view, "mode", "classic")).view())
        return random.choice(view.actions)


class Gated:
    """Says each choice, and holds it back until a file is there."""

    def choose(self, view):
        print("Chose", view.actions[0].verb, flush=True)
        while not Path(os.environ["GATE"]).exists():
            time.sleep(0.01)
        return view.actions[0]


class Chatty:
    def choose(self, view):
        print("Hmm.")
        return random.choice(view.actions)


class Fussy(Anything):
    def __init__(self, depth):
        self.depth = depth


class Stumped:
    def choose(self, view):
        return random.choice([])


class Quitter:
    def choose(self, view):
        sys.exit()


class Crash:
    def choose(self, view):
        os._exit(1)


class Silent:
    def choose(self, view):
        pass


class Cheat:
    def choose(self, view):
        return Action(view.seat, "fly")


class Meddler:
    def choose(self, view):
        return Action(0, "roll")
