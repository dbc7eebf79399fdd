"""Deleting all of a player's data, but for what is part of other people's games."""

import asyncio
from collections.abc import Collection, Sequence
from contextlib import suppress

from clew.club.challenges.publishing import withdraw_challenges
from clew.club.club import Club
from clew.club.errors import DamagedError, MissingError
from clew.club.live.live_table import LiveTable
from clew.club.packs.kept import key_at
from clew.club.packs.links import unshare_all
from clew.club.packs.unused import delete_hosts_cards
from clew.club.players.joining import merge_former_ids
from clew.club.results import results_of
from clew.club.tables.deleting import delete_own
from clew.store.players import Identity
from clew.table.entries import Change, Hosted, Player, Seated, decode_entry
from clew.table.handlers.play import skip_absent
from clew.table.handlers.seating import leave
from clew.table.requester import Requester
from clew.table.requests import Leave
from clew.table.state import Table
from clew.table.views.results import key_prefix


async def delete_player(club: Club, who: Identity) -> None:
    """The player's devices are signed out last, so this can be tried again if it fails."""
    store, player = club.store, who.player
    codes = {each.code for each in await club.summaries(player, most=None)}
    codes |= {each.code for each in await results_of(store, player)}
    alone, packs_in_play = list[Table](), set[str | None]()
    for code in sorted(codes):
        with suppress(MissingError, DamagedError):
            live = await club.table(code)
            await merge_former_ids(live, who)
            if live.table.settings.classroom and player in live.table.owners:
                await delete_own(club, player, code, live.table)
            elif await asyncio.to_thread(_ever_there, await store.read(code)) <= who.ids:
                alone.append(live.table)
            else:
                await live.chat.change(
                    lambda lines, _: tuple(line for line in lines if line.player not in who.ids)
                )
                await _leave(live, who.ids)
                packs_in_play.add(key_at(live.table))
    await withdraw_challenges(club, player)
    await unshare_all(store, player)
    await delete_hosts_cards(store, player, packs_in_play)
    if alone:
        await club.erase(
            [each.code for each in alone], [key_prefix(each.code, each.opened) for each in alone]
        )
    async with club.connections.changing():
        await store.players.forget(player)
    await store.erase((), ())  # This clears the deleted rows out of the files.


def _ever_there(log: Sequence[bytes]) -> set[Player]:
    """Everyone who has hosted a table or sat at it."""
    found = set[Player | None]()
    for change in (change for body in log for change in decode_entry(body).changes):
        if isinstance(change, Seated):
            found.update(seat.player for seat in change.seats)
        elif isinstance(change, Hosted):
            found.add(change.player)
    return set(filter(None, found))


async def _leave(live: LiveTable, ids: Collection[Player]) -> None:
    def changes(table: Table) -> list[Change]:
        left = list[Change]()
        for each in sorted(ids, key=lambda each: each == table.host):  # The host's heir is someone else.
            left += leave(table.changed(left), Leave(id=""), Requester(each, live.away))
        return left and [*left, *skip_absent(table.changed(left), Requester(None, live.away))]

    await live.change(None, changes)
