"""The packs that a host keeps: their dates, and removing and restoring one."""

import asyncio
import time

from clew.club.packs.kept import packs_of, remove_pack, restore_pack
from clew.store import Store


def keeps(client, riddle):
    pack = f"question,answer\n{riddle},a cat\n".encode()
    return client.http("POST", "api/packs?name=quiz.csv", content=pack).json()


def test_packs_of_one_name_are_listed_latest_first_with_their_dates(client):
    jo = client()
    older, newer = keeps(jo, "What purrs?"), keeps(jo, "What miaows?")
    assert jo.http("GET", "api/packs").json() == [newer, older]
    assert time.time() - 60 < older["saved"] < newer["saved"]


def test_a_removed_pack_is_restored_with_its_date_and_only_to_its_host(client):
    jo, kit = client(), client()
    older, newer = keeps(jo, "What purrs?"), keeps(jo, "What miaows?")
    for _ in range(2):
        jo.http("POST", "api/packs/forget", json={"key": older["key"]})
    assert jo.http("GET", "api/packs").json() == [newer]
    assert kit.http("POST", "api/packs/restore", json={"key": older["key"]}).status_code == 404
    assert jo.http("POST", "api/packs/restore", json={"key": "ab"}).status_code == 404
    jo.http("POST", "api/packs/restore", json={"key": older["key"]})
    assert jo.http("GET", "api/packs").json() == [newer, older]


def test_a_pack_that_was_kept_without_a_date_has_that_of_its_document(tmp_path, monkeypatch):
    async def dates():
        store = Store(str(tmp_path / "clew.db"))
        with monkeypatch.context() as patch:
            patch.setattr(time, "time", lambda: 1_700_000_000)
            await store.put("jo", "packs/ab", b'{"key": "ab", "name": "quiz.xlsx", "cards": 3}')
        listed = await packs_of(store, "jo")
        await remove_pack(store, "jo", "ab")
        await restore_pack(store, "jo", "ab")
        listed += await packs_of(store, "jo")
        store.close()
        return [pack.saved for pack in listed]

    assert asyncio.run(dates()) == [1_700_000_000] * 2


def test_a_preview_gives_its_remarks_as_messages_too(client):
    pack = "Question,Answer\nWhat purrs?,a cat\nWhat is missing?,\n"
    [skipped] = client().http("POST", "api/packs/preview", content=pack).json()["first_skipped"]
    assert (skipped["reason"], skipped["reason_message"]["code"]) == ("no answer", "pack.skip.no-answer")
