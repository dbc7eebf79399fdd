"""A daily maze that was stored before there was a glint."""

from datetime import UTC, datetime
from types import SimpleNamespace

import msgspec
import pytest

from clew.club.challenges import DAILY, Challenge, find
from clew.minotaur.classic.referee import Deal
from tests.minotaur.drawn import LEGAL, maze

pytestmark = pytest.mark.anyio


async def test_a_daily_maze_that_was_stored_without_the_glint_stays_without_it():
    today = Challenge(f"{DAILY}-{datetime.now(UTC).date()}", None, None, Deal.alone(maze(LEGAL)), 9, "salt")
    stored = msgspec.to_builtins(today)
    del stored["deal"]["house_rules"]["glint"]

    async def document(owner, key):
        return msgspec.json.encode(stored)

    found = await find(SimpleNamespace(store=SimpleNamespace(document=document)), DAILY)
    assert (found, found.deal.house_rules.glint) == (today, False)
