"""The first schema."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, LargeBinary, String

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "entries",
        Column("log", String, primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("body", LargeBinary, nullable=False),
    )
    op.create_table(
        "logs",
        Column("log", String, primary_key=True),
        Column("due", BigInteger, index=True),
        Column("touched", BigInteger, nullable=False),
        Column("summary", LargeBinary, nullable=False),
    )
    op.create_table(
        "members",
        Column("member", String, primary_key=True),
        Column("log", String, primary_key=True, index=True),
    )
    op.create_table(
        "documents",
        Column("owner", String, primary_key=True),
        Column("key", String, primary_key=True),
        Column("body", LargeBinary, nullable=False),
        Column("touched", BigInteger, nullable=False),
    )
