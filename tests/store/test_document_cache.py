from contextlib import closing

import pytest

from clew.store import Append, DocumentWrite, Store
from clew.store.document_cache import DocumentCache

pytestmark = pytest.mark.anyio


def with_seen(log, body):
    return Append(log, 0, b"entry", documents=[DocumentWrite("jo", "seen", body)])


@pytest.fixture
async def store(database):
    with closing(Store(database)) as opened:
        await opened.beat("first", b"")
        assert await opened.append(with_seen("AAAA", b"one"))
        yield opened


async def test_a_document_is_not_changed_by_an_entry_that_lost_its_race(store):
    assert not await store.append(with_seen("AAAA", b"two"))
    assert await store.document("jo", "seen") == b"one"


async def test_a_document_that_came_with_an_entry_can_be_replaced_and_removed(store):
    await store.put("jo", "seen", b"two")
    assert await store.document("jo", "seen") == b"two"
    await store.append(with_seen("BBBB", b"three"))
    await store.remove("jo", "seen")
    assert await store.document("jo", "seen") is None


async def test_what_another_server_writes_is_read(store, database):
    with closing(Store(database)) as other:
        await other.beat("second", b"")
        await store.beat("first", b"")
        await store.append(with_seen("BBBB", b"two"))
        await other.append(with_seen("CCCC", b"three"))
    assert await store.document("jo", "seen") == b"three"


def test_only_so_many_small_documents_are_held():
    recent = DocumentCache()
    recent.set_enabled(enabled=True)
    for number in range(10_000):
        recent.put((str(number), "seen"), b"small")
    recent.put(("9999", "seen"), b"large" * 10_000)
    assert [recent.get((owner, "seen")) for owner in ("0", "9998", "9999")] == [None, b"small", None]
