"""A zipped workbook, checked part by part before a library that trusts it may see it."""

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
_MOST = {
    "sheets": 100,
    "rows": 2 * limits.MOST_CARDS,
    "cells": limits.MOST_VALUES,
    "filled cells": 400_000,
    "formulas": 400_000,
    "texts": 250_000,
    "pieces of text": 500_000,
    "styles and settings": 200_000,
    "attributes": 3 * limits.MOST_VALUES,
}


def unpacked(data: bytes) -> IO[bytes]:
    """The workbook with its XML within the limits and uncompressed, and its pictures and macros emptied."""
    limits.at_most(_MOST_PARTS, data.count(b"PK\x01\x02"), "parts")
    copy, census = _Metered(), _Census()
    with ZipFile(BytesIO(data)) as source, ZipFile(copy, "w") as target:
        parts = {part.filename: part for part in source.infolist()}
        if not any(name.startswith("xl/") and name.endswith(".xml") for name in parts):
            raise MalformedError(
                "This is a zipped file, but no Excel workbook. Save it as .xlsx, CSV or text."
            )
        wanted = {name for name in parts if name.endswith((".xml", ".rels")) and "calcChain" not in name}
        limits.at_most(
            limits.LARGEST_UNPACKED, sum(parts[name].file_size for name in wanted), "bytes unzipped"
        )
        for name, part in parts.items():
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise MalformedError("This workbook is compressed in a way that Excel does not use.")
            with target.open(name, "w") as sink:
                if name in wanted:
                    with source.open(part) as xml:
                        census.copy(xml, sink)
    return copy


class _Census:
    """Counts what a workbook's XML holds."""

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
            limits.at_most(_LONGEST_TAG, size - parser.CurrentByteIndex, "bytes in one XML tag")
            for kind, count in self._counts.items():
                limits.at_most(_MOST[kind], count, kind)

    def _doctype(self, *_: Any) -> None:
        raise MalformedError("This workbook declares XML entities, which no spreadsheet needs.")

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


class _Metered(BytesIO):
    """A file that can be read only a few times over, so that many sheets cannot share one huge part."""

    _read = 0

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        self._read += len(data)
        if self._read > 3 * self.getbuffer().nbytes + 2**20:
            raise limits.LimitError("This pack is too big: its sheets repeat one another.")
        return data
