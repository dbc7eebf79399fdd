"""Sending a class to tables in pairs, and calling it back."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress

from clew.club.club import Club
from clew.club.errors import DamagedError, MissingError
from clew.club.live.live_table import LiveTable
from clew.table.classes import pairs
from clew.table.entries import Pair, Paired, Player


async def deal_pairs(club: Club, live: LiveTable, teacher: Player, game: str) -> None:
    """Opens a table for each pair of the pupils who have none. The class is told once all are open."""
    pairs.require_teacher(live.table, teacher)
    dealt = await asyncio.to_thread(pairs.deal, live.table, game, live.away)
    await asyncio.gather(*(club.create_log(pair.code, changes) for pair, changes in dealt.items()))
    await live.change(teacher, lambda table: pairs.note_pairs(table, dealt))
    await _dismiss(club, teacher, dealt.keys() - live.table.pairs)


async def call_back(club: Club, live: LiveTable, teacher: Player) -> None:
    """Ends every pair's game. The class forgets its pairs last, so this can be tried again if it fails."""
    pairs.require_teacher(live.table, teacher)
    ended = live.table.pairs
    await _dismiss(club, teacher, ended)
    if ended:
        await live.change(teacher, lambda table: [Paired(tuple(p for p in table.pairs if p not in ended))])


async def _dismiss(club: Club, teacher: Player, ended: Iterable[Pair]) -> None:
    async def dismiss(pair: Pair) -> None:
        with suppress(MissingError, DamagedError):  # One that was deleted holds nobody.
            await (await club.table(pair.code)).change(teacher, pairs.dismiss)

    await asyncio.gather(*map(dismiss, ended))
