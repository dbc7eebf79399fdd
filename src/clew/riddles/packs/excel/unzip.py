"""Unzipping an .xlsx file within size limits, because openpyxl enforces none."""

from collections import Counter
from io import BytesIO
from typing import IO, Any
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from clew.errors import MalformedError
from clew.riddles.packs import limits

_MOST_PARTS = 2_000
_CHUNK = 2**16
_LONGEST_TAG = 2**18
#: What each XML element counts as. Those that are not here count as styles and settings.
_KINDS = {"sheet": "sheets", "row": "rows", "c": "cells", "si": "texts", "t": "pieces of text"}
_KINDS |= {"v": "filled cells", "is": "filled cells", "f": "formulas"}
#: The limit on each kind, and the message that refuses more.
_LIMITS = {
    "sheets": (100, "pack.too-many.sheets"),
    "rows": (2 * limits.MOST_CARDS, "pack.too-many.rows"),
    "cells": (limits.MOST_VALUES, "pack.too-many.cells"),
    "filled cells": (400_000, "pack.too-many.filled-cells"),
    "formulas": (400_000, "pack.too-many.formulas"),
    "texts": (250_000, "pack.too-many.texts"),
    "pieces of text": (500_000, "pack.too-many.pieces-of-text"),
    "styles and settings": (200_000, "pack.too-many.styles-and-settings"),
    "attributes": (3 * limits.MOST_VALUES, "pack.too-many.attributes"),
}


def unzip_within_limits(data: bytes) -> IO[bytes]:
    """An uncompressed copy of a workbook, checked against the limits, with pictures and macros emptied."""
    limits.check_count(_MOST_PARTS, data.count(b"PK\x01\x02"), "pack.too-many.zip-parts")
    copy, counter = _ReadLimitedFile(), _XmlCounter()
    with ZipFile(BytesIO(data)) as source, ZipFile(copy, "w") as target:
        parts = {part.filename: part for part in source.infolist()}
        if not any(name.startswith("xl/") and name.endswith(".xml") for name in parts):
            raise MalformedError("pack.workbook.other-zip")
        wanted = {name for name in parts if name.endswith((".xml", ".rels")) and "calcChain" not in name}
        limits.check_count(
            limits.LARGEST_UNPACKED,
            sum(parts[name].file_size for name in wanted),
            "pack.too-many.unzipped-bytes",
        )
        for name, part in parts.items():
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise MalformedError("pack.workbook.unusual-compression")
            with target.open(name, "w") as sink:
                if name in wanted:
                    with source.open(part) as xml:
                        counter.copy(xml, sink)
    return copy


class _XmlCounter:
    """Copies a workbook's XML parts while counting their elements against the limits."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self._depth = self._filled_rows = self._last_filled = 0

    def copy(self, xml: IO[bytes], sink: IO[bytes]) -> None:
        parser = expat.ParserCreate()
        parser.StartDoctypeDeclHandler = self._doctype
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        self._depth = size = 0
        while chunk := xml.read(_CHUNK):
            parser.Parse(chunk)
            size += sink.write(chunk)
            limits.check_count(_LONGEST_TAG, size - parser.CurrentByteIndex, "pack.too-many.xml-tag-bytes")
            for kind, count in self._counts.items():
                limit, code = _LIMITS[kind]
                limits.check_count(limit, count, code)

    def _doctype(self, *_: Any) -> None:
        raise MalformedError("pack.workbook.xml-entities")

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        kind = _KINDS.get(name.rpartition(":")[2], "styles and settings")
        if kind == "filled cells" and self._last_filled != self._counts["rows"]:
            self._last_filled = self._counts["rows"]
            self._filled_rows += 1
            limits.check_rows(self._filled_rows)
        self._counts[kind] += 1
        self._counts["attributes"] += len(attributes)
        self._depth += 1
        limits.check_depth(self._depth)

    def _end(self, _: str) -> None:
        self._depth -= 1


class _ReadLimitedFile(BytesIO):
    """A file that can be read only a few times over, so that many sheets cannot share one huge part."""

    _read = 0

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        self._read += len(data)
        if self._read > 3 * self.getbuffer().nbytes + 2**20:
            raise limits.LimitError("pack.workbook.repeated-sheets")
        return data
