"""A host's own pack at a club's tables."""

import asyncio

import msgspec
import pytest

from clew.club.documents import EVERYONE
from clew.enigma.cards import OwnPack
from clew.riddles import Card
from clew.riddles.card import write_cards
from tests.club.clubs import act, running_club, started

pytestmark = pytest.mark.anyio

CARDS = [Card(f"What comes after {number}?", str(number + 1)) for number in range(12)]


@pytest.fixture
def database(either_database):
    return either_database


@pytest.mark.parametrize("from_release_1_0", [True, False])
async def test_tables_on_two_servers_draw_each_unseen_card_once(club, store, from_release_1_0):
    pack = OwnPack.of(data := write_cards(CARDS), "Party", len(CARDS))
    await store.put_all(EVERYONE, {pack.document_key: data} if from_release_1_0 else pack.documents(data))
    await store.put("Jo", "seen-cards", " ".join(card.key for card in CARDS[:4]).encode())
    options = {"riddles": {"pack": msgspec.to_builtins(pack)}}
    async with running_club(store) as other:
        tables = [await started(each, "enigma", "Jo", "Kit", options=options) for each in (club, other) * 4]
        await asyncio.gather(*(live.ask("Jo", act(live, "Jo", "ask")) for live in tables))
    assert {live.table.match.riddle.card for live in tables} == set(CARDS[4:])
