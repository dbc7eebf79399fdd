"""Signing a device out, and keeping it from getting a seat back with the links that it knows."""

from msgspec.structs import replace

from clew.club.club import Club
from clew.club.live.live_table import LiveTable
from clew.store.players import SIGN_OUTS, Identity
from clew.table.codes import is_unguessable
from clew.table.entries import Change, Configured
from clew.table.state import Table


async def sign_out(club: Club, who: Identity, device: str) -> None:
    """Takes one of a player's devices from them, and closes its sockets."""
    async with club.connections.changing():
        await club.store.players.sign_out(who.player, device, club.now())


async def before_a_claim(club: Club, live: LiveTable) -> None:
    """Makes a table approve its arrivals if a device that may know its long code has been signed out.

    Otherwise that code can be all the proof that a claim needs.
    """
    table, store = live.table, club.store
    if table.host and _trusts_its_code(table):
        sign_outs = await store.documents(await store.players.current_id(table.host), SIGN_OUTS)
        if any(int(key.removeprefix(SIGN_OUTS)) >= table.opened for key in sign_outs):
            await live.change(None, _approve_arrivals)


def _trusts_its_code(table: Table) -> bool:
    return is_unguessable(table.code) and table.settings.admission == "open" and not table.settings.preset


def _approve_arrivals(table: Table) -> list[Change]:
    return [Configured(replace(table.settings, admission="approve"))] if _trusts_its_code(table) else []
