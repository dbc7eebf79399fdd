"""The tables of the database. A change here needs a migration in ``migrations/versions``.

``touched`` is in seconds since 1970, and `uptime`'s ``beat`` in milliseconds since then. ``due`` and a
server's ``beat`` are in uptime.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Integer,
    LargeBinary,
    MetaData,
    String,
    Table,
    false,
)

metadata = MetaData()

#: What can be asked of a log without reading it. It is committed with the entry that changes it.
logs = Table(
    "logs",
    metadata,
    Column("log", String, primary_key=True),
    Column("due", BigInteger, index=True),
    Column("touched", BigInteger, nullable=False),
    Column("summary", LargeBinary, nullable=False),
    Column("closed", Boolean, nullable=False, server_default=false()),
)

#: The primary key is the only lock: of two writers of the same entry, one loses.
entries = Table(
    "entries",
    metadata,
    Column("log", String, ForeignKey("logs.log", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("body", LargeBinary, nullable=False),
)

#: The names under which each log is found, such as its players.
members = Table(
    "members",
    metadata,
    Column("member", String, primary_key=True),
    Column("log", String, ForeignKey("logs.log", ondelete="CASCADE"), primary_key=True, index=True),
)

documents = Table(
    "documents",
    metadata,
    Column("owner", String, primary_key=True),
    Column("key", String, primary_key=True),
    Column("body", LargeBinary, nullable=False),
    Column("touched", BigInteger, nullable=False),
)

#: What each seat has saved of an unfinished answer.
drafts = Table(
    "drafts",
    metadata,
    Column("log", String, ForeignKey("logs.log", ondelete="CASCADE"), primary_key=True),
    Column("place", Integer, primary_key=True, autoincrement=False),
    Column("body", LargeBinary, nullable=False),
)

#: What is kept beside a log, by key. A writer names the next version, so of two at once, one loses.
notes = Table(
    "notes",
    metadata,
    Column("log", String, ForeignKey("logs.log", ondelete="CASCADE"), primary_key=True),
    Column("key", String, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("body", LargeBinary, nullable=False),
)

#: A row for each finished game. It outlasts its log. ``ended`` is in seconds since 1970.
results = Table(
    "results",
    metadata,
    Column("result", String, primary_key=True),
    Column("ended", BigInteger, nullable=False),
    Column("game", String, nullable=False),
    Column("mode", String, nullable=False),
    Column("body", LargeBinary, nullable=False),
)

#: Who can find each result.
result_members = Table(
    "result_members",
    metadata,
    Column("member", String, primary_key=True),
    Column("result", String, ForeignKey("results.result", ondelete="CASCADE"), primary_key=True),
)

#: The logs that are older than `results` and have not been read for theirs, as they stood at the migration.
results_backlog = Table(
    "results_backlog",
    metadata,
    Column("log", String, ForeignKey("logs.log", ondelete="CASCADE"), primary_key=True),
    Column("length", Integer, nullable=False),
    Column("touched", BigInteger, nullable=False),
)

#: Whose each cookie is, by its hash. One with no row is a player of its own, whose id is that hash.
#: ``was`` is its player before its last join, and ``seen`` is in seconds since 1970.
devices = Table(
    "devices",
    metadata,
    Column("device", String, primary_key=True),
    Column("player", String, nullable=False, index=True),
    Column("was", String),
    Column("label", String, nullable=False),
    Column("seen", BigInteger, nullable=False),
)

#: The players who were joined to another. Logs and results still name them.
former_ids = Table(
    "former_ids",
    metadata,
    Column("former", String, primary_key=True),
    Column("player", String, nullable=False, index=True),
)

#: The hashes of the codes that join a browser to a player. A recovery code has no device and no expiry.
join_codes = Table(
    "join_codes",
    metadata,
    Column("digest", String, primary_key=True),
    Column("player", String, nullable=False, index=True),
    Column("device", String),
    Column("made", BigInteger, nullable=False),
    Column("expires", BigInteger),
)

#: One row: a clock that runs only while some server does.
uptime = Table(
    "uptime",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("beat", BigInteger, nullable=False),
    Column("elapsed", BigInteger, nullable=False),
)

#: A row for each running server, with what it tells the others.
servers = Table(
    "servers",
    metadata,
    Column("server", String, primary_key=True),
    Column("beat", BigInteger, nullable=False),
    Column("news", LargeBinary, nullable=False),
)
