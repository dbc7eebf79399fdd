"""Reads the files that a command is given, and prints a report on each."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import typer

from clew.cli.shared.output import EXIT_ILLEGAL, echo, exit_status, exit_with_error
from clew.errors import ClewError, MalformedError

T = TypeVar("T")


class Report(NamedTuple):
    """A command's result for one file: as JSON data, as text, and whether the file meets the rules."""

    data: dict[str, Any]
    text: str
    ok: bool = True


def _read_file(path: Path, limit: int) -> bytes:
    """Reads at most `limit` + 1 bytes, which is enough for a parser to refuse a file that is too large."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise MalformedError(f"The file cannot be opened: {error.strerror}.") from None


def load_file(path: Path, limit: int, read: Callable[[bytes], T], as_json: bool = False) -> T:
    """Reads a file and parses it with `read`. On an error, prints it after the file's name and exits."""
    try:
        return read(_read_file(path, limit))
    except ClewError as error:
        exit_with_error(f"{path}: {error}", exit_status(error), as_json)


def report_on_files(
    paths: Iterable[Path], limit: int, make_report: Callable[[bytes], Report], as_json: bool
) -> None:
    """Prints a report on each file in order, and exits with the highest status among them."""
    report_on_named_files(paths, limit, lambda data, _: make_report(data), as_json)


def report_on_named_files(
    paths: Iterable[Path], limit: int, make_report: Callable[[bytes, str], Report], as_json: bool
) -> None:
    """Like `report_on_files`, but `make_report` is also passed each file's name."""
    highest = 0
    for path in paths:
        try:
            report = make_report(_read_file(path, limit), path.name)
            status = 0 if report.ok else EXIT_ILLEGAL
        except ClewError as error:
            where = {} if error.event is None else {"event": error.event}
            report = Report({"error": str(error), **where}, str(error))
            status = exit_status(error)
        if as_json:
            print(json.dumps(report.data))
        else:
            echo(f"{path}: {report.text}", err="error" in report.data)
        highest = max(highest, status)
    raise typer.Exit(highest)
