"""The ``clew`` command. Each subcommand has a file, and imports what is heavy only when it runs."""

import io
import sys

import typer

from clew.cli import boards, db, maze, odds, play, replay, riddles, serve, simulate
from clew.cli import print as print_

app = typer.Typer(
    help="Enigma and Minotaur: two maze board games. With no command, serves and opens the browser.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.callback(invoke_without_command=True)(serve.open_in_browser)
app.command()(serve.serve)
app.command()(replay.replay)
app.command()(odds.odds)
app.command()(simulate.simulate)
app.add_typer(play.app, name="play")
app.add_typer(boards.app, name="boards")
app.add_typer(maze.app, name="maze")
app.add_typer(riddles.app, name="riddles")
app.add_typer(print_.app, name="print")
app.add_typer(db.app, name="db")


def main() -> None:
    """Runs the command line."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # Not every terminal can show every player's text.
    app(prog_name="clew")
