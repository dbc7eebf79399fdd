"""A row for each finished game. The logs that are already there are queued, for the club to read."""

from alembic import op
from sqlalchemy import BigInteger, Column, ForeignKey, Integer, LargeBinary, String

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.create_table(
        "results",
        Column("result", String, primary_key=True),
        Column("ended", BigInteger, nullable=False),
        Column("game", String, nullable=False),
        Column("mode", String, nullable=False),
        Column("body", LargeBinary, nullable=False),
    )
    op.create_table(
        "result_members",
        Column("member", String, primary_key=True),
        Column("result", String, ForeignKey("results.result", ondelete="CASCADE"), primary_key=True),
    )
    op.create_table(
        "results_backlog",
        Column("log", String, ForeignKey("logs.log", ondelete="CASCADE"), primary_key=True),
        Column("length", Integer, nullable=False),
        Column("touched", BigInteger, nullable=False),
    )
    op.execute("""
        INSERT INTO results_backlog
        SELECT log, (SELECT count(*) FROM entries WHERE entries.log = logs.log), touched FROM logs
    """)
