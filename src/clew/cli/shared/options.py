"""The command-line options that several commands take."""

import secrets
from collections.abc import Callable
from typing import Annotated

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print only JSON.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same output.", show_default=False)]
PackColumn = Annotated[
    str | None, typer.Option(metavar="COLUMN", help="In the pack: its heading, or its number from 1.")
]
SideLength = Annotated[int | None, typer.Option(help="For an oblong sheet. By default, the size.")]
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
