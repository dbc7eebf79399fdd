"""Joining, signing out and deleting players. Each function runs inside its caller's transaction."""

import secrets
import time
from collections.abc import Callable, Mapping
from typing import TypeAlias

from sqlalchemy import Connection, delete, exists, func, insert, or_, select, update

from clew.errors import IllegalError
from clew.store.notifications import CHANNEL
from clew.store.players.rows import JoinCode, codes_where, device_owner, devices_of, identities, ids_of
from clew.store.schema import devices, documents, former_ids, join_codes, members, result_members, results
from clew.store.writes import put, upsert

#: PostgreSQL notifies this name, as it would a log's, when a device may have become someone else.
CHANGED = "devices"
#: Of two documents under one key, the one that gave way is kept under this, the key, and its former owner.
SET_ASIDE = "joined/"
#: A player has an empty document for each sign-out, under this and the uptime then.
SIGN_OUTS = "sign-outs/"
#: Each request reads all of a player's ids.
MOST_IDS = 1_000
#: Takes two players' documents by key, and gives those that should hold something of both.
Combine: TypeAlias = Callable[[Mapping[str, bytes], Mapping[str, bytes]], Mapping[str, bytes]]

_LOCK = int.from_bytes(b"devices")


def add_code(connection: Connection, digest: str, device: str, label: str, seconds: int | None) -> None:
    """Stores a code in place of the device's last, or with no `seconds` the player's one recovery code."""
    _lock(connection)
    player, now = _register(connection, device, label), int(time.time())
    shown_by, expires = (None, None) if seconds is None else (device, now + seconds)
    replaced = (join_codes.c.player == player) & (join_codes.c.device == shown_by)
    connection.execute(delete(join_codes).where(or_(replaced, join_codes.c.expires <= now)))
    connection.execute(
        insert(join_codes).values(digest=digest, player=player, device=shown_by, made=now, expires=expires)
    )


def join(connection: Connection, digest: str, device: str, label: str, combine: Combine) -> JoinCode | None:
    """Makes a device's player part of a code's player. None if there is no such code."""
    _lock(connection)
    code = next(iter(codes_where(connection, join_codes.c.digest == digest)), None)
    if code is None or (former := _register(connection, device, label)) == code.player:
        return code
    player = code.player
    if len(ids_of(connection, player)) + len(ids_of(connection, former)) > MOST_IDS:
        raise IllegalError("device.too-many", most=MOST_IDS)
    if code.expires is not None:
        connection.execute(delete(join_codes).where(join_codes.c.digest == digest))
    connection.execute(update(devices).where(devices.c.player == former).values(player=player, was=former))
    for table in former_ids, join_codes:
        connection.execute(update(table).where(table.c.player == former).values(player=player))
    connection.execute(insert(former_ids).values(former=former, player=player))
    _move_documents(connection, former, player, combine)
    _notify(connection)
    return code


def sign_out(connection: Connection, player: str, device: str, uptime: int) -> None:
    """Takes a device from a player, if it is theirs, and records when."""
    _lock(connection)
    if any(each.id == device for each in devices_of(connection, player)):
        _detach(connection, device)
        put(connection, player, f"{SIGN_OUTS}{uptime}", b"")
        _notify(connection)


def forget(connection: Connection, player: str) -> None:
    """Deletes all that is kept under a player's ids and devices, and the results that were theirs alone."""
    _lock(connection)
    ids = ids_of(connection, player)
    for device in devices_of(connection, player):
        _detach(connection, device.id)
    others = result_members.alias()
    shared = exists().where(others.c.result == result_members.c.result, others.c.member.not_in(ids))
    own = select(result_members.c.result).where(result_members.c.member.in_(ids), ~shared)
    connection.execute(delete(results).where(results.c.result.in_(own)))
    for column in documents.c.owner, members.c.member, result_members.c.member:
        connection.execute(delete(column.table).where(column.in_(ids)))
    for table in former_ids, join_codes:
        connection.execute(delete(table).where(table.c.player == player))
    _notify(connection)


def _lock(connection: Connection) -> None:
    """These changes take turns, on all servers. Otherwise two players could each be joined to the other."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.execute(select(func.pg_advisory_xact_lock(_LOCK)))


def _notify(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_notify(CHANNEL, f"{CHANGED}:0")))


def _register(connection: Connection, device: str, label: str) -> str:
    """Gives a device a row, and says whose it is."""
    who = identities(connection, [device])[device]
    row = {"device": device, "player": who.player, "was": who.was, "label": label, "seen": int(time.time())}
    upsert(connection, devices, row)
    return who.player


def _detach(connection: Connection, device: str) -> None:
    """Makes a device a new player's. With no row, a first device would be its old player again."""
    row = {"device": device, "player": secrets.token_hex(16), "was": None, "label": "", "seen": 0}
    upsert(connection, devices, row)
    connection.execute(delete(documents).where(documents.c.owner == device_owner(device)))
    connection.execute(delete(join_codes).where(join_codes.c.device == device))


def _move_documents(connection: Connection, former: str, player: str, combine: Combine) -> None:
    """Where both have a key, `combine` may settle it. Otherwise the one that was written first stays."""
    ours, theirs = (
        {row.key: row for row in connection.execute(select(documents).where(documents.c.owner == owner))}
        for owner in (player, former)
    )
    combined = combine(*({key: row.body for key, row in rows.items()} for rows in (ours, theirs)))
    writes = {key: (body, int(time.time())) for key, body in combined.items()}
    for key in theirs.keys() - combined.keys():
        first, *others = sorted(filter(None, (ours.get(key), theirs[key])), key=lambda row: row.touched)
        writes[key] = first.body, first.touched
        for other in others:
            if other.body != first.body:
                writes[f"{SET_ASIDE}{key}/{former}"] = other.body, other.touched
    for key, (body, touched) in sorted(writes.items()):  # In one order, two servers never deadlock.
        upsert(connection, documents, {"owner": player, "key": key, "body": body, "touched": touched})
    connection.execute(delete(documents).where(documents.c.owner == former))
