"""Simulated players for the server benchmark. Each sees its own view, and its opponent's."""

from functools import cache
from random import Random
from typing import Any, TypeAlias

from msgspec.structs import replace

from clew.enigma.bots.greedy import Greedy
from clew.enigma.classic import view as enigma
from clew.game import Action
from clew.grid import neighbours
from clew.minotaur.bots.explorers import Explorer
from clew.minotaur.classic import view as minotaur
from clew.minotaur.mazes.generator import new_maze
from clew.minotaur.mazes.plan import Plan
from clew.riddles import builtin_pack

#: A game as a socket sends it.
Play: TypeAlias = dict[str, Any]

_SOLVE_RATE = 0.6
_MAZES = 200


@cache
def mazes() -> list[Plan]:
    """Mazes drawn beforehand, so that drawing one holds up no measurement."""
    return [new_maze(Random(seed), 9, 9).plan for seed in range(_MAZES)]


class EnigmaPlayer(Greedy):
    """Plays Enigma to win, and types a guess at each riddle. The reader turns down a wrong one."""

    def act(self, view: enigma.View, other: Play) -> Action:
        first = view.actions[0]
        if first.verb == "guess":
            right, wrong = other["riddle"]["solution"]["answer"], self.rng.choice(builtin_pack()).answer
            return replace(first, value=right if self.rng.random() < _SOLVE_RATE else wrong)
        return self.choose(view)


class MinotaurPlayer(Explorer):
    """Plays Minotaur to win."""

    def act(self, view: minotaur.View, other: Play) -> Action:
        first = view.actions[0]
        return replace(first, value=self.rng.choice(mazes())) if first.verb == "design" else self.choose(view)


class EndlessEnigmaPlayer(EnigmaPlayer):
    """Never asks for a riddle, so its game of Enigma never ends."""

    def act(self, view: enigma.View, other: Play) -> Action:
        return self.rng.choice([action for action in view.actions if action.verb != "ask"])


class EndlessMinotaurPlayer(MinotaurPlayer):
    """Steps at random, but never onto the treasure."""

    def act(self, view: minotaur.View, other: Play) -> Action:
        seat, verb = view.actions[0].seat, view.actions[0].verb
        if verb != "step":
            return super().act(view, other)
        beside = neighbours(view.width, view.height)[view.maps[seat].thread[-1]]
        finish = other["keys"][seat]["finish"]
        return self.rng.choice([step for step in view.actions if beside[step.value] != finish])


PLAYERS = {"enigma": EnigmaPlayer, "minotaur": MinotaurPlayer}
ENDLESS_PLAYERS = {"enigma": EndlessEnigmaPlayer, "minotaur": EndlessMinotaurPlayer}
