"""Logs and keyed documents in a database. It knows no game."""

from clew.store.database import StoreError
from clew.store.store import Append, Store

__all__ = ["Append", "Store", "StoreError"]
