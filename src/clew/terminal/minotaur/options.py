"""Turns the maze files of ``clew play minotaur`` into a table's options and picks."""

from collections.abc import Sequence
from dataclasses import replace

import msgspec

from clew.errors import IllegalError
from clew.minotaur.formats.maze_file import MazeFile, read_maze_file
from clew.minotaur.formats.write_text import write_drawing
from clew.minotaur.house_rules import HouseRules
from clew.minotaur.mazes.design_rules import problems
from clew.minotaur.mazes.maze import Maze
from clew.terminal.setup import NewGame


def read_legal_maze(data: bytes, rules: HouseRules) -> MazeFile:
    """Reads a maze file. Raises `IllegalError` if the maze breaks a design rule."""
    reading = read_maze_file(data)
    if found := problems(reading.maze, rules):
        waivable = not problems(reading.maze, msgspec.structs.replace(rules, free_design=True))
        raise IllegalError(
            "terminal.minotaur.illegal-maze", problem=found[0].error().message, waivable=waivable
        )
    return reading


def with_drawing(new_game: NewGame) -> NewGame:
    """Has the players of a new game draw each other's mazes."""
    if new_game.players == 1:
        raise IllegalError("terminal.minotaur.draw.alone")
    if new_game.picks or new_game.options.get("level"):
        raise IllegalError("terminal.minotaur.draw.mazes-given")
    return replace(new_game, options={**new_game.options, "dealt": False})


def with_mazes(new_game: NewGame, mazes: Sequence[Maze]) -> NewGame:
    """Gives these mazes to the first seats of a new game. Any other seat gets a generated one."""
    if len(mazes) > new_game.players:
        raise IllegalError("terminal.minotaur.too-many-mazes", mazes=len(mazes), players=new_game.players)
    options = {"mode": "tally" if new_game.players == 1 else "race", "dealt": True, **new_game.options}
    for maze in mazes:
        size = options.setdefault("width", maze.width), options.setdefault("height", maze.height)
        if size != (maze.width, maze.height):
            raise IllegalError(
                "terminal.minotaur.wrong-maze-size",
                maze_width=maze.width,
                maze_height=maze.height,
                width=size[0],
                height=size[1],
            )
    return replace(new_game, options=options, picks=[{"maze": write_drawing(maze)} for maze in mazes])
