"""Documents that two requests write at once."""

import asyncio

import pytest

from clew.club.challenges import publishing
from clew.club.challenges.challenge import find
from clew.club.documents import EVERYONE, get_or_create
from clew.club.errors import MissingError
from clew.club.packs.answers import add_answers
from clew.club.packs.kept import keep_pack, stored_cards
from clew.enigma.cards import OwnPack
from clew.minotaur.formats.read_text import read_drawing
from clew.riddles.card import Card, write_cards
from clew.table.requests import Configure
from tests.club.clubs import request
from tests.mazes import EASY

pytestmark = pytest.mark.anyio


async def test_all_who_create_a_document_at_once_get_the_same(store):
    async def creates(number):
        return await get_or_create(store, EVERYONE, "number", int, lambda: asyncio.sleep(0, number))

    assert len(set(await asyncio.gather(*map(creates, range(5))))) == 1


async def test_two_edits_of_a_challenge_both_count_and_none_brings_a_deleted_one_back(club):
    challenge = await publishing.publish(club, "Jo", "Jo", read_drawing(EASY))
    await asyncio.gather(
        publishing.edit(club, challenge, "Jo", "The snail", None),
        publishing.edit(club, challenge, "Jo", None, True),
    )
    edited = await find(club, challenge.id)
    assert (edited.title, edited.closed) == ("The snail", True)
    await publishing.withdraw(club, "Jo", challenge.id)
    with pytest.raises(MissingError):
        await publishing.edit(club, challenge, "Jo", "Too late", None)


async def test_answers_that_are_added_at_once_are_all_kept(club, store):
    card = Card("What purrs?", "a cat")
    pack = OwnPack.of(data := write_cards([card]), "Quiz", 1)
    await store.put_all(EVERYONE, pack.documents(data))
    kept = await keep_pack(store, "Jo", pack)
    options = {"riddles": {"pack": {"key": pack.key, "name": "Quiz", "cards": 1}}}
    table = (await club.open_table("Jo", "enigma", [request(Configure, options=options)])).table
    answers = ["a kitten", "a puss", "a tom", "an engine"]
    await asyncio.gather(*(add_answers(store, "Jo", table, card, [each]) for each in answers))
    [stored] = (await stored_cards(store, "Jo", kept)).read()
    assert sorted(stored.also) == answers
