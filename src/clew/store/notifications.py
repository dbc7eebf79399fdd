"""Listening for PostgreSQL's notifications that a log has grown. They are only hints, and may be missed."""

import threading
from collections.abc import Callable, Mapping
from itertools import takewhile

from sqlalchemy import Engine

from clew.store.database import POSTGRES_TIMEOUTS

CHANNEL = "clew"


def listen(
    engine: Engine, on_growth: Callable[[Mapping[str, int] | None], None], stop: threading.Event
) -> None:
    """Until stopped, tells `on_growth` the new lengths of logs, or None when it may have missed some."""
    import psycopg

    # libpq reads a URL differently from SQLAlchemy, and quotes it in errors, so it is given the parts.
    _, parameters = engine.dialect.create_connect_args(engine.url)
    while not stop.is_set():
        try:
            with psycopg.connect(**{**parameters, **POSTGRES_TIMEOUTS}, autocommit=True) as connection:
                connection.execute(f"LISTEN {CHANNEL}")
                on_growth(None)
                while not stop.is_set():
                    for notice in takewhile(lambda _: not stop.is_set(), connection.notifies(timeout=0.5)):
                        pairs = (pair.rpartition(":") for pair in notice.payload.split())
                        on_growth({log: int(length) for log, _, length in pairs if length.isdecimal()})
        except psycopg.Error:
            stop.wait(0.5)
