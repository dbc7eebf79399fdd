"""The ``clew`` command. Each subcommand has a file, and imports what is heavy only when it runs.

This file imports next to nothing, since Ctrl+C prints a traceback until `main` has begun.
"""

from clew.interrupts import exit_quietly_on_ctrl_c


def main() -> None:
    """Runs the command line."""
    with exit_quietly_on_ctrl_c():
        from clew.cli.commands import run

        run()


def __getattr__(name: str) -> object:
    """Imports `app`, the Typer application, when it is first asked for."""
    if name != "app":
        raise AttributeError(f"module 'clew.cli' has no attribute {name!r}")
    from clew.cli.commands import app

    return app
