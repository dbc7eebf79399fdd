"""Writes a game's record to a new file."""

from itertools import count
from pathlib import Path

from clew.errors import ClewError
from clew.games import Record


def write_record(record: Record, folder: Path) -> Path:
    """Writes ``clew-enigma.json``, or if that name is taken ``clew-enigma-2.json``, and so on."""
    numbers = count(2)
    path = folder / f"clew-{record.game}.json"
    while True:
        try:
            with path.open("xb") as file:
                file.write(record.to_json())
        except FileExistsError:
            path = folder / f"clew-{record.game}-{next(numbers)}.json"
        except OSError as error:
            raise ClewError("terminal.record.cannot-write", path=str(path), cause=error.strerror) from None
        else:
            return path
