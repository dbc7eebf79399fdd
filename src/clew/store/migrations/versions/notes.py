"""Notes beside a log, for what a table keeps without logging it."""

from alembic import op
from sqlalchemy import Column, ForeignKey, Integer, LargeBinary, String

revision = "6"
down_revision = "5"


def upgrade() -> None:
    op.create_table(
        "notes",
        Column("log", String, ForeignKey("logs.log", ondelete="CASCADE"), primary_key=True),
        Column("key", String, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("body", LargeBinary, nullable=False),
    )
