"""Prints Enigma's boards, as drawings or as a board file."""

import json

import msgspec

from clew.enigma.boards.board import BoardSet
from clew.enigma.boards.write_text import ASCII_CHARACTERS, BOX_CHARACTERS, draw


def print_as_json(board_set: BoardSet) -> None:
    """Prints the boards as a board file."""
    print(json.dumps(msgspec.to_builtins(board_set)))


def print_boards(board_set: BoardSet) -> None:
    """Prints the boards in their colours, as many side by side as fit."""
    from rich.columns import Columns
    from rich.console import Console
    from rich.text import Text

    console = Console()
    characters = ASCII_CHARACTERS if console.options.ascii_only else BOX_CHARACTERS
    drawings = (
        Text(
            "\n".join([f"{index} {board.name}"[:39], *draw(board, board_set.rows, characters), ""]),
            board.colour or "",
        )
        for index, board in enumerate(board_set.boards)
    )
    console.print(Columns(drawings, padding=(0, 2)))
