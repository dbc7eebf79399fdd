"""Prints text safely, and turns errors into a message and an exit status."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

import typer

from clew.errors import ClewError, IllegalError

EXIT_ILLEGAL = 1
EXIT_UNREADABLE = 2


def echo(text: str, err: bool = False) -> None:
    """Prints text with control characters replaced, so that a player's words cannot drive the terminal."""
    typer.echo("".join(c if c in " \n" or c.isprintable() else "\ufffd" for c in text), err=err)


@contextmanager
def exit_on_error(as_json: bool = False) -> Iterator[None]:
    """Catches a `ClewError` or an `OSError`, prints it, and exits with status 2."""
    try:
        yield
    except BrokenPipeError:
        raise
    except ClewError as error:
        exit_with_error(str(error), EXIT_UNREADABLE, as_json)
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        exit_with_error(f"{where}{error.strerror or error}.", EXIT_UNREADABLE, as_json)


def exit_status(error: ClewError) -> int:
    """The exit status for an error: 1 if the input breaks a rule, and otherwise 2."""
    return EXIT_ILLEGAL if isinstance(error, IllegalError) else EXIT_UNREADABLE


def exit_with_error(message: str, status: int, as_json: bool) -> NoReturn:
    """Prints an error, as JSON or on standard error, and exits."""
    if as_json:
        print(json.dumps({"error": message}))
    else:
        echo(message, err=True)
    raise typer.Exit(status) from None
