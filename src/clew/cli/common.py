"""What the commands share: options, exit statuses and reporting on files."""

import json
import secrets
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, NamedTuple, NoReturn, TypeVar

import typer

from clew.errors import ClewError, IllegalError, MalformedError

T = TypeVar("T")

BREAKS_A_RULE = 1
CANNOT_BE_READ = 2

AsJson = Annotated[bool, typer.Option("--json", help="Print only JSON.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same output.", show_default=False)]
Column = Annotated[
    str | None, typer.Option(metavar="COLUMN", help="In the pack: its heading, or its number from 1.")
]
Side = Annotated[int | None, typer.Option(help="For an oblong sheet. By default, the size.")]
Database = Annotated[
    str | None,
    typer.Option(
        metavar="PATH_OR_URL",
        envvar="CLEW_DB",
        help="An SQLite file or a postgresql:// URL. By default, a file in your data folder.",
    ),
]


class Report(NamedTuple):
    """What a command found in one file: as JSON data, in words, and whether the file meets the rules."""

    data: dict[str, Any]
    text: str
    ok: bool = True


def seed_or_any(seed: int | None) -> int:
    """The seed that was given, or a fresh one."""
    return secrets.randbits(32) if seed is None else seed


def _read_file(path: Path, limit: int) -> bytes:
    """A file's bytes, but no more than one past the limit, so that its reader can refuse it at once."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise MalformedError(f"The file cannot be opened: {error.strerror}.") from None


def load(path: Path, limit: int, read: Callable[[bytes], T], as_json: bool = False) -> T:
    """What a file that an option names holds. If the file is refused, names it and exits."""
    try:
        return read(_read_file(path, limit))
    except ClewError as error:
        _refuse(f"{path}: {error}", _status(error), as_json)


def report_on(paths: Iterable[Path], limit: int, examine: Callable[[bytes], Report], as_json: bool) -> None:
    """Prints a report on each file in order, and exits with the highest status among them."""
    report_on_named(paths, limit, lambda data, _: examine(data), as_json)


def report_on_named(
    paths: Iterable[Path], limit: int, examine: Callable[[bytes, str], Report], as_json: bool
) -> None:
    """`report_on`, for a reader that also wants each file's name."""
    highest = 0
    for path in paths:
        try:
            report = examine(_read_file(path, limit), path.name)
            status = 0 if report.ok else BREAKS_A_RULE
        except ClewError as error:
            where = {} if error.event is None else {"event": error.event}
            report = Report({"error": str(error), **where}, str(error))
            status = _status(error)
        if as_json:
            print(json.dumps(report.data))
        else:
            say(f"{path}: {report.text}", err="error" in report.data)
        highest = max(highest, status)
    raise typer.Exit(highest)


def say(text: str, err: bool = False) -> None:
    """Prints text that may hold a player's words, so that none of it can command the terminal."""
    typer.echo("".join(c if c in " \n" or c.isprintable() else "\ufffd" for c in text), err=err)


@contextmanager
def wrong_call(as_json: bool = False) -> Iterator[None]:
    """Turns a refusal, or a file that cannot be written, into a message and status 2."""
    try:
        yield
    except BrokenPipeError:
        raise
    except ClewError as error:
        _refuse(str(error), CANNOT_BE_READ, as_json)
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        _refuse(f"{where}{error.strerror or error}.", CANNOT_BE_READ, as_json)


def _status(error: ClewError) -> int:
    return BREAKS_A_RULE if isinstance(error, IllegalError) else CANNOT_BE_READ


def _refuse(message: str, status: int, as_json: bool) -> NoReturn:
    if as_json:
        print(json.dumps({"error": message}))
    else:
        say(message, err=True)
    raise typer.Exit(status) from None
