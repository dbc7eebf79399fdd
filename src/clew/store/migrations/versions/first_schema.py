"""The first schema."""

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, LargeBinary, String

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "logs",
        Column("log", String, primary_key=True),
        Column("length", Integer, nullable=False),
        Column("due", BigInteger, index=True),
        Column("touched", BigInteger, nullable=False),
        Column("summary", LargeBinary, nullable=False),
    )
    op.create_table(
        "entries",
        Column("log", String, ForeignKey("logs.log", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("body", LargeBinary, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "members",
        Column("member", String, primary_key=True),
        Column("log", String, ForeignKey("logs.log", ondelete="CASCADE"), primary_key=True, index=True),
    )
    op.create_table(
        "documents",
        Column("owner", String, primary_key=True),
        Column("key", String, primary_key=True),
        Column("body", LargeBinary, nullable=False),
        Column("touched", BigInteger, nullable=False),
    )
    op.create_table(
        "uptime",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("beat", BigInteger, nullable=False),
        Column("elapsed", BigInteger, nullable=False),
    )
    op.execute("INSERT INTO uptime VALUES (1, 0, 0)")
    op.create_table(
        "servers",
        Column("server", String, primary_key=True),
        Column("beat", BigInteger, nullable=False),
        Column("news", LargeBinary, nullable=False),
    )
