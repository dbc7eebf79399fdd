"""Whole parties over real sockets."""

import json

import pytest

from tests.server.parties import SHORT, Party

#: What a client of release 1.0 knows to apply, and `step`, which it has no use for.
FIRST_PATCH_KEYS = {"type", "length", "prompts", "play", "seats", "story", "step"}


@pytest.fixture
def server(new_server):
    return new_server


def patches(screen):
    return [message for message in map(json.loads, screen.received) if message["type"] == "patch"]


def fetched(screen):
    return screen.http("GET", f"api/tables/{screen.view['code']}").json()


@pytest.mark.parametrize("game", SHORT)
def test_people_and_bots_play_a_party_and_then_one_of_the_other_game(game, client, server):
    party = Party(client, game, 3, queries=["?patches=all", "?patches", ""]).start(bots=2)
    assert len(party.play()["places"]) == 5
    for screen in party.screens:
        screen.ask("ping")
        assert screen.view == fetched(screen)
    record = party.host.http("GET", f"api/tables/{party.code}/records/{party.host.view['began']}").json()
    assert (record["game"], record["setup"]["mode"]) == (game, "party")

    _, first_release, whole_views = party.phones
    assert patches(whole_views) == []
    assert set().union(*patches(first_release)) <= FIRST_PATCH_KEYS
    assert all({"length", "prompts", "play"} <= patch.keys() for patch in patches(first_release))

    (other,) = SHORT.keys() - {game}
    assert party.host.ask("rematch", game=other)["type"] == "done"
    assert party.tv.until(lambda view: view["game"] == other)["play"]["mode"] == "party"
    assert server.log == ""


def test_joins_and_reactions_come_as_patches(client):
    party = Party(client, "enigma", 3)
    party.phones[1].ask("react", sign="clap")
    seats = party.tv.until(lambda view: len(view["seats"]) == 3 and view["seats"][1]["reaction"])["seats"]
    assert [seat["name"] for seat in seats] == ["Player 0", "Player 1", "Player 2"]
    assert [json.loads(message)["type"] for message in party.tv.received].count("view") == 1
