import re

import pytest
from websockets.exceptions import InvalidStatus

from tests.serving import Served


def test_both_players_are_told_of_a_move(client):
    jo, kit = client(), client()
    kit.joins(jo.hosts("enigma"), "Kit")
    jo.starts()
    assert jo.act("roll")["type"] == "done"
    assert (
        kit.until(lambda view: view["play"] and view["play"]["roll"])["play"]["roll"]
        == jo.view["play"]["roll"]
    )


def test_a_bot_takes_its_turn(client):
    jo = client()
    jo.hosts("enigma")
    jo.ask("bot", level="medium")
    jo.starts(first=jo.view["seats"][1]["id"])
    assert jo.until(lambda view: view["play"]["actions"])["play"]["story"][0]["seat"] == 1


def test_after_the_server_is_killed_the_game_is_where_it_was(client, database):
    with Served(database) as server:
        jo, kit = client(server.url), client(server.url)
        code = jo.hosts("enigma")
        kit.joins(code, "Kit")
        jo.starts()
        jo.act("ask")
        before = [jo.view, kit.until(lambda view: view["length"] == jo.view["length"])]
        server.kill()
        server.start()
        assert [jo.connect(code), kit.connect(code)] == before


@pytest.mark.parametrize(
    "message", ["", "roll", "[]", '{"type": "dance", "id": "1"}', '{"type": "sit", "id": "1"}']
)
def test_a_message_that_cannot_be_read_is_refused_and_the_socket_stays_open(client, message):
    jo = client()
    jo.hosts("enigma")
    jo.socket.send(message)
    assert "cannot be read" in jo.reply()["message"]
    assert jo.ask("bot", level="easy")["type"] == "done"


def test_an_unknown_code_is_explained(client):
    assert "No table has that code" in client().connect("XXXXXXXX")["message"]
    assert client().http("GET", "api/tables/nope").status_code == 404


def test_another_sites_page_cannot_act_for_a_player(client):
    jo = client()
    code = jo.hosts("enigma")
    foreign = "http://elsewhere.example"
    assert jo.http("POST", "api/tables", {"origin": foreign}, json={"game": "enigma"}).status_code == 403
    with pytest.raises(InvalidStatus):
        client().connect(code, origin=foreign)


def test_a_new_browser_is_given_a_secret_that_scripts_cannot_read(client):
    cookie = client().http("GET", "", {"cookie": ""}).headers["set-cookie"]
    assert re.match(r"clew=[\w-]{32}; HttpOnly", cookie)


def test_the_editor_is_told_which_rules_a_maze_breaks(client):
    jo = client()
    plan = jo.http("POST", "api/minotaur/generate", json={"width": 6, "height": 8}).json()["plan"]
    for change, codes in ({}, []), ({"finish": None}, ["no-finish"]):
        problems = jo.http("POST", "api/minotaur/check", json={"plan": plan | change}).json()["problems"]
        assert [problem["code"] for problem in problems] == codes
    assert jo.http("POST", "api/minotaur/check", json={"plan": plan | {"start": "Z9"}}).status_code == 422
    assert jo.http("POST", "api/minotaur/generate", json={"width": 500}).status_code == 422


def test_a_draft_is_taken_on_the_socket_and_reaches_no_screen(client):
    jo, kit = client(), client()
    kit.joins(jo.hosts("minotaur"), "Kit")
    jo.starts()
    plan, length = {"width": 9, "height": 9, "walls": [["G7", "G8"]]}, jo.view["length"]
    action = {"seat": 0, "verb": "design", "value": plan}
    assert jo.ask("draft", prompt=jo.view["prompts"][0], action=action)["type"] == "done"
    assert kit.ask("draft", prompt=jo.view["prompts"][0], action=action)["code"] == "seat.not-yours"
    assert jo.connect(jo.view["code"])["length"] == length
    assert not any("G7" in frame for frame in jo.received + kit.received)
