import asyncio
import sys
import time
from contextlib import ExitStack, closing
from subprocess import PIPE, Popen

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.migration import MigrationContext
from sqlalchemy import create_engine, insert, text, update

from clew.store import Append, DocumentWrite, Store, StoreError
from clew.store.database import database_url, open_database
from clew.store.schema import entries, members, metadata, uptime
from clew.store.writes import LONGEST_BEAT

pytestmark = pytest.mark.anyio

OPEN_ON_CUE = "import sys, clew.store; print(flush=True); sys.stdin.read(); clew.store.Store(sys.argv[1])"


@pytest.fixture
def database(either_database):
    return either_database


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
    loser = Append("B", 0, b"second", due=1, documents=[DocumentWrite("jo", "seen", b"[]")])
    won = await asyncio.gather(*map(store.append, (Append("A", 0, b"a"), loser, Append("C", 0, b"c"))))
    assert won == [True, False, True]
    assert (await store.due(10), await store.document("jo", "seen")) == ([], None)


async def test_drafts_share_a_commit_and_one_for_a_missing_log_spoils_nothing(store):
    await store.append(Append("A", 0, b"first"))
    commits = store.totals.commits
    await asyncio.gather(*(store.put_draft("A", place % 2, b"%d" % place) for place in range(40)))
    assert (await store.drafts("A"), store.totals.commits) == ({0: b"38", 1: b"39"}, commits + 1)
    await asyncio.gather(
        store.put_draft("B", 0, b"lost"),
        store.append(Append("A", 1, b"next")),
        store.put_draft("A", 0, b"new"),
    )
    assert (await store.drafts("A"), await store.drafts("B")) == ({0: b"new", 1: b"39"}, {})
    assert await store.read("A") == [b"first", b"next"]


async def test_an_entry_says_when_its_log_is_due(store):
    await store.append(Append("A", 0, b"", due=200))
    await store.append(Append("B", 0, b"", due=100))
    assert [await store.due(now) for now in (99, 100, 200)] == [[], ["B"], ["B", "A"]]
    await store.append(Append("B", 1, b""))
    assert await store.due(200) == ["A"]


async def test_documents_are_committed_with_an_entry(store):
    for number, body in enumerate((b"old", b"new")):
        await store.append(Append("A", number, b"", documents=[DocumentWrite("jo", "seen", body)]))
    assert (await store.document("jo", "seen"), await store.document("kit", "seen")) == (b"new", None)


@pytest.mark.parametrize("before", [None, b"old"])
async def test_of_two_entries_that_change_a_document_from_the_same_state_one_wins(store, before):
    if before:
        await store.put("jo", "seen", before)
    appends = [
        Append(log, 0, b"", documents=[DocumentWrite("jo", "seen", log.encode(), True, before)])
        for log in "AB"
    ]
    assert await asyncio.gather(*map(store.append, appends)) == [True, False]
    assert (await store.document("jo", "seen"), await store.read("B")) == (b"A", [])


async def test_an_entry_follows_only_the_entry_that_it_names(store):
    await store.append(Append("A", 0, b"this table"))
    assert not await store.append(Append("A", 1, b"", previous=b"a pruned table"))
    assert await store.append(Append("A", 1, b"", previous=b"this table"))


async def test_closed_logs_are_left_out_before_the_limit_is_applied(store):
    for log in "ABCD":
        await store.append(Append(log, 0, b"", summary=log.encode(), members=["jo"], closed=log != "B"))
    assert await store.summaries("jo", 1, only_open=True) == [b"B"]


async def test_a_log_is_found_by_its_members_with_its_summary_and_length(store):
    await store.append(Append("A", 0, b"", summary=b"two", members=["jo", "kit"]))
    await store.append(Append("A", 1, b"", summary=b"one", members=["kit"]))
    await store.append(Append("A", 2, b"", summary=b"still one"))
    assert [await store.summaries(member, 9) for member in ("jo", "kit")] == [[], [b"still one"]]
    assert await store.lengths(["A", *map(str, range(6_000))]) == {"A": 3}


