"""A maze file: a drawing, and perhaps a line beside it that asks for the glint (P16)."""

import re
from typing import NamedTuple

from clew.i18n import Message
from clew.minotaur.formats.read_text import read_with_notes, text_of
from clew.minotaur.mazes.maze import Maze

GLINT_LINE = "House rule: glint"

_GLINT_LINE = re.compile(r"house rule ?: ?glint\.?", re.IGNORECASE)


class MazeFile(NamedTuple):
    """A file's maze, the notes on reading it, and whether it is to be played with the glint."""

    maze: Maze
    notes: tuple[Message, ...]
    glint: bool


def read_maze_file(data: bytes) -> MazeFile:
    """Reads a maze file. Raises `MalformedError` if it holds no drawing that can be read."""
    text = text_of(data)
    glint = any(_GLINT_LINE.fullmatch(" ".join(line.split())) for line in text.splitlines())
    return MazeFile(*read_with_notes(text), glint)
