"""From what someone asks of a game of Minotaur to a table's options and picks."""

from collections.abc import Sequence
from dataclasses import replace

import msgspec

from clew.errors import IllegalError
from clew.minotaur.formats.read_text import Reading, read_with_notes, write_drawing
from clew.minotaur.house_rules import HouseRules
from clew.minotaur.mazes.design_rules import problems
from clew.minotaur.mazes.maze import Maze
from clew.terminal.scene import counted
from clew.terminal.setup import Wish


def read_legal_maze(data: bytes, rules: HouseRules) -> Reading:
    """The maze in a file, held to the rules of design as if a player had handed it in."""
    reading = read_with_notes(data)
    if found := problems(reading.maze, rules):
        waivable = not problems(reading.maze, msgspec.structs.replace(rules, free_design=True))
        raise IllegalError(found[0].message + " --rule free_design allows this." * waivable)
    return reading


def with_mazes(wish: Wish, mazes: Sequence[Maze]) -> Wish:
    """A wish in which the first seats explore these mazes, and any other a maze of Clew's."""
    if len(mazes) > wish.players:
        raise IllegalError(f"There are {len(mazes)} mazes for {counted(wish.players, 'player')}.")
    options = {"mode": "tally" if wish.players == 1 else "race", "dealt": True, **wish.options}
    for maze in mazes:
        size = options.setdefault("width", maze.width), options.setdefault("height", maze.height)
        if size != (maze.width, maze.height):
            raise IllegalError(
                f"A maze of {maze.width} × {maze.height} does not fit a game of {size[0]} × {size[1]} (M1)."
            )
    return replace(wish, options=options, picks=[{"maze": write_drawing(maze)} for maze in mazes])
