"""Storing and listing results, and filling them in from logs that were written before there were any."""

import asyncio
import logging
from collections.abc import Sequence

import msgspec

from clew.store import ResultRow, Store
from clew.table.entries import Player, decode_entry
from clew.table.views.results import Result, key_prefix, results_in
from clew.table.views.summary import pairs_name

logger = logging.getLogger("clew")

_LOGS_AT_ONCE = 50


def as_row(result: Result) -> ResultRow:
    """A result as the store takes it."""
    body, members = msgspec.json.encode(result), result.players | result.owners
    if result.class_code:
        members.add(pairs_name(result.class_code))
    return ResultRow(result.key, result.ended, result.game, result.mode, body, members)


async def results_of(store: Store, player: Player, most: int | None = None) -> list[Result]:
    """A player's results, or those that are listed under a name, the latest first.

    They include those of every browser that was joined, and name the player by today's id.
    """
    ids, bodies = await store.players.ids(player), await store.results(player, most)
    return [msgspec.json.decode(body, type=Result).merged(ids, player) for body in bodies]


async def latest_games(store: Store, player: Player, most: int) -> list[Result]:
    """A player's latest results without lessons and trial runs, which the store cannot tell from the rest."""
    reading = most
    while True:
        results = await results_of(store, player, reading)
        games = [result for result in results if not result.practice]
        if len(games) >= most or len(results) < reading:
            return games[:most]
        reading *= 2


async def results_at(store: Store, code: str, opened: int | None = None) -> list[Result]:
    """A table's results in the order of play, or those of every table that has had a code."""
    bodies = await store.results_under(key_prefix(code, opened))
    return [msgspec.json.decode(body, type=Result) for body in bodies]


async def fill_in_old_results(store: Store) -> None:
    """Reads each log that the migration queued, and stores its results. Servers may do this side by side."""
    while backlog := await store.results_backlog(_LOGS_AT_ONCE):
        rows: list[ResultRow] = []
        for code, length, last_written in backlog:
            bodies = (await store.read(code))[:length]
            rows += map(as_row, await asyncio.to_thread(results_in_log, code, bodies, last_written))
        await store.backfill_results([code for code, _, _ in backlog], rows)


def results_in_log(code: str, bodies: Sequence[bytes], last_written: int) -> list[Result]:
    """The results in a log, as far as it can be replayed."""
    found = []
    try:
        for result in results_in(code, list(map(decode_entry, bodies)), last_written):
            found.append(result)
    except Exception as error:  # Replaying trusts its log, so a damaged one can fail in any way.
        logger.warning("Table %s is damaged, so some of its results are missing. %s", code, error)
    return found
