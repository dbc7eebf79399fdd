"""Reads and writes a saved game: the table's log as a file of JSON lines."""

import codecs
import gzip
import os
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Self

import msgspec
import platformdirs

from clew.errors import ClewError, MalformedError
from clew.i18n import message
from clew.table.entries import Entry, decode_entry, encode_entry

LARGEST_SAVE = 50_000_000
_GZIP = 16 + zlib.MAX_WBITS


class SaveError(ClewError):
    """The game cannot be saved, so play must stop."""


class Save:
    """A saved game on disk: a log file, and a ``.shelf`` file beside it for the table's documents.

    That file is a run of gzip members: all the documents, then those that each later move changed.
    """

    def __init__(self, path: Path) -> None:
        self.path = Path(os.path.realpath(path))
        if self.path.exists() and not self.path.is_file():
            raise MalformedError("terminal.save.not-a-file", path=str(path))
        self._expected_size = 0

    @classmethod
    def default_for(cls, game: str) -> Self:
        """The default save of a game, in the user's data folder."""
        return cls(platformdirs.user_data_path("clew", appauthor=False) / "terminal" / f"{game}.jsonl")

    def read(self) -> list[Entry]:
        """Reads the log, as `read_entries` does."""
        if not self.path.exists():
            return []
        with self.path.open("rb") as file:
            return read_entries(file.read(LARGEST_SAVE + 1))

    def write(self, entries: Iterable[Entry]) -> None:
        """Replaces the whole log atomically."""
        data = b"".join(encode_entry(entry) + b"\n" for entry in entries)
        _write_atomically(self.path, data)
        self._expected_size = len(data)

    def append(self, entry: Entry) -> None:
        """Appends an entry. Raises `SaveError` if something else has written to the file meanwhile."""
        self.require_unchanged()
        with _as_save_error(self.path), self.path.open("ab") as file:
            self._expected_size += file.write(encode_entry(entry) + b"\n")

    def require_unchanged(self) -> None:
        """Raises `SaveError` if something else has written to the log since this did."""
        with _as_save_error(self.path):
            if self.path.stat().st_size != self._expected_size:
                raise SaveError("terminal.save.changed-elsewhere", path=str(self.path))

    def read_documents(self) -> dict[str, bytes]:
        """Reads the documents, as far as the file is there and undamaged. A game can go on without."""
        documents: dict[str, bytes] = {}
        with suppress(OSError, zlib.error, msgspec.DecodeError):
            rest = self._documents_path.read_bytes()
            while rest:
                member = zlib.decompressobj(_GZIP)
                data, rest = member.decompress(rest), member.unused_data
                if member.eof:
                    documents |= msgspec.msgpack.decode(data, type=dict[str, bytes])
        return documents

    def write_documents(self, documents: Mapping[str, bytes]) -> None:
        """Replaces the documents. No file is created if there are none."""
        if documents or self._documents_path.exists():
            _write_atomically(self._documents_path, _gzip_member(documents))

    def update_documents(self, before: Mapping[str, bytes], after: Mapping[str, bytes]) -> None:
        """Appends the documents that have changed, so that a pack is not written again for each riddle."""
        changed = {key: body for key, body in after.items() if body != before.get(key)}
        if changed and self._documents_path.exists():
            with _as_save_error(self._documents_path), self._documents_path.open("ab") as file:
                file.write(_gzip_member(changed))
        elif changed:
            self.write_documents(after)

    def move_to_backup(self) -> Path:
        """Renames the log to an unused numbered name, copies its documents there, and returns the path."""
        names = (self.path.with_stem(f"{self.path.stem}-{number}") for number in count(1))
        backup = Save(next(name for name in names if not os.path.lexists(name)))
        backup.write_documents(self.read_documents())
        return self.path.rename(backup.path)

    @property
    def _documents_path(self) -> Path:
        return self.path.with_name(f"{self.path.name}.shelf")


def read_entries(data: bytes) -> list[Entry]:
    """A log's entries. A half-written last line is dropped; any other bad line raises `MalformedError`."""
    if len(data) > LARGEST_SAVE:
        raise MalformedError("terminal.save.too-large", megabytes=LARGEST_SAVE // 1_000_000)
    lines = data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    entries = []
    for number, line in enumerate(lines, 1):
        try:
            entries += [decode_entry(line)] if line.strip() else []
        except (MalformedError, RecursionError) as error:
            if not entries or line.endswith((b"\n", b"\r")):
                problem = error.message if isinstance(error, ClewError) else message("json.too-deep")
                raise MalformedError("terminal.save.bad-line", line=number, problem=problem) from None
    return entries


def _gzip_member(documents: Mapping[str, bytes]) -> bytes:
    return gzip.compress(msgspec.msgpack.encode(documents), compresslevel=1)


@contextmanager
def _as_save_error(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SaveError("terminal.save.cannot-write", path=str(path), cause=error.strerror) from None


def _write_atomically(path: Path, data: bytes) -> None:
    temporary = path.with_name(f"{path.name}.part")
    with _as_save_error(path):
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
