"""What packs cost: reading 20,000 riddles in each format, and asking riddles at a club's tables."""

import asyncio
import csv
import io
import json
import secrets
import time
import tracemalloc
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import msgspec
import openpyxl
import yaml
from msgspec.structs import replace

from clew.club.club import Club
from clew.club.documents import EVERYONE
from clew.club.live.live_table import LiveTable
from clew.enigma.cards import OwnPack
from clew.game import Action
from clew.riddles import builtin_pack
from clew.riddles.card import CardLevel, write_cards
from clew.riddles.packs import read_pack
from clew.store import Store
from clew.table import requests

CARDS = 20_000
RIDDLES = 30  # At each table.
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


def time_reading() -> None:
    """Each format, beside a bare parser that makes no cards."""
    pack = builtin_pack()
    cards = (pack[number % len(pack)] for number in range(CARDS))
    rows: list[tuple[str, ...]] = [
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


@asynccontextmanager
async def running_club(database: Path) -> AsyncIterator[Club]:
    with closing(Store(str(database))) as store:
        club = Club(store, ThreadPoolExecutor)
        async with club.running():
            yield club


async def send(live: LiveTable, kind: type[requests.Request], **details: Any) -> None:
    assert live.table.host
    await live.ask(live.table.host, kind(id=secrets.token_hex(8), **details))


async def open_table(club: Club, host: str, size: int, seen: int, level: CardLevel | None) -> LiveTable:
    """A game whose host has both seats. The pack and the seen cards are stored as release 1.0 left them."""
    builtin = builtin_pack()
    taken = (builtin[number * 37 % len(builtin)] for number in range(size))
    cards = [replace(card, question=f"{host} {number}. {card.question}") for number, card in enumerate(taken)]
    pack = OwnPack.of(data := write_cards(cards), host, size)
    await club.store.put(EVERYONE, pack.document_key, data)
    await club.store.put(host, "seen-cards", " ".join(card.key for card in cards[:seen]).encode())
    live = await club.open_table(host, "enigma")
    await send(live, requests.Configure, options={"riddles": {"pack": msgspec.to_builtins(pack)}})
    for name in "Jo", "Kit":
        await send(live, requests.Sit, name=name)
        await send(live, requests.Pick, seat_id=live.table.seats[-1].id, picks={"level": level})
    await send(live, requests.Start)
    return live


async def riddle(live: LiveTable) -> float:
    """The processor's milliseconds to ask and commit a riddle. The turn is then given up."""

    async def act(place: int, verb: str) -> None:
        await send(live, requests.Act, prompt=live.table.prompts[place].number, action=Action(place, verb))

    place = next(place for place, prompt in enumerate(live.table.prompts) if prompt.actions)
    with live.watched(live.table.host, lambda: None):
        start = time.process_time()
        await act(place, "ask")
        elapsed = time.process_time() - start
        await act(place, "give-up")
    return 1000 * elapsed


async def time_riddles(size: int, tables: int = 1, seen: int = 0, level: CardLevel | None = None) -> str:
    """The first riddle, which upgrades the pack; then, after a restart, the next and all that follow."""
    with TemporaryDirectory() as folder:
        async with running_club(database := Path(folder, "clew.sqlite")) as club:
            lives = [await open_table(club, f"host{n}", size, seen, level) for n in range(tables)]
            upgrade = median([await riddle(live) for live in lives])
        async with running_club(database) as club:
            lives = [await club.table(live.table.code) for live in lives]
            times = [await riddle(live) for _ in range(RIDDLES) for live in lives]
            tracemalloc.start()
            await asyncio.gather(*map(riddle, lives))
            _, peak = tracemalloc.get_traced_memory()
            tracemalloc.stop()
    return (
        f"{size:6} cards, {tables:2} tables, {seen:5} seen, level {level or 'any':5}: "
        f"first {upgrade:4.0f} ms, after a restart {times[0]:5.1f} ms, median {median(times):5.1f} ms, "
        f"peak {peak / 2**20:5.1f} MB"
    )


async def main() -> None:
    print(await time_riddles(50))
    print(await time_riddles(50, tables=10))
    print(await time_riddles(50_000))
    print(await time_riddles(50_000, tables=10))
    print(await time_riddles(50_000, level="tough"))
    print(await time_riddles(50_000, seen=40_000))
    print(await time_riddles(50_000, seen=49_900))
    print(await time_riddles(50_000, seen=50_000))


if __name__ == "__main__":
    time_reading()
    asyncio.run(main())