async def test_an_entry_without_a_summary_leaves_the_last_one_and_when_the_log_is_due(store):
    await store.append(Append("A", 0, b"", due=100, summary=b"first", members=["jo"]))
    await store.append(Append("A", 1, b"", summary=None))
    assert (await store.summaries("jo", 9), await store.due(100)) == ([b"first"], ["A"])
    assert await store.lengths(["A"]) == {"A": 2}


async def test_an_entry_needs_the_one_before_it(store):
    assert [await store.append(Append("A", number, b"")) for number in (1, 0, 2, 1)] == [
        False,
        True,
        False,
        True,
    ]


async def test_documents_are_kept_listed_and_removed_by_owner_and_key(store):
    await store.put("jo", "a_/1", b"first")
    await store.put("jo", "a_/1", b"second", replace=False)
    await store.put("jo", "ab/1", b"\0\xff")
    await store.put("kit", "a_/2", b"")
    assert await store.documents("jo", "a_/") == {"a_/1": b"first"}
    await store.remove("jo", "a_/1")
    assert await store.documents("jo", "") == {"ab/1": b"\0\xff"}


async def test_uptime_leaves_out_a_long_gap_and_a_server_that_fell_silent_is_forgotten(store, database):
    engine = open_database(database)
    before, _ = await store.beat("one", b"hello")
    heard = []
    for _ in range(3):
        with engine.begin() as connection:
            connection.execute(update(uptime).values(beat=uptime.c.beat - 3_600_000))
        after, others = await store.beat("other", b"")
        heard.append(others)
    engine.dispose()
    assert (after - before, heard[0], heard[-1]) == (3 * LONGEST_BEAT, [b"hello"], [])


async def test_servers_on_postgresql_need_not_agree_on_the_time(postgres, monkeypatch):
    with closing(Store(postgres.new_database())) as store:
        began, (before, _) = time.monotonic(), await store.beat("one", b"")
        for error in 600, 0, 600:
            monkeypatch.setattr(time, "time", lambda error=error: time.time_ns() / 1e9 + error)
            after, _ = await store.beat(f"{error} seconds fast", b"")
        assert after - before < 1000 * (time.monotonic() - began) + LONGEST_BEAT / 2


async def test_postgresql_hints_at_a_log_that_grew_and_at_what_a_restart_may_have_hidden(postgres):
    heard = asyncio.Queue()
    with closing(Store(postgres.new_database())) as store, store.notifications(heard.put_nowait):
        async with asyncio.timeout(60):
            assert await heard.get() is None
            await store.append(Append("A", 0, b""))
            assert await heard.get() == {"A": 1}
            postgres.crash()
            postgres.start()
            assert await heard.get() is None


def test_many_can_open_an_empty_database_at_once(database):
    opening = sys.executable, "-c", OPEN_ON_CUE, database
    with ExitStack() as stack:
        openers = [stack.enter_context(Popen(opening, stdin=PIPE, stdout=PIPE)) for _ in range(3)]
        for opener in openers:
            opener.stdout.readline()
        for opener in openers:
            opener.stdin.close()
    assert [opener.returncode for opener in openers] == [0, 0, 0]


async def test_a_database_of_a_newer_clew_is_refused(database):
    engine = open_database(database)
    with engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = 'future'")
    engine.dispose()
    with pytest.raises(StoreError, match="newer Clew"):
        Store(database)


async def test_the_migrations_build_the_schema_that_the_code_uses(database):
    engine = open_database(database)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


async def test_a_database_of_the_first_revision_keeps_its_rows_and_takes_more(database):
    engine, config = create_engine(database_url(database)), Config()
    config.set_main_option("script_location", "clew.store:migrations")
    with engine.begin() as connection:
        config.attributes["connection"] = connection
        command.upgrade(config, "1")
        connection.execute(text("INSERT INTO logs VALUES ('A', 1, 100, 0, :summary)"), {"summary": b"{}"})
        connection.execute(insert(entries).values(log="A", number=0, body=b"old"))
        connection.execute(insert(members).values(log="A", member="jo"))
    engine.dispose()
    with closing(Store(database)) as store:
        assert (await store.due(100), len(await store.summaries("jo", 9))) == (["A"], 1)
        assert await store.append(Append("A", 1, b"new"))
        assert await store.append(Append("B", 0, b""))
        assert await store.read("A") == [b"old", b"new"]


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
