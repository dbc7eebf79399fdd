"""How long 20,000 riddles take to read in each format, beside a bare parser that makes no cards."""

import csv
import io
import json
import time
from collections.abc import Callable

import openpyxl
import yaml

from clew.riddles import builtin_pack
from clew.riddles.packs import read_pack

CARDS = 20_000
HEADINGS = ("question", "answer", "hint")


def seconds(work: Callable[[bytes], object], data: bytes) -> float:
    start = time.process_time()
    work(data)
    return time.process_time() - start


def as_csv(rows: list[tuple[str, ...]]) -> bytes:
    csv.writer(file := io.StringIO()).writerows([HEADINGS, *rows])
    return file.getvalue().encode()


def as_workbook(rows: list[tuple[str, ...]]) -> bytes:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in [HEADINGS, *rows]:
        sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def main() -> None:
    pack = builtin_pack()
    cards = (pack[number % len(pack)] for number in range(CARDS))
    rows = [
        (f"Take {number}. {card.question}", card.answer, card.clues[0]) for number, card in enumerate(cards)
    ]
    records = [dict(zip(HEADINGS, row, strict=True)) for row in rows]
    formats: dict[str, tuple[bytes, Callable[[bytes], object]]] = {
        "CSV": (as_csv(rows), lambda data: list(csv.reader(io.StringIO(data.decode())))),
        "XLSX": (as_workbook(rows), lambda data: openpyxl.load_workbook(io.BytesIO(data))),
        "JSON": (json.dumps(records, indent=1).encode(), json.loads),
        "YAML": (
            yaml.dump(records, Dumper=yaml.CSafeDumper).encode(),
            lambda data: yaml.load(data, yaml.CSafeLoader),
        ),
        "Text": (
            "".join(f"Q: {q}\nA: {a}\nHint: {hint}\n\n" for q, a, hint in rows).encode(),
            bytes.splitlines,
        ),
    }
    for name, (data, parser) in formats.items():
        assert len(read_pack(data).cards) == CARDS
        ours, theirs = seconds(read_pack, data), seconds(parser, data)
        print(
            f"{name:5} {len(data) / 2**20:4.1f} MB {ours:5.2f} s, {ours / theirs:5.1f} times the bare parser"
        )


if __name__ == "__main__":
    main()
