"""Bots for Minotaur. Each sees only its view."""

from random import Random

from clew.game import Action, Level
from clew.grid import Direction, neighbours
from clew.minotaur.generator import new_maze
from clew.minotaur.view import Map, View


class Wanderer:
    """Draws a generated maze, and steps at random."""

    def __init__(self, rng: Random, level: Level | None = None) -> None:
        self.rng = rng
        self.level = level

    def choose(self, view: View) -> Action:
        action = view.actions[0]
        if action.verb == "design":
            maze = new_maze(self.rng, view.width, view.height, self.level, view.rules)
            return Action(action.seat, "design", maze.plan)
        if action.verb == "step":
            return Action(action.seat, "step", self.step(view, view.maps[action.seat]))
        return action

    def step(self, view: View, known: Map) -> Direction:
        """Which open side to leave by."""
        return self.rng.choice(known.seen[known.thread[-1]])


class Explorer(Wanderer):
    """Walks to the nearest unseen square."""

    def step(self, view: View, known: Map) -> Direction:
        grid = neighbours(view.width, view.height)
        here = known.thread[-1]
        queue = [(grid[here][side], side) for side in known.seen[here]]
        visited = {here}
        for square, first in queue:
            if square not in known.seen:
                return first
            if square not in visited:
                visited.add(square)
                queue += [(grid[square][side], first) for side in known.seen[square]]
        return super().step(view, known)
