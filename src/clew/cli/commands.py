"""The tree of subcommands, and running the one that the command line names."""

import io
import sys
from contextlib import suppress

import typer

from clew.cli import boards, db, join, maze, odds, play, puzzle, replay, riddles, serve, simulate
from clew.cli import print as print_
from clew.cli.shared.output import EXIT_UNREADABLE, echo

_HELP = """Enigma and Minotaur: two maze board games, for browser, terminal and paper.

With no command, Clew serves both games on this computer and opens the browser. To let phones join, run
"clew serve --lan". Each command has its own --help.
"""
_EXIT_STATUSES = """\b
Exit statuses (with several files, the highest):
  0    success
  1    a file was read, but breaks a rule
  2    a wrong call, or a file that cannot be read or written
  130  Ctrl+C
"""

app = typer.Typer(
    help=_HELP,
    epilog=_EXIT_STATUSES,
    add_completion=False,
    rich_markup_mode=None,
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
