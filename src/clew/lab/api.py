"""The public functions of the `clew` package: new games, bots and mazes, and loading and saving files.

Once released, each keeps its meaning.
"""

import operator
import random
from collections.abc import Callable
from os import PathLike
from pathlib import Path
from random import Random
from typing import Any, TypeAlias, TypeVar

import msgspec

from clew.enigma.boards import sets
from clew.enigma.boards.board import STANDARD_ROWS, BoardSet
from clew.errors import ClewError, IllegalError, MalformedError
from clew.game import Bot, Level
from clew.games import LARGEST_RECORD, Record, game_named, read_record
from clew.lab.bots import BotForAnyMode
from clew.lab.config import make_config
from clew.lab.config.minotaur import check_maze_level
from clew.lab.referee import Referee
from clew.minotaur.formats.read_text import LARGEST_DRAWING, read_drawing, read_with_notes
from clew.minotaur.formats.write_text import write_drawing
from clew.minotaur.house_rules import house_rules_from
from clew.minotaur.mazes import design_rules, generator
from clew.minotaur.mazes.maze import STANDARD_SIZE, Maze

T = TypeVar("T")
File: TypeAlias = str | PathLike[str]


def new_game(
    game: str, players: int = 2, *, seed: int | None = None, first: int = 0, **options: Any
) -> Referee:
    """A game of "enigma" or "minotaur", with any table options and house rules.

    >>> new_game("enigma", players=3, first=2, rows=9).turn
    2
    >>> new_game("minotaur", players=30, mode="party").view().stage
    'draw'
    """
    config = make_config(game_named(game), players, options)
    if first not in range(players):
        raise IllegalError(f"There is no seat {first!r} to go first.")
    return Referee(config, int(first), _new_rng(seed))


def new_bot(game: str, name: str, *, seed: int | None = None) -> Bot:
    """One of Clew's own bots, for one seat of one game, classic or party."""
    return BotForAnyMode(game_named(game), name, _new_rng(seed))


def standard_boards(rows: int = STANDARD_ROWS) -> BoardSet:
    """Clew's own six boards, with 7 to 19 rows."""
    return sets.shipped_set(rows)


def new_maze(
    width: int = STANDARD_SIZE,
    height: int | None = None,
    *,
    level: Level | None = None,
    seed: int | None = None,
    **house_rules: Any,
) -> Maze:
    """Generates a legal maze. It is square unless a height is given."""
    check_maze_level(level)
    height = width if height is None else height
    return generator.new_maze(_new_rng(seed), width, height, level, house_rules_from(house_rules))


def parse_maze(text: str) -> Maze:
    """Reads a maze from a text drawing, whether or not it is legal."""
    return read_drawing(text)


def maze_problems(maze: Maze, **house_rules: Any) -> dict[str, str]:
    """The rules of design that a maze breaks, each as its code and a message. A legal maze has none."""
    found = design_rules.problems(maze, house_rules_from(house_rules))
    return {problem.code: problem.message for problem in found}


def load_record(path: File) -> Record:
    """The record in a file. Its events are checked when it is replayed."""
    return _load(path, LARGEST_RECORD, read_record)


def load_boards(path: File) -> BoardSet:
    """The boards in a board file, which must meet E1 to E3."""
    return _load(path, sets.LARGEST_SET, sets.read_laid_out_set)


def load_maze(path: File) -> Maze:
    """Reads a maze from a text drawing in a file, whether or not it is legal."""
    return _load(path, LARGEST_DRAWING, read_with_notes).maze


def save(thing: Record | BoardSet | Maze, path: File) -> None:
    """Writes a record, a set of boards or a maze to a file."""
    match thing:
        case Record():
            data = thing.to_json()
        case BoardSet():
            data = msgspec.json.encode(thing) + b"\n"
        case Maze():
            data = f"{write_drawing(thing)}\n".encode()
        case _:
            raise MalformedError(f"Clew saves a Record, a BoardSet or a Maze, not a {type(thing).__name__}.")
    Path(path).write_bytes(data)


def _load(path: File, limit: int, read: Callable[[bytes], T]) -> T:
    with Path(path).open("rb") as file:
        data = file.read(limit + 1)
    try:
        return read(data)
    except ClewError as error:
        raise type(error)(f"{path}: {error}") from None


def _new_rng(seed: int | None) -> Random:
    """A seeded generator. A missing seed comes from `random`, so a bot in a seeded simulation needs none."""
    return Random(random.getrandbits(64) if seed is None else operator.index(seed))
