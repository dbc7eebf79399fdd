"""Pruning a database from outside its server, as `clew db prune` does."""

import threading

from clew.store import maintenance
from clew.store.database import open_database


def prune(database, days, spared):
    engine = open_database(database)
    try:
        return maintenance.prune(engine, days, spared, threading.Event())
    finally:
        engine.dispose()
