"""The tables of the database. A change here needs a migration in ``migrations/versions``."""

from sqlalchemy import BigInteger, Column, Integer, LargeBinary, MetaData, String, Table

metadata = MetaData()

#: The primary key is the only lock: of two writers of the same entry, one loses.
entries = Table(
    "entries",
    metadata,
    Column("log", String, primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("body", LargeBinary, nullable=False),
)

#: What can be asked of a log without reading it. Each commit of an entry rewrites its log's row.
logs = Table(
    "logs",
    metadata,
    Column("log", String, primary_key=True),
    Column("due", BigInteger, index=True),
    Column("touched", BigInteger, nullable=False),
    Column("summary", LargeBinary, nullable=False),
)

members = Table(
    "members",
    metadata,
    Column("member", String, primary_key=True),
    Column("log", String, primary_key=True, index=True),
)

documents = Table(
    "documents",
    metadata,
    Column("owner", String, primary_key=True),
    Column("key", String, primary_key=True),
    Column("body", LargeBinary, nullable=False),
    Column("touched", BigInteger, nullable=False),
)
