"""Writing a document that other requests, or other servers, may be writing at the same time."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

import msgspec

from clew.store import Store

T = TypeVar("T")

#: The owner of the documents that are shared.
EVERYONE = ""


async def get_or_create(
    store: Store, owner: str, key: str, shape: type[T], create: Callable[[], Awaitable[T]]
) -> T:
    """A JSON document, which is created if there is none. Of several at once, all get the first stored."""
    while (body := await store.document(owner, key)) is None:
        await store.put(owner, key, msgspec.json.encode(await create()), replace=False)
    return msgspec.json.decode(body, type=shape)


async def update(
    store: Store, owner: str, key: str, read: Callable[[bytes | None], T], change: Callable[[T], T]
) -> T:
    """Changes a JSON document, and starts again if another writes first. `read` gets None for a new one."""
    while True:
        body = await store.document(owner, key)
        before = read(body)
        after = change(before)
        if after == before or await store.put_if_unchanged(owner, key, msgspec.json.encode(after), body):
            return after
