"""Riddles that are dealt with no table."""

import json

import pytest

from clew.riddles import builtin_pack

CARDS = [
    {"question": "What has keys and no locks?", "answer": "A piano"},
    {"question": "Which is a bird?", "answer": "Wren", "choices": ["Cod", "Wren", "Elk", "Ant"]},
    {"question": "What has a neck?", "answer": "A bottle", "clues": ["Glass", "Cork"]},
]


def deal(player, **wanted):
    return player.http("POST", "api/riddles", json=wanted).json()


@pytest.fixture
def pack(client):
    jo = client()
    return jo, jo.http("POST", "api/packs?name=Ours", content=json.dumps(CARDS)).json()["key"]


def test_a_card_has_the_level_and_language_that_were_asked_for(client):
    dealt = deal(client(), level="tough", lang="fr")
    assert dealt["lang"] == "fr"
    assert dealt["card"]["question"] in {
        card.question for card in builtin_pack("fr") if card.level == "tough"
    }


def test_no_card_comes_again_until_all_have(pack):
    jo, key = pack
    questions = [deal(jo, pack=key)["card"]["question"] for _ in range(6)]
    assert len(set(questions[:3])) == 3
    assert questions[3:] == questions[:3]


def test_a_card_without_clues_is_given_one(pack):
    jo, key = pack
    dealt = {each["card"]["answer"]: each for each in [deal(jo, pack=key) for _ in CARDS]}
    assert dealt["A piano"]["spelling_clue"]["params"]["length"] == 5
    wren = dealt["Wren"]
    assert wren["right_choices"] == [wren["card"]["choices"].index("Wren")]
    assert len(set(wren["struck"]) - set(wren["right_choices"])) == 2


def test_nobody_else_can_deal_from_a_pack(pack, client):
    kit = client()
    assert deal(kit, pack=pack[1])["code"] == "saved.no-such-pack"
    assert kit.http("GET", "api/riddles").json()["packs"] == []
