import asyncio
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from clew.store import Append, Store, StoreError
from clew.store.database import open_database
from clew.store.schema import metadata

pytestmark = pytest.mark.anyio


@pytest.fixture
def store(database):
    with closing(Store(database)) as opened:
        yield opened


async def test_a_log_is_read_back_in_order_from_any_number(store, database):
    for number in range(3):
        assert await store.append(Append("A", number, b"entry %d" % number))
    with closing(Store(database)) as reopened:
        assert await reopened.read("A", 1) == [b"entry 1", b"entry 2"]
        assert await reopened.read("B") == []


async def test_of_two_writers_of_one_entry_exactly_one_wins(store, database):
    with closing(Store(database)) as other:
        won = await asyncio.gather(
            store.append(Append("A", 0, b"mine")), other.append(Append("A", 0, b"yours"))
        )
    assert sorted(won) == [False, True]
    assert await store.read("A") == [b"mine" if won[0] else b"yours"]


async def test_a_loser_does_not_spoil_the_commit_that_it_shares(store):
    await store.append(Append("B", 0, b"first"))
    loser = Append("B", 0, b"second", due=1, documents={("jo", "seen"): b"[]"})
    won = await asyncio.gather(*map(store.append, (Append("A", 0, b"a"), loser, Append("C", 0, b"c"))))
    assert won == [True, False, True]
    assert (await store.due(10), await store.document("jo", "seen")) == ([], None)


async def test_an_entry_says_when_its_log_is_due(store):
    await store.append(Append("A", 0, b"", due=200))
    await store.append(Append("B", 0, b"", due=100))
    assert [await store.due(now) for now in (99, 100, 200)] == [[], ["B"], ["B", "A"]]
    await store.append(Append("B", 1, b""))
    assert await store.due(200) == ["A"]


async def test_documents_are_committed_with_an_entry(store):
    for number, body in enumerate((b"old", b"new")):
        await store.append(Append("A", number, b"", documents={("jo", "seen"): body}))
    assert (await store.document("jo", "seen"), await store.document("kit", "seen")) == (b"new", None)


async def test_the_migrations_build_the_schema_that_the_code_uses(database):
    engine = open_database(database)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


async def test_sqlite_flushes_each_commit_to_disk(tmp_path):
    engine = open_database(str(tmp_path / "new folder" / "clew.db"))
    with engine.connect() as connection:
        modes = [
            connection.exec_driver_sql(f"PRAGMA {key}").scalar() for key in ("journal_mode", "synchronous")
        ]
    engine.dispose()
    assert modes == ["wal", 2]


async def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("Buy milk. " * 100)
    with pytest.raises(StoreError, match="not a database"):
        Store(str(path))
    assert path.read_text() == "Buy milk. " * 100
