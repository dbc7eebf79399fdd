"""The tree of subcommands, and running the one that the command line names."""

import io
import sys
from contextlib import suppress

import typer

from clew.cli import boards, db, join, maze, odds, play, puzzle, replay, riddles, serve, simulate
from clew.cli import print as print_
from clew.cli.shared.output import EXIT_UNREADABLE, echo

app = typer.Typer(
    help="Enigma and Minotaur: two maze board games. With no command, serves and opens the browser.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.callback(invoke_without_command=True)(serve.root_command)
app.command()(serve.serve)
app.command()(replay.replay)
app.command()(odds.odds)
app.command()(simulate.simulate)
app.command()(join.join)
app.add_typer(play.app, name="play")
app.add_typer(boards.app, name="boards")
app.add_typer(puzzle.app, name="puzzle")
app.add_typer(maze.app, name="maze")
app.add_typer(riddles.app, name="riddles")
app.add_typer(print_.app, name="print")
app.add_typer(db.app, name="db")


def run() -> None:
    """Runs the command line."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            # Not every terminal can show every player's text. A write that fails should fail at once.
            stream.reconfigure(errors="replace", line_buffering=True)
    try:
        app(prog_name="clew")
    except OSError as error:  # Such as a full disk under the output.
        echo(f"{error.strerror or error}.", err=True)
        sys.exit(EXIT_UNREADABLE)
    finally:
        _drop_unwritten_output()


def _drop_unwritten_output() -> None:
    """Closes standard output if it cannot be flushed, so that Python does not report that again at exit."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        with suppress(OSError):
            sys.stdout.close()
