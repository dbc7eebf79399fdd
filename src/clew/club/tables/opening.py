"""Opening a table: its first entries are decided in full before any is written."""

import asyncio
from collections.abc import Sequence
from itertools import count
from random import SystemRandom

from clew.club.live.appends import LogEnd, as_append
from clew.club.live.table_documents import TableDocuments
from clew.store import Store
from clew.table.codes import LONGEST, SHORTEST, new_code
from clew.table.entries import VERSION, Entry, Player
from clew.table.handlers.dispatch import decide
from clew.table.handlers.lobby import opening
from clew.table.requester import Requester
from clew.table.requests import Request
from clew.table.state import Table


async def open_table(store: Store, now: int, host: Player, game: str, requests: Sequence[Request]) -> str:
    """The code of a new table at which the host has made these requests. If one is refused, there is none.

    A table that opens straight into a game has nobody to invite, so its code is too long to guess.
    """
    requester = Requester(host, documents=TableDocuments(store, host), now=now)
    entries, table = await asyncio.to_thread(_first_entries, game, requests, requester)
    shortest = LONGEST if table.match else SHORTEST
    codes = (new_code(SystemRandom(), min(LONGEST, shortest + attempt // 2)) for attempt in count())
    while not await write_log(store, code := next(codes), entries):
        pass
    return code


async def write_log(store: Store, code: str, entries: Sequence[Entry]) -> bool:
    """Begins a table's log with these entries. False if there is a table with that code already."""
    table, end = Table(code), LogEnd()
    for entry in entries:
        before, table = table, table.after(entry)
        append, end = as_append(entry, before, table, end)
        if not await store.append(append):
            return False
    return True


def _first_entries(game: str, requests: Sequence[Request], host: Requester) -> tuple[list[Entry], Table]:
    assert host.player
    entries = [Entry(VERSION, host.now, None, None, tuple(opening(host.player, game)))]
    table = Table("").after(entries[0])
    for request in requests:
        if changes := decide(table, request, host):
            entries.append(Entry(VERSION, host.now, host.player, request.id, tuple(changes)))
            table = table.after(entries[-1])
    return entries, table
