"""``clew db copy``."""

from sqlalchemy import select
from typer.testing import CliRunner

from clew.cli import app
from clew.store.database import open_database
from clew.store.schema import metadata
from tests.server.clients import Client
from tests.serving import Served


def copy(*arguments):
    result = CliRunner().invoke(app, ["db", "copy", *map(str, arguments)])
    return result.exit_code, result.output.strip()


def contents(database):
    engine = open_database(database)
    with engine.begin() as connection:
        rows = {name: set(connection.execute(select(table))) for name, table in metadata.tables.items()}
    engine.dispose()
    return rows | {"servers": set()}


def test_a_game_goes_on_in_postgresql_from_where_it_stood_in_sqlite(database, postgres):
    with Served(database) as server:
        jo = Client(server.url)
        code = jo.hosts("enigma")
        jo.ask("bot", level="easy")
        jo.starts()
        jo.ask("resign", seat=1)
        jo.ask("rematch")
        jo.until(lambda view: view["play"]["actions"])
        jo.act("ask")
        before = jo.view["play"]
        jo.socket.close()
    target = postgres.new_database()
    assert copy(target, "--db", database) == (0, "Tables copied: 1.")
    copied = contents(target)
    assert copied == contents(database)
    assert all(copied[name] for name in ("entries", "documents", "results", "members"))
    with Served(target) as server:
        jo.url = server.url
        assert jo.connect(code)["play"] == before
        assert jo.act("give-up")["type"] == "done"
        jo.socket.close()
    assert copy(database, target) == (
        2,
        "The database to copy to already holds something. Name an empty one.",
    )


def test_a_missing_source_and_the_source_itself_are_refused(database, tmp_path):
    assert copy(database, tmp_path / "new.db")[1].startswith("There is no database")
    contents(database)
    assert copy(database, database)[1].startswith("That is the database to copy")
    assert not (tmp_path / "new.db").exists()
