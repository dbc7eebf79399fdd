"""The command-line options that several commands take."""

import secrets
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


def seed_or_random(seed: int | None) -> int:
    """The seed that was given, or a random one."""
    return secrets.randbits(32) if seed is None else seed
