"""Reading devices, former ids and join codes. Each function runs inside its caller's transaction."""

import time
from collections.abc import Collection

from msgspec import Struct, field
from sqlalchemy import ColumnElement, Connection, bindparam, literal, or_, select

from clew.store.schema import devices, former_ids, join_codes, result_members

_DEVICES_IN_A_QUERY = 5_000
_IDENTITIES = (
    select(devices.c.device, devices.c.player, devices.c.was, former_ids.c.former)
    .outerjoin(former_ids, former_ids.c.player == devices.c.player)
    .where(devices.c.device.in_(bindparam("devices")))
)


class Identity(Struct, frozen=True):
    """Who a device is."""

    device: str
    player: str
    former: frozenset[str] = field(default_factory=frozenset)  #: The players who were joined to this one.
    was: str | None = None  #: The one of those that this device belonged to last.

    @property
    def ids(self) -> frozenset[str]:
        """Every id under which logs and results may name the player."""
        return self.former | {self.player}


class Device(Struct, frozen=True):
    """One browser of a player's."""

    id: str
    label: str
    seen: int  #: In seconds since 1970.


class JoinCode(Struct, frozen=True):
    """A way to become a player. The code itself is not stored. Times are in seconds since 1970."""

    digest: str
    player: str
    device: str | None  #: That which shows it. A recovery code has none.
    made: int
    expires: int | None  #: A recovery code never does, and may be used again.


def device_owner(device: str) -> str:
    """The owner of the documents that belong to one device, and go when it is signed out."""
    return f"device/{device}"


def names_player(column: ColumnElement[str], member: str) -> ColumnElement[bool]:
    """Whether a column holds a member, or any former id of that player."""
    former = select(former_ids.c.former).where(former_ids.c.player == member)
    return column.in_(former.union_all(select(literal(member))))


def identities(connection: Connection, wanted: Collection[str]) -> dict[str, Identity]:
    """Who each device is. One with no row is the only device of a player who has its id."""
    rows, former, ordered = {}, dict[str, set[str]](), list(wanted)
    for first in range(0, len(ordered), _DEVICES_IN_A_QUERY):
        some = ordered[first : first + _DEVICES_IN_A_QUERY]
        for row in connection.execute(_IDENTITIES, {"devices": some}):
            rows[row.device] = row
            former.setdefault(row.player, set()).update(filter(None, [row.former]))
    return {device: Identity(device, device) for device in wanted} | {
        device: Identity(device, row.player, frozenset(former[row.player]), row.was)
        for device, row in rows.items()
    }


def current_id(connection: Connection, known_as: str) -> str:
    """The player whom an id names today."""
    return connection.scalar(select(former_ids.c.player).where(former_ids.c.former == known_as)) or known_as


def current_ids_in_results(connection: Connection, player: str) -> dict[str, str]:
    """Today's id for each former one that a player's results name."""
    own = select(result_members.c.result).where(names_player(result_members.c.member, player))
    theirs = result_members.alias()
    met = select(theirs.c.member).where(theirs.c.member == former_ids.c.former, theirs.c.result.in_(own))
    query = select(former_ids.c.former, former_ids.c.player).where(met.exists())
    return {row.former: row.player for row in connection.execute(query)}


def ids_of(connection: Connection, player: str) -> frozenset[str]:
    """A player's id, and the former ones."""
    former = connection.scalars(select(former_ids.c.former).where(former_ids.c.player == player))
    return frozenset([player, *former])


def devices_of(connection: Connection, player: str) -> list[Device]:
    """A player's devices, the last seen first."""
    query = select(devices).where(or_(devices.c.player == player, devices.c.device == player))
    rows = connection.execute(query.order_by(devices.c.seen.desc(), devices.c.device)).all()
    found = [Device(row.device, row.label, row.seen) for row in rows if row.player == player]
    return found if rows else [Device(player, "", 0)]


def codes_where(connection: Connection, condition: ColumnElement[bool]) -> list[JoinCode]:
    """The codes that meet a condition and have not expired, the latest first."""
    valid = or_(join_codes.c.expires.is_(None), join_codes.c.expires > int(time.time()))
    query = select(join_codes).where(condition, valid).order_by(join_codes.c.made.desc())
    return [JoinCode(*row) for row in connection.execute(query)]
