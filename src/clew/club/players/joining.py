"""The codes by which a browser joins a player, and what joining does."""

import hashlib
import re
from contextlib import suppress
from random import SystemRandom

from clew.club.club import Club
from clew.club.errors import MissingError
from clew.club.live.live_table import LiveTable
from clew.club.players.combining import combine
from clew.errors import ClewError
from clew.store.players import Identity, JoinCode
from clew.table.codes import new_code
from clew.table.handlers.merging import merges

SECONDS_OF_A_CODE = 600
#: About 60 bits, and 120 for a recovery code. Both are longer than any table's code.
_LETTERS, _RECOVERY_LETTERS = 16, 32
#: The rest of a player's tables are merged when they are next opened.
_TABLES_MERGED_AT_ONCE = 50


async def issue_code(club: Club, device: str, label: str, recovery: bool) -> str:
    """A new code for a device's player, in groups of four letters. It ends the last of its kind."""
    code = new_code(SystemRandom(), _RECOVERY_LETTERS if recovery else _LETTERS)
    club.store.quota.check(new=False)
    await club.store.players.add_code(_digest(code), device, label, None if recovery else SECONDS_OF_A_CODE)
    return "-".join(re.findall("....", code))


async def find_code(club: Club, typed: str) -> JoinCode:
    """What is stored of a code, without using it. Raises `MissingError` if it does not work."""
    if code := await club.store.players.code(_digest(typed)):
        return code
    raise MissingError("device.wrong-code")


async def join(club: Club, who: Identity, label: str, typed: str) -> None:
    """Makes a device, and all that its player has, part of the player whose code this is."""
    tables = await club.summaries(who.player, _TABLES_MERGED_AT_ONCE, only_open=True)
    async with club.connections.changing():
        if not await club.store.players.join(_digest(typed), who.device, label, combine):
            raise MissingError("device.wrong-code")
    with suppress(ClewError):  # A visit to each table does the rest.
        joined = await club.connections.identify(who.device)
        for summary in tables:
            await merge_former_ids(await club.table(summary.code), joined)


async def merge_former_ids(live: LiveTable, who: Identity) -> None:
    """Tells a table that those whom it knows by a player's former ids are that player."""
    if who.former and merges(live.table, who.player, who.former):
        await live.change(None, lambda table: merges(table, who.player, who.former))


def _digest(typed: str) -> str:
    """Of a code in any case and with any spaces or dashes, alone or as the fragment of a link."""
    letters = re.sub("[^A-Z0-9]", "", typed.rpartition("#")[2].upper())
    return hashlib.sha256(letters.encode()).hexdigest()
