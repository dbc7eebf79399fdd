"""My mazes: what a player keeps for a later game."""

import shutil
from pathlib import Path

from tests.mazes import EASY
from tests.server.clients import Client
from tests.serving import Served

RELEASED = Path(__file__).parents[2] / "released" / "1.0" / "clew.sqlite"


def keeps(player, name, **more):
    plan = player.http("POST", "api/minotaur/read", content=EASY).json()["plan"]
    return player.http("POST", "api/minotaur/kept", json={"plan": plan, "name": name, **more}).json()


def test_a_maze_kept_under_a_second_name_is_there_under_both_and_once_under_each(client):
    jo = client()
    for name in "Sprint", "Dash", "Sprint":
        mazes = keeps(jo, name)
    assert sorted(maze["name"] for maze in mazes) == ["Dash", "Sprint"]


def test_two_designers_at_one_device_each_keep_their_own(client):
    device = client()
    keeps(device, "Mine", keeper="Jo")
    assert sorted(maze["keeper"] for maze in keeps(device, "Mine", keeper="Gran")) == ["Gran", "Jo"]


def test_a_maze_that_the_first_release_kept_is_listed_once_and_can_be_removed(tmp_path):
    with Served(shutil.copy(RELEASED, tmp_path)) as server:
        jo = Client(server.url)
        jo.cookie = {"cookie": f"clew={'jo':0<32}"}
        [old] = jo.http("GET", "api/minotaur/kept").json()
        assert keeps(jo, "Sprint") == [old]
        keeps(jo, "Dash")
        jo.http("POST", "api/minotaur/forget", json={"key": old["key"]})
        assert [maze["name"] for maze in jo.http("GET", "api/minotaur/kept").json()] == ["Dash"]


def test_a_maze_is_kept_with_or_without_the_glint_as_it_last_was(client):
    jo = client()
    kept = [keeps(jo, "Sprint", house_rules=rules) for rules in ({}, {"glint": True}, {})]
    assert [maze["glint"] for [maze] in kept] == [False, True, False]
