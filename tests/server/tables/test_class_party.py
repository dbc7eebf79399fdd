"""A class of forty and a TV, behind one address, stay inside the default limits."""

from types import SimpleNamespace

import pytest

from clew.server import limits
from clew.server.limits import Limits
from tests.server.parties import Party, plan_for

CLASS = 40
BRIEF = {
    "enigma": {"mode": "party", "rounds": 2},
    "minotaur": {"mode": "party", "heats": 1, "house_rules": {"turn_limit": 2}},
}


@pytest.fixture
def server(new_server):
    return new_server


@pytest.mark.parametrize("game", BRIEF)
def test_forty_phones_and_a_tv_play_a_whole_party(game, client, server):
    party = Party(client, game, CLASS).start(options=BRIEF[game])
    for phone in party.phones:
        assert phone.ask("react", sign="clap")["type"] == "pong"
        play = phone.until(lambda view: view["play"] and view["play"]["actions"])["play"]
        if game == "minotaur":
            design = play["actions"][0] | {"value": plan_for(play, party.rng)}
            assert phone.http("POST", "api/minotaur/check", json={"plan": design["value"]}).is_success
            for _ in range(3):
                assert (
                    phone.ask("draft", prompt=phone.view["prompts"][play["seat"]], action=design)["type"]
                    == "done"
                )
    assert len(party.play()["places"]) == CLASS
    path = f"api/tables/{party.code}/highlights/{party.host.view['began']}"
    assert {phone.http("GET", path).status_code for phone in party.screens} == {200}
    assert server.log == ""


def test_an_hour_of_parties_of_minotaur_at_the_quickest_hands_meets_no_limit(monkeypatch):
    monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=lambda: second))
    second, allowances = 0, Limits()
    socket = allowances.bucket("messages")
    for second in range(3600):
        into_the_game = second % 480
        spent = {"requests": 30, "costly jobs": 1} if into_the_game == 0 else {}  # A reload, and the podium.
        if (
            0 < into_the_game <= 160
        ):  # The editor checks a maze after each stroke, and rates it in each pause.
            spent = {"requests": 8, "costly jobs": 1}
        for kind, amount in spent.items():
            assert not allowances.check(kind, "school").wait_for(CLASS * amount), (kind, second)
            allowances.spend(kind, "school", CLASS * amount)
        assert not socket.wait_for(30), second  # Drafts or steps, as fast as a held key repeats.
        socket.spend(30)
