"""The sets of boards that a player keeps."""

import msgspec

from clew.enigma.boards.sets import shipped_set

FULL = msgspec.to_builtins(shipped_set(7))
KEPT = "api/enigma/boards/kept"


def keeps(player, key, name, boards):
    return player.http("POST", KEPT, json={"key": key, "name": name, "set": FULL | {"boards": boards}})


def test_a_set_is_listed_with_the_numbers_of_players_that_it_suits(client):
    jo = client()
    keeps(jo, "a", "Begun", [{"tracks": ["A1 A2"]}])
    keeps(jo, "b", "Four", FULL["boards"][:4])
    listed = {each["name"]: each["players"] for each in jo.http("GET", KEPT).json()}
    assert listed == {"Begun": [], "Four": [2, 3, 4, 7, 8]}
    assert client().http("GET", KEPT).json() == []


def test_keeping_a_set_again_replaces_it_and_it_can_be_removed(client):
    jo = client()
    keeps(jo, "a", "First", FULL["boards"][:3])
    [kept] = keeps(jo, "a", "Second", FULL["boards"]).json()
    assert (kept["name"], len(kept["set"]["boards"])) == ("Second", 6)
    jo.http("POST", "api/enigma/boards/forget", json={"key": "a"})
    assert jo.http("GET", KEPT).json() == []


def test_a_set_of_more_than_six_boards_is_not_kept(client):
    assert keeps(client(), "a", "Twelve", FULL["boards"] * 2).json()["code"] == "boards.problem.count"
