"""Pruning a database from outside its server, as `clew db prune` does."""

import threading

from clew.club.challenges.challenge import OWNER
from clew.store import maintenance
from clew.store.database import open_database


def prune(database, days, spared):
    engine = open_database(database)
    try:
        return maintenance.prune(engine, days, maintenance.Spared(spared, OWNER), threading.Event())
    finally:
        engine.dispose()
