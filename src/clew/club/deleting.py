"""Deleting a table for its owner, with everything that holds its players' names and guesses."""

from contextlib import suppress

from clew.club.club import Club
from clew.club.errors import DamagedError, MissingError
from clew.club.results import results_at
from clew.errors import IllegalError
from clew.table.entries import Player
from clew.table.state import Table
from clew.table.views.results import key_prefix


async def delete_own(club: Club, player: Player, code: str, table: Table | None) -> None:
    """Deletes the table that has a code, if it is the player's, and its results.

    Results outlast pruning, so those of any earlier table of theirs with that code go too. So do a class's pairs.
    """
    owned = [table] if table and player in table.owners else []
    earlier = [result for result in await results_at(club.store, code) if player in result.owners]
    if not owned and not earlier:
        raise IllegalError("table.owner-only") if table else MissingError("table.missing")
    for pair_code in table.pair_codes if table and owned else ():
        await _delete_pair(club, player, pair_code)
    prefixes = {key_prefix(code, each.opened) for each in owned} | {
        key_prefix(code, it.opened) for it in earlier
    }
    await club.erase([each.code for each in owned], prefixes)


async def _delete_pair(club: Club, player: Player, code: str) -> None:
    table = None
    with suppress(MissingError, DamagedError):
        table = (await club.table(code)).table
    with suppress(MissingError, IllegalError):  # It has gone already, or is not this player's.
        await delete_own(club, player, code, table)
