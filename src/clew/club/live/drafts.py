"""Unfinished answers, such as half a maze. They are kept outside the log, and never sent to any screen."""

from typing import Any

import msgspec
from msgspec import Struct

from clew.store import Store
from clew.table.requests import Draft


class _Stored(Struct, frozen=True):
    prompt: int
    value: Any


async def save_draft(store: Store, code: str, draft: Draft) -> None:
    """Replaces a seat's draft."""
    await store.put_draft(
        code, draft.action.seat, msgspec.json.encode(_Stored(draft.prompt, draft.action.value))
    )


async def draft_for(store: Store, code: str, place: int, prompt: int) -> Any:
    """A seat's draft, or None if it has saved none for this prompt."""
    body = await store.draft(code, place)
    stored = msgspec.json.decode(body, type=_Stored) if body else None
    return stored.value if stored and stored.prompt == prompt else None
