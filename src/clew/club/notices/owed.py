"""What a table has to tell the players who are away, and the record by which each thing is told once."""

from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple, Self, TypeAlias

from msgspec import Struct

from clew.table.entries import Player
from clew.table.state import Table
from clew.table.views.access import access_view

Kind: TypeAlias = Literal["turn", "claim", "result"]

#: A result that is older than this is not news.
_MS_OF_A_RESULT = 3_600_000
#: Someone who has not come back since a notice gets no other of its kind for this long.
_MS_OF_QUIET = 600_000


class Notice(NamedTuple):
    """Something to tell one player."""

    player: Player
    kind: Kind
    about: int  #: Tells it from the next of its kind: the entry that began the wait, claim or game.
    deadline: int | None = None  #: When it is too late to be of use, on the club's clock.


class Told(Struct, frozen=True):
    """The last notice of one kind that a player was sent, or did not need."""

    about: int
    quiet_until: int = 0


class Record(Struct, frozen=True):
    """All that a table's players have been told."""

    told: Mapping[Player, Mapping[Kind, Told]] = {}

    def allows(self, notice: Notice, now: int) -> bool:
        """Whether a notice is new, and does not come too soon after one that was ignored."""
        last = self.told.get(notice.player, {}).get(notice.kind)
        return last is None or (last.about < notice.about and last.quiet_until <= now)

    def after_sending(self, notice: Notice, now: int) -> Self:
        """The record once a notice is on its way."""
        return self._with(notice.player, {notice.kind: Told(notice.about, now + _MS_OF_QUIET)})

    def after_seeing(self, notice: Notice) -> Self:
        """The record once a player knows a thing without being told."""
        return self._with(notice.player, {notice.kind: Told(notice.about)})

    def after_return(self, player: Player) -> Self:
        """The record once a player is back at the table."""
        own = self.told.get(player)
        return self._with(player, {kind: Told(last.about) for kind, last in own.items()}) if own else self

    def _with(self, player: Player, changes: Mapping[Kind, Told]) -> Self:
        return type(self)({**self.told, player: {**self.told.get(player, {}), **changes}})


def owed(table: Table, away: Collection[Player], now: int) -> list[Notice]:
    """The notices for those who are away, whether or not they have been sent."""
    found = [*_turns(table, now), *_claims(table, away), *results(table, now)]
    return [notice for notice in found if notice.player in away]


def results(table: Table, now: int) -> list[Notice]:
    """A notice for each player of a game that has just ended."""
    if table.match is None or table.playing or table.settings.preset:
        return []
    if all(prompt.since < now - _MS_OF_A_RESULT for prompt in table.prompts):
        return []
    players = {seat.player for seat in table.lineup if seat.player}
    return [Notice(player, "result", table.began) for player in sorted(players)]


def _turns(table: Table, now: int) -> list[Notice]:
    """A turn lasts for as long as the game waits for a seat. A party never stops asking, so it is one."""
    if not table.playing or table.settings.preset:
        return []
    return [
        Notice(seat.player, "turn", table.began if table.step_clock else prompt.waiting_from, prompt.deadline)
        for seat, prompt in zip(table.seats, table.prompts, strict=False)
        if seat.player and not seat.bot and prompt.actions and prompt.time_left(now) != 0
    ]


def _claims(table: Table, away: Collection[Player]) -> list[Notice]:
    """For each player who could answer an application, the latest such one."""
    if not table.access.waiting:
        return []
    host = table.acting_host(away)
    return [
        Notice(player, "claim", max(each.id for each in to_answer))
        for player in away
        if (to_answer := access_view(table, player, host, away).to_answer)
    ]
