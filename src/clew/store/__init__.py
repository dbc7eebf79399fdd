"""Logs and keyed documents in SQLite or PostgreSQL. It knows no game."""

from clew.store.database import StoreError
from clew.store.store import Store
from clew.store.writes import Append, DocumentWrite, ResultRow

__all__ = ["Append", "DocumentWrite", "ResultRow", "Store", "StoreError"]
