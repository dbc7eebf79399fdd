import json

import pytest


def kinds(client):
    return [json.loads(message)["type"] for message in client.received]


@pytest.fixture
def players(client):
    """Jo takes patches and Kit whole views, in a game where it is Jo's turn."""
    jo, kit = client(), client()
    code = jo.http("POST", "api/tables", json={"game": "enigma"}).json()["code"]
    jo.connect(code, "?patches")
    jo.ask("sit", name="Jo")
    kit.joins(code, "Kit")
    jo.starts()
    kit.until(lambda view: view["play"])
    return jo, kit


def test_a_move_comes_as_a_patch_before_its_reply_to_those_who_asked_for_patches(players):
    jo, kit = players
    jo.act("roll")
    kit.until(lambda view: view["play"]["roll"])
    assert (kinds(jo)[-2:], "patch" in kinds(kit)) == (["patch", "done"], False)
    assert len(jo.received[-2]) < len(kit.received[-1]) / 4


def test_a_reaction_fades_from_a_screen_that_takes_patches(players):
    jo, kit = players
    kit.socket.send(json.dumps({"type": "react", "sign": "clap"}))
    jo.until(lambda view: view["seats"][1]["reaction"])
    jo.act("roll")
    assert jo.until(lambda view: not view["seats"][1]["reaction"])["play"]["roll"]


def test_a_screen_that_follows_patches_has_the_view_that_a_new_one_would_get(players):
    jo, kit = players
    for _ in range(40):
        jo.ask("ping")
        kit.ask("ping")
        player = jo if jo.view["play"]["actions"] else kit
        assert player.act()["type"] == "done"
    jo.ask("ping")
    assert kinds(jo).count("patch") == 40
    assert jo.view == jo.http("GET", f"api/tables/{jo.view['code']}").json()
