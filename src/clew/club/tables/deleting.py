"""Deleting a table for its owner, with everything that holds its players' names and guesses."""

from clew.club.club import Club
from clew.club.errors import MissingError
from clew.club.results import results_at, results_of
from clew.errors import IllegalError
from clew.table.entries import Player
from clew.table.state import Table
from clew.table.views.results import key_prefix
from clew.table.views.summary import pairs_name


async def delete_own(club: Club, player: Player, code: str, table: Table | None) -> None:
    """Deletes the player's table that has a code, the tables of its pairs, and all their results.

    Each is found for itself, since pruning may have taken any of the tables and leaves their results.
    """
    owned = table if table and player in table.owners else None
    owners = await club.store.players.ids(player) | (owned.owners if owned else set())
    results = await results_at(club.store, code) + await results_of(club.store, pairs_name(code))
    pairs = await club.summaries(pairs_name(code), most=None)
    codes = {pair.code for pair in pairs if pair.host in owners}
    prefixes = {key_prefix(each.code, each.opened) for each in results if each.owners & owners}
    prefixes |= set(map(key_prefix, codes))  # A pair's game may end meanwhile. Its long code is never reused.
    if owned:
        codes.add(code)
        prefixes.add(key_prefix(code, owned.opened))
    if not prefixes:
        raise IllegalError("table.owner-only") if table else MissingError("table.missing")
    await club.erase(codes, prefixes)
