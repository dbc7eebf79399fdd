"""How Minotaur's options, deals and actions in Python differ from those at a table."""

from functools import cached_property
from random import Random
from typing import Any

from clew.errors import MalformedError
from clew.game import LEVELS, Action, Match
from clew.lab.config.base import GameConfig
from clew.minotaur.mazes.maze import Maze
from clew.minotaur.options import Options
from clew.parsing import convert


class MinotaurConfig(GameConfig, frozen=True, dict=True):
    """Minotaur's checked settings."""

    modes = ("race", "tally", "party")
    party_only_options = ("heats",)
    verbs_to_prepare = ("design",)

    mazes: tuple[Maze, ...] = ()  #: If there are any, each maze that is dealt is drawn from these by lot.

    @staticmethod
    def prepare_options(chosen: dict[str, Any]) -> dict[str, Any]:
        check_maze_level(chosen.get("level"))
        return chosen

    @property
    def has_first_player(self) -> bool:
        return self._typed_options.mode == "race"

    def new_match(self, first: int, rng: Random) -> Match:
        """Deals a match with each maze as it is generated, where a table may pick the longest of a few."""
        if self.is_party:
            return super().new_match(first, rng)
        options = self._typed_options
        deal = options.deal(
            self.players, first, lambda: rng.choice(self.mazes) if self.mazes else options.new_maze(rng)
        )
        return self.game.match(deal)

    def prepare_action(self, action: Action, rng: Random) -> Action:
        """Generates the maze of a "design" action that has none."""
        if action.value is not None:
            return action
        return Action(action.seat, "design", self._typed_options.new_maze(rng))

    @cached_property
    def _typed_options(self) -> Options:
        return convert(self.options, Options, "unreadable.options")


def check_maze_level(level: object) -> None:
    """Raises `MalformedError`, listing the levels, unless this is one of them or None."""
    if level not in (None, *LEVELS):
        raise MalformedError(f"A level is easy, medium or hard, not {level!r}.")
