"""Who makes a request of a table, and the checks of what they may do."""

from collections.abc import MutableMapping
from random import Random, SystemRandom
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from clew.errors import IllegalError
from clew.game import RefereeContext
from clew.i18n import ENGLISH
from clew.table.entries import Player, Seat
from clew.table.state import Table

_DICE = SystemRandom()


class Requester(Struct, frozen=True):
    """A player, or None for the table itself, with all that a decision needs beyond the log."""

    player: Player | None
    away: frozenset[Player] = frozenset()
    dice: Random = _DICE
    documents: MutableMapping[str, bytes] = {}
    here: frozenset[Player] = frozenset()  #: Seen lately. After a restart, people are neither this nor away.
    now: int = 0  #: On the club's clock.

    def with_quick_dice(self) -> Self:
        """The same with dice that are seeded once, so that forty throws take one system call."""
        return replace(self, dice=Random(self.dice.getrandbits(256)))

    def referee_context(self, table: Table) -> RefereeContext:
        """What the referee needs to decide this request."""
        bots, away, unwilling = {}, [], []
        in_class = table.settings.classroom is not None
        for place, seat in enumerate(table.lineup):
            if seat.bot or seat.program:  # A program's riddles go by chance, as in a simulation.
                bots[place] = seat.bot or "medium"
            if seat.player in self.away:
                away.append(place)
            if not seat.helps or (in_class and seat.player != table.host):
                unwilling.append(place)
        elapsed = table.step_clock.elapsed(self.now) if table.step_clock else 0
        languages = {place: seat.lang for place, seat in enumerate(table.seats) if seat.person}
        hosts = (seat.lang or ENGLISH for seat in table.seats if seat.player and seat.player == table.host)
        return RefereeContext(
            self.dice,
            bots,
            frozenset(away),
            self.documents,
            frozenset(unwilling),
            elapsed,
            in_class=in_class,
            languages=languages,
            host_language=next(hosts, None),
        )

    def require_host(self, table: Table) -> None:
        """Raises `IllegalError` unless the requester has the host's powers."""
        if table.acting_host(self.away) != self.player:
            raise IllegalError("table.host-only")

    def require_real_host(self, table: Table) -> None:
        """Raises `IllegalError` unless the requester is the host, and not only their deputy."""
        if table.host != self.player:
            raise IllegalError("table.host-only")

    def managed_seat(self, table: Table, seat_id: int) -> Seat:
        """The seat with an id, if it is the requester's own or they are the host."""
        seat = table.seat(seat_id)
        if seat.player != self.player:
            self.require_host(table)
        return seat
