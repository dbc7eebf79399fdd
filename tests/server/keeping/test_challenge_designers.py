"""What only a challenge's designer can do: title it, close it, delete it and see every run."""

import pytest

from tests.mazes import EASY
from tests.server.keeping.test_challenges import begins, finishes


@pytest.fixture
def challenge(client):
    jo = client()
    plan = jo.http("POST", "api/minotaur/read", content=EASY.encode()).json()["plan"]
    order = {"plan": plan, "name": "Jo", "title": " <b>The\u202e long\nway "}
    return jo, "api/challenges/" + jo.http("POST", "api/challenges", json=order).json()["id"]


def test_a_title_is_one_line_of_text_and_can_be_changed(challenge, client):
    jo, path = challenge
    assert client().http("GET", path).json()["title"] == "<b>The long way"
    jo.http("POST", f"{path}/edit", json={"closed": True})
    jo.http("POST", f"{path}/edit", json={"title": "Short"})
    assert jo.http("POST", f"{path}/edit", json={"title": "x" * 61}).status_code == 400
    [listed] = jo.http("GET", "api/challenges").json()
    assert (listed["title"], listed["closed"]) == ("Short", True)
    assert jo.http("GET", "api/challenges?skip=1").json() == []


def test_a_closed_challenge_lets_a_run_finish_and_none_begin_until_it_is_reopened(challenge, client):
    jo, path = challenge
    kit, max_ = client(), client()
    code = begins(kit, path, "Kit")
    jo.http("POST", f"{path}/edit", json={"closed": True})
    assert begins(kit, path, "Kit") == code
    finishes(kit)
    for runner in (kit, max_):
        assert runner.http("POST", path, json={"name": "Max"}).json()["code"] == "challenge.closed"
    assert [line["result"] for line in max_.http("GET", path).json()["attempts"]] == ["finished"]
    jo.http("POST", f"{path}/edit", json={"closed": False})
    begins(max_, path, "Max")
    assert len(jo.http("GET", path).json()["attempts"]) == 2


def test_the_designer_sees_the_runs_that_are_on_the_board(challenge, client):
    jo, path = challenge
    kit, max_, rude = client(), client(), client()
    begins(kit, path, "Kit")
    finishes(kit)
    begins(max_, path, "Max")
    max_.ask("resign", seat=0)
    jo.http("POST", f"{path}/remove", json={"table": begins(rude, path, "Rude")})
    runs = jo.http("GET", f"{path}/runs").json()
    assert (runs["traffic"]["runners"], runs["traffic"]["finishers"]) == (2, 1)
    assert runs["traffic"]["halts"] == [{"square": runs["plan"]["start"], "runners": 1}]


@pytest.mark.parametrize(("method", "verb"), [("GET", "runs"), ("POST", "edit"), ("POST", "delete")])
def test_nobody_else_can_do_so_and_a_daily_maze_has_no_designer(challenge, client, method, verb):
    jo, path = challenge
    kit = client()
    begins(kit, path, "Kit")
    for who, where in ((kit, path), (client(), path), (jo, "api/challenges/daily")):
        assert who.http(method, f"{where}/{verb}", json={}).json()["code"] == "challenge.designer-only"


def test_a_deleted_challenge_is_gone_but_a_run_under_way_can_finish(challenge, client):
    jo, path = challenge
    kit = client()
    begins(kit, path, "Kit")
    jo.http("POST", f"{path}/delete", json={})
    assert (jo.http("GET", "api/challenges").json(), kit.http("GET", path).status_code) == ([], 404)
    finishes(kit)
    assert kit.view["play"]["outcome"]["winners"] == [0]
