"""Clew: the maze board games Enigma and Minotaur.

The names in `__all__`, here and in `clew.lab` and `clew.riddles`, are public. Everything else is private.
"""

TYPE_CHECKING = False  # Importing `typing` for it would take most of the time before Ctrl+C is handled.

__all__ = [
    "Action",
    "Board",
    "BoardSet",
    "Bot",
    "ClewError",
    "EnigmaView",
    "Event",
    "IllegalError",
    "MalformedError",
    "Maze",
    "MinotaurView",
    "Outcome",
    "Position",
    "Record",
    "Referee",
    "View",
    "lab",
    "load_boards",
    "load_maze",
    "load_record",
    "maze_problems",
    "new_bot",
    "new_game",
    "new_maze",
    "parse_maze",
    "riddles",
    "save",
    "standard_boards",
]

if TYPE_CHECKING:
    from clew import lab, riddles
    from clew.enigma.boards.board import Board, BoardSet
    from clew.enigma.classic.view import View as EnigmaView
    from clew.errors import ClewError, IllegalError, MalformedError
    from clew.game import Action, Bot, Event, Outcome, Position, View
    from clew.games import Record
    from clew.lab.api import (
        load_boards,
        load_maze,
        load_record,
        maze_problems,
        new_bot,
        new_game,
        new_maze,
        parse_maze,
        save,
        standard_boards,
    )
    from clew.lab.referee import Referee
    from clew.minotaur.classic.view import View as MinotaurView
    from clew.minotaur.mazes.maze import Maze
else:
    # Every command imports this file, so a name is imported only when it is first used.
    _VIEW_MODULES = {"EnigmaView": "clew.enigma.classic.view", "MinotaurView": "clew.minotaur.classic.view"}
    _DEFINING_MODULES = ("clew.errors", "clew.game", "clew.enigma.boards.board", "clew.lab.api")

    def __getattr__(name):
        from importlib import import_module

        if name not in __all__:
            raise AttributeError(f"module 'clew' has no attribute {name!r}")
        if name in ("lab", "riddles"):
            return import_module(f"clew.{name}")
        if name in _VIEW_MODULES:
            return import_module(_VIEW_MODULES[name]).View
        source = next(module for module in map(import_module, _DEFINING_MODULES) if hasattr(module, name))
        return globals().setdefault(name, getattr(source, name))

    def __dir__():
        return __all__
