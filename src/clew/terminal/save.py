"""A table's log in a file, one entry a line."""

import codecs
import gzip
import os
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Self

import msgspec
import platformdirs

from clew.errors import ClewError, MalformedError
from clew.table.entries import Entry, decode_entry, encode_entry

LARGEST_SAVE = 50_000_000


class SaveError(ClewError):
    """A game cannot be written down, so it should not go on."""


class Save:
    """A log, and beside it the table's shelf: its pack of riddles, and which cards were read."""

    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.realpath(path))
        if self.path.exists() and not self.path.is_file():
            raise MalformedError(f"{path} is not a file, so it cannot keep a game.")
        self._size = 0

    @classmethod
    def usual(cls, game: str) -> Self:
        """A game's save in the user's data folder."""
        return cls(platformdirs.user_data_path("clew", appauthor=False) / "terminal" / f"{game}.jsonl")

    def read(self) -> list[Entry]:
        """The entries so far. A last line that was torn in the writing is left out, and any other refused."""
        if not self.path.exists():
            return []
        if self.path.stat().st_size > LARGEST_SAVE:
            raise MalformedError(f"A save can be at most {LARGEST_SAVE // 1_000_000} MB.")
        lines = self.path.read_bytes().removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
        entries = []
        for number, line in enumerate(lines, 1):
            try:
                entries += [decode_entry(line)] if line.strip() else []
            except (MalformedError, RecursionError) as error:
                if not entries or line.endswith((b"\n", b"\r")):
                    raise MalformedError(f"Line {number}: {error}") from None
        return entries

    def write(self, entries: Iterable[Entry]) -> None:
        """Replaces the log, whole or not at all."""
        data = b"".join(encode_entry(entry) + b"\n" for entry in entries)
        _replace(self.path, data)
        self._size = len(data)

    def append(self, entry: Entry) -> None:
        """Adds an entry, unless something else has written to the file meanwhile."""
        with _writing(self.path), self.path.open("r+b") as file:
            if file.seek(0, os.SEEK_END) != self._size:
                raise SaveError(f"{self.path} was changed by something else, such as a second window.")
            self._size += file.write(encode_entry(entry) + b"\n")

    def read_documents(self) -> dict[str, bytes]:
        """The documents, or an empty one if it is lost or damaged: a game can go on without it."""
        try:
            return msgspec.msgpack.decode(
                gzip.decompress(self._documents.read_bytes()), type=dict[str, bytes]
            )
        except (OSError, EOFError, zlib.error, msgspec.DecodeError):
            return {}

    def write_documents(self, documents: Mapping[str, bytes]) -> None:
        """Replaces the shelf. An empty one needs no file."""
        if documents or self._documents.exists():
            _replace(self._documents, gzip.compress(msgspec.msgpack.encode(documents), compresslevel=1))

    def set_aside(self) -> Path:
        """Moves the log to a free name beside it, with a copy of its shelf, and gives that name."""
        names = (self.path.with_stem(f"{self.path.stem}-{number}") for number in count(1))
        aside = Save(next(name for name in names if not os.path.lexists(name)))
        aside.write_documents(self.read_documents())
        return self.path.rename(aside.path)

    @property
    def _documents(self) -> Path:
        return self.path.with_name(f"{self.path.name}.shelf")


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SaveError(f"The game cannot be kept in {path}: {error.strerror}.") from None


def _replace(path: Path, data: bytes) -> None:
    draft = path.with_name(f"{path.name}.part")
    with _writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
