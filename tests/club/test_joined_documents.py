"""What becomes of documents when players are joined, signed out and deleted, in either database."""

import asyncio
import time
from contextlib import closing

import pytest

from clew.club.packs.kept import keep_pack, packs_of, remove_pack, restore_pack
from clew.club.players.combining import combine
from clew.enigma.cards import OwnPack
from clew.riddles import builtin_pack
from clew.riddles.added_answers import read_added_answers
from clew.riddles.seen import SeenCards
from clew.store import Store
from clew.store.players import device_owner

pytestmark = pytest.mark.anyio


@pytest.fixture
def store(either_database):
    with closing(Store(either_database)) as opened:
        yield opened


async def join(store, second, first):
    await store.players.add_code("code", first, "", 60)
    assert await store.players.join("code", second, "", combine)


async def test_documents_of_any_kind_move_and_of_two_alike_the_later_is_set_aside(store, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: 1_700_000_000)
        await store.put_all("laptop", {"daily/1": b"lost", "daily/2": b"lost"})
    await store.put_all("phone", {"daily/2": b"won", "daily/3": b"won"})
    await join(store, "laptop", "phone")
    assert await store.documents("phone", "daily/") == {
        "daily/1": b"lost",
        "daily/2": b"lost",
        "daily/3": b"won",
    }
    assert list((await store.documents("phone", "joined/daily/2/")).values()) == [b"won"]
    assert await store.documents("laptop", "") == {}


async def test_packs_past_the_limit_are_all_kept_and_a_removal_can_still_be_undone(store):
    for player, numbers in ("phone", range(30)), ("laptop", range(25, 60)):
        for number in numbers:
            await keep_pack(store, player, OwnPack(f"{number:032x}", "quiz", 1))
    await join(store, "laptop", "phone")
    await remove_pack(store, "phone", "0" * 32)
    await restore_pack(store, "phone", "0" * 32)
    assert len(await packs_of(store, "phone")) == 60


def test_seen_cards_and_added_answers_are_added_together():
    keys = [*(card.key_bytes for card in list(builtin_pack())[:2]), b"own 1", b"own 2"]
    ours = {"added-answers/ab": b'{"k": ["a puss"]}'}
    theirs = {"added-answers/ab": b'{"k": ["a tom"], "l": ["six"]}'}
    for key in keys[::2]:
        SeenCards(ours).add(key)
    theirs["seen-cards"] = " ".join(key.hex() for key in keys[1::2]).encode()  # As release 1.0 wrote it.
    both = ours | combine(ours, theirs)
    assert all(SeenCards(both).last_draws(keys))
    assert read_added_answers(both["added-answers/ab"]) == {"k": ("a puss", "a tom"), "l": ("six",)}


async def test_a_devices_documents_go_with_it_and_a_players_with_the_last(store):
    await join(store, "laptop", "phone")
    owners = device_owner("phone"), device_owner("laptop"), "phone"
    for owner in owners:
        await store.put(owner, "anything", b"kept")
    await store.players.sign_out("phone", "phone")
    assert [await store.document(owner, "anything") for owner in owners] == [None, b"kept", b"kept"]
    await store.players.forget("phone")
    assert [await store.document(owner, "anything") for owner in owners] == [None] * 3
    assert await store.players.devices("phone") == []


async def test_two_servers_that_join_each_to_the_other_make_one_player(store, either_database):
    with closing(Store(either_database)) as other:
        for device in "phone", "laptop":
            await store.players.add_code(device, device, "", 60)
        await asyncio.gather(
            store.players.join("laptop", "phone", "", combine),
            other.players.join("phone", "laptop", "", combine),
        )
    phone, laptop = (await store.players.identities(["phone", "laptop"])).values()
    assert (phone.player, phone.ids) == (laptop.player, {"phone", "laptop"})
