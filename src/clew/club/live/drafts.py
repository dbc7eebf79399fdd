"""Unfinished answers, such as half a maze. They are kept outside the log, and never sent to any screen."""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec import Struct

from clew.store import Store
from clew.table.requests import Draft
from clew.table.state import Table


class _Stored(Struct, frozen=True):
    prompt: int
    value: Any


async def save_draft(store: Store, code: str, draft: Draft) -> None:
    """Replaces a seat's draft."""
    await store.put_draft(
        code, draft.action.seat, msgspec.json.encode(_Stored(draft.prompt, draft.action.value))
    )


async def saved_drafts(store: Store, table: Table, places: Iterable[int]) -> dict[int, Any]:
    """The draft of each of these seats, which is None if it has saved none for its present prompt."""
    bodies = await store.drafts(table.code)
    return {place: _value(bodies.get(place), table.prompts[place].number) for place in places}


def _value(body: bytes | None, prompt: int) -> Any:
    stored = msgspec.json.decode(body, type=_Stored) if body else None
    return stored.value if stored and stored.prompt == prompt else None
