"""Two players at a table turn out to be one, because their browsers were joined."""

from collections.abc import Collection, Iterable

from clew.table.entries import Change, Merged, Player
from clew.table.state import Table


def merges(table: Table, player: Player, former_ids: Collection[Player]) -> list[Change]:
    """The changes that give a player all that the table holds under their former ids.

    Where a device plays only one seat, a second seat stays apart, so that its device can play on.
    """
    access, changes = table.access, list[Change]()
    known = {table.host, *table.people, *table.owners, *access.set_names}
    known |= {each.player for each in access.barred} | {each.player for each in access.applications}
    for former in sorted(known.intersection(former_ids), key=lambda each: (each != table.host, each)):
        assert former
        apart = table.game.one_device_each and {former, player} <= table.people
        if not apart or table.merged.get(former) != player:
            changes.append(Merged(former, player, apart))
            table = table.changed(changes[-1:])
    return changes


def acting_id(table: Table, player: Player, preferred: Iterable[Player | None]) -> Player:
    """The id under which a device plays: its player's, unless a seat of its own was kept apart."""
    apart = (each for each in preferred if each in table.people and table.merged.get(each) == player)
    return next(apart, player)
