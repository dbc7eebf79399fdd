"""What one screen may know of who is let in, who has applied for a seat and who was removed."""

from collections.abc import Collection
from typing import Literal

from msgspec import Struct

from clew.table.entries import Admission, Application, ApplicationState, Player
from clew.table.state import Table


class ApplicationView(Struct, frozen=True):
    """An application. Its sender sees the same id as whoever answers it, so they can tell it from another."""

    id: int
    kind: Literal["claim", "sit", "take"]
    seat: int | None
    name: str
    state: ApplicationState


class RemovedView(Struct, frozen=True):
    """Someone whom the host removed, by the seat that they had."""

    seat: int
    name: str


class AccessView(Struct, frozen=True):
    """A table's door, as one screen sees it."""

    admission: Admission
    deputy: bool
    real_host: bool  #: This screen is the host's, and not only a deputy's.
    owner: bool  #: This screen's player opened the table, and so may read its reports and delete it.
    barred: bool  #: This screen's player was removed.
    name_set: bool  #: The host has named this screen's player, who cannot change that.
    own: ApplicationView | None
    to_answer: list[ApplicationView]
    removed: list[RemovedView]  #: Only for the host.


def access_view(
    table: Table, player: Player | None, acting_host: Player | None, away: Collection[Player]
) -> AccessView:
    """What a player may know of a table's access."""
    access, real_host = table.access, player is not None and player == table.host

    def may_answer(application: Application) -> bool:
        if player in (None, application.player) or (table.settings.classroom and not real_host):
            return False
        if application.kind != "claim" or application.seat_id is None:
            return player == acting_host
        seat = table.seat(application.seat_id)
        return player == seat.player or (player == acting_host and (seat.player in away or bool(seat.bot)))

    own = access.application_of(player)
    return AccessView(
        admission=table.settings.admission,
        deputy=table.settings.deputy,
        real_host=real_host,
        owner=player in table.owners,
        barred=access.bars(player),
        name_set=not real_host and player in access.set_names,
        own=_shown(own) if own else None,
        to_answer=[_shown(each) for each in access.waiting if may_answer(each)],
        removed=[RemovedView(each.seat_id, each.name) for each in access.barred] if real_host else [],
    )


def _shown(application: Application) -> ApplicationView:
    return ApplicationView(
        application.id, application.kind, application.seat_id, application.name, application.state
    )
