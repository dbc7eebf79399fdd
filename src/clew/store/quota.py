"""A cap on the database's size."""

from dataclasses import dataclass

from sqlalchemy import Connection, text

from clew.store.database import StoreError
from clew.store.schema import metadata

#: Past this share of the cap nothing new is begun, which leaves the rest for the games in play.
_FOR_NEW_THINGS = 0.9
_SQLITE_SIZE = text(
    "SELECT (page_count - freelist_count) * page_size"
    " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
)
_POSTGRES_SIZE = text("SELECT sum(pg_total_relation_size(name)) FROM unnest(CAST(:names AS text[])) AS name")


@dataclass
class Quota:
    """How many bytes the database may take, and how many it took at the last heartbeat."""

    most: int | None = None
    used: int = 0

    def check(self, new: bool) -> None:
        """Raises `StoreError` unless there is room for a write. A `new` one begins a log or is a document."""
        if self.most is not None and self.used >= self.most * (_FOR_NEW_THINGS if new else 1):
            raise StoreError("server.full")


def bytes_used(connection: Connection) -> int:
    """The size of Clew's tables. SQLite's free pages do not count, since it uses them again."""
    if connection.dialect.name == "sqlite":
        return int(connection.scalars(_SQLITE_SIZE).one())
    return int(connection.scalars(_POSTGRES_SIZE, {"names": list(metadata.tables)}).one())
