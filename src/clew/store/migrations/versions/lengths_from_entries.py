"""A log's length is read from its entries, so that a move need write only its own row, at the table's end."""

from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    if op.get_bind().dialect.name != "sqlite":
        op.drop_column("logs", "length")
        return
    # SQLite changes a table by making it anew, which empties the tables that refer to it.
    for table in "entries", "members":
        op.execute(f"CREATE TABLE kept_{table} AS SELECT * FROM {table}")
        op.execute(f"DELETE FROM {table}")
    with op.batch_alter_table("logs", recreate="always") as logs:
        logs.drop_column("length")
    with op.batch_alter_table("entries", recreate="always", table_kwargs={"sqlite_with_rowid": True}):
        pass
    for table in "entries", "members":
        op.execute(f"INSERT INTO {table} SELECT * FROM kept_{table}")
        op.drop_table(f"kept_{table}")
