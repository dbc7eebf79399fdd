"""Drafts, a mark on the logs whose game is over, and each designer's list of their challenges."""

import json
from contextlib import suppress

from alembic import op
from sqlalchemy import Boolean, Column, ForeignKey, Integer, LargeBinary, String, false, text

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table(
        "drafts",
        Column("log", String, ForeignKey("logs.log", ondelete="CASCADE"), primary_key=True),
        Column("place", Integer, primary_key=True, autoincrement=False),
        Column("body", LargeBinary, nullable=False),
    )
    op.add_column("logs", Column("closed", Boolean, nullable=False, server_default=false()))

    connection = op.get_bind()
    summaries = connection.execute(text("SELECT log, summary FROM logs"))
    if over := [{"log": log} for log, summary in summaries if b'"stage":"over"' in bytes(summary)]:
        connection.execute(text("UPDATE logs SET closed = TRUE WHERE log = :log"), over)

    listing = text("INSERT INTO documents VALUES (:owner, :key, :body, :touched)")
    challenges = connection.execute(
        text("SELECT key, body, touched FROM documents WHERE owner = 'challenges'")
    )
    for key, body, touched in challenges.all():
        with suppress(ValueError):  # A damaged challenge is left unlisted.
            if designer := json.loads(bytes(body)).get("designer"):
                listed = json.dumps({"id": key, "published": touched}).encode()
                connection.execute(
                    listing,
                    {"owner": designer, "key": f"challenges/{key}", "body": listed, "touched": touched},
                )
