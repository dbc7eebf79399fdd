"""Devices, former ids and join codes. A cookie with no row is a player of its own, as all were before."""

from alembic import op
from sqlalchemy import BigInteger, Column, String

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.create_table(
        "devices",
        Column("device", String, primary_key=True),
        Column("player", String, nullable=False, index=True),
        Column("was", String),
        Column("label", String, nullable=False),
        Column("seen", BigInteger, nullable=False),
    )
    op.create_table(
        "former_ids",
        Column("former", String, primary_key=True),
        Column("player", String, nullable=False, index=True),
    )
    op.create_table(
        "join_codes",
        Column("digest", String, primary_key=True),
        Column("player", String, nullable=False, index=True),
        Column("device", String),
        Column("made", BigInteger, nullable=False),
        Column("expires", BigInteger),
    )
