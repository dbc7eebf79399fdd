"""Who is asking a table for something, and in what circumstances."""

from collections.abc import MutableMapping
from random import Random

from msgspec import Struct

from clew.errors import IllegalError
from clew.game import RefereeContext
from clew.table.dice import Dice
from clew.table.entries import Player, Seat
from clew.table.state import Table

_DICE = Dice()


class Requester(Struct, frozen=True):
    """A player, or None for the table itself, with all that a decision needs beyond the log."""

    player: Player | None
    away: frozenset[Player] = frozenset()
    dice: Random = _DICE
    documents: MutableMapping[str, bytes] = {}

    def context(self, table: Table) -> RefereeContext:
        """What the referee is handed."""
        bots, away = {}, []
        for place, seat in enumerate(table.lineup):
            if seat.bot:
                bots[place] = seat.bot
            if seat.player in self.away:
                away.append(place)
        return RefereeContext(self.dice, bots, frozenset(away), self.documents)

    def must_host(self, table: Table) -> None:
        """Refuses anyone but the host."""
        if table.acting_host(self.away) != self.player:
            raise IllegalError("Only the host can do that.")

    def must_manage(self, table: Table, seat_id: int) -> Seat:
        """The seat with an id, if it is the requester's own or they are the host."""
        seat = table.seat(seat_id)
        if seat.player != self.player:
            self.must_host(table)
        return seat
