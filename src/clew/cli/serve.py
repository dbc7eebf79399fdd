"""``clew serve``, and ``clew`` with no command: starts the web server."""

import os
from typing import Annotated

import typer

from clew.cli.print import print_kit
from clew.cli.shared.options import Database
from clew.cli.shared.output import exit_on_error

DEFAULT_PORT = 8000


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(
            min=0, max=65535, help=f"By default {DEFAULT_PORT}, or the next that is free. 0 is any."
        ),
    ] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on the home network in.")] = False,
    db: Database = None,
    scale_limits: Annotated[
        float,
        typer.Option(
            min=0.01, metavar="N", help="Allow each address N times as much, as for a whole school."
        ),
    ] = 1,
    browser: Annotated[bool, typer.Option("--open", help="Open the browser too.")] = False,
) -> None:
    """Serve both games to browsers."""
    from clew.server.serving import run

    ports = range(DEFAULT_PORT, DEFAULT_PORT + 20) if port is None else range(port, port + 1)
    with exit_on_error():
        run(host, ports, lan, db, browser, scale_limits, print_kit)


def root_command(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print Clew's version.")] = False,
) -> None:
    """Handles ``clew --version``, and ``clew`` with no command, which serves and opens the browser."""
    if version:
        from importlib import metadata

        print(f"Clew {metadata.version('clew-games')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve(db=os.environ.get("CLEW_DB"), browser=True)
