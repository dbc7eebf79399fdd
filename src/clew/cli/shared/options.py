"""The command-line options that several commands take."""

import secrets
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

#: Each game's bots, weakest first. Importing the games to ask them would slow every command.
ENIGMA_BOTS = "random, greedy, racer or master"
MINOTAUR_BOTS = "random, novice, explorer or master"
BOTS_HELP = (
    f"In Enigma: {ENIGMA_BOTS}. In Minotaur: {MINOTAUR_BOTS}. "
    "Your own is module:Class, installed or in the current folder."
)


def file_option(help: str, *names: str, metavar: str = "FILE") -> Any:
    """An option that names a file. The command itself says so if the file cannot be read."""
    return typer.Option(*names, metavar=metavar, help=help, readable=False)


def file_argument(help: str, metavar: str = "FILE") -> Any:
    """Like `file_option`, for an argument."""
    return typer.Argument(metavar=metavar, help=help, readable=False)


def number_option(help: str, least: int | None = None, most: int | None = None) -> Any:
    """An option that takes a whole number."""
    return typer.Option(metavar="N", help=help, min=least, max=most)


AsJson = Annotated[bool, typer.Option("--json", help="Print only JSON, one line for each result.")]
Seed = Annotated[int | None, number_option("The same seed gives the same output. By default, a random one.")]
Records = Annotated[list[Path], file_argument("Game records, or saves of clew play.", "RECORD")]
Rows = Annotated[
    int | None, number_option("Use Clew's boards of this many rows, from 7 to 19. By default, 13.")
]
BoardFile = Annotated[Path | None, file_option("Use the boards in this file, in place of Clew's.")]
Size = Annotated[int | None, number_option("A maze's squares along each side, from 5 to 32. By default, 9.")]
Width = Annotated[int | None, number_option("The squares across an oblong maze. By default, --size.")]
Height = Annotated[int | None, number_option("The squares down an oblong maze. By default, --size.")]
Rules = Annotated[
    list[str] | None,
    typer.Option(
        "--rule",
        metavar="KEY[=VALUE]",
        help="A house rule of Minotaur: glint, treasure_shown, pencil, minotaurs_stay, free_design, "
        "survivor_must_finish, turn_limit=N, knockback_limit=N or most_minotaurs=N. Repeat it for more.",
    ),
]
Database = Annotated[
    str | None,
    typer.Option(
        metavar="PATH_OR_URL",
        envvar="CLEW_DB",
        help="An SQLite file or a postgresql:// URL. By default, a file in your data folder.",
    ),
]


def classic_mode(*modes: str) -> Callable[[str], str]:
    """A parser of ``--mode`` for the terminal and paper, which takes these modes and explains a party."""

    def parse(mode: str) -> str:
        if mode == "party":
            raise typer.BadParameter("A party needs a device for each player. Host one with: clew serve")
        if mode not in modes:
            raise typer.BadParameter(f"It is {' or '.join(modes)}, not {mode!r:.40}.")
        return mode

    return parse


#: For a command that has only one mode, so that asking for a party is explained.
OnlyClassic = Annotated[str | None, typer.Option("--mode", parser=classic_mode("classic"), hidden=True)]


def seed_or_random(seed: int | None) -> int:
    """The seed that was given, or a random one."""
    return secrets.randbits(32) if seed is None else seed
