"""Lets a bot that was written for `clew simulate` play at a table, live or in the terminal."""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from random import Random
from typing import Any

from clew.errors import IllegalError, MalformedError
from clew.game import Action, Bot, Game
from clew.games import game_named
from clew.lab.bots import describe_exception, find_bot_maker
from clew.lab.referee import why_not_offered
from clew.minotaur.mazes.generator import new_maze
from clew.minotaur.mazes.handing_in import legal_maze_in


class CheckedBot:
    """The named bot, whose choices a table can take as they are. Its failures raise `IllegalError`."""

    def __init__(self, game: Game, name: str, rng: Random) -> None:
        self._name = name
        self._rng = rng
        make = find_bot_maker(game, name)
        with self._naming_failures():
            self._bot = make(rng)

    def choose(self, view: Any) -> Action:
        """One of the view's actions, with a legal plan if it is a design."""
        with self._naming_failures():
            action = self._bot.choose(view)
            if not isinstance(action, Action):
                raise MalformedError(f"{action!r:.80} is not an action. Take one of the view's actions.")
            bare = Action(action.seat, action.verb)
            if action.verb in ("design", "guess") and bare in view.actions:
                return self._design(action, view) if action.verb == "design" else bare
            if action not in view.actions:
                raise IllegalError(why_not_offered(action, view.actions))
            offered: Action = view.actions[view.actions.index(action)]  # The bot's may hold a NumPy number.
            return offered

    def _design(self, action: Action, view: Any) -> Action:
        """A design may have a `Maze`, its plan, or nothing, which leaves it to Clew."""
        maze = action.value
        if maze is None:
            maze = new_maze(self._rng, view.width, view.height, None, view.rules)
        return Action(view.seat, "design", legal_maze_in(maze, view.width, view.height, view.rules).plan)

    @contextmanager
    def _naming_failures(self) -> Iterator[None]:
        try:
            yield
        except (Exception, SystemExit) as error:
            raise IllegalError(f"The bot {self._name} failed. {describe_exception(error)}") from error


def bots_by_seat(game: str, name: str, seed: int | None) -> Callable[[int, int], Bot]:
    """Gives one bot for each seat and game number. A name that is no bot's raises at once."""
    rules, seed = game_named(game), random.getrandbits(64) if seed is None else seed
    find_bot_maker(rules, name)
    return cache(lambda seat, number: CheckedBot(rules, name, Random(f"{seed} {seat} {number}")))
