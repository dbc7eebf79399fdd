import pytest

from tests.mazes import EASY
from tests.serving import Served, eventually


@pytest.fixture
def challenge(client):
    """A designer, and the path of their challenge."""
    jo = client()
    plan = jo.http("POST", "api/minotaur/read", content=EASY.encode("utf-16")).json()["plan"]
    return jo, "api/challenges/" + jo.http(
        "POST", "api/challenges", json={"plan": plan, "name": "Jo"}
    ).json()["id"]


def begins(runner, path, name):
    code = runner.http("POST", path, json={"name": name}).json()["code"]
    runner.connect(code)
    return code


def finishes(runner):
    while not runner.view["play"]["outcome"]:
        runner.act(**{"value": "E"} if runner.view["play"]["maps"][0]["stage"] == "step" else {})


def test_neither_the_board_nor_a_run_under_way_reveals_the_maze(challenge, client):
    _, path = challenge
    kit = client()
    code = begins(kit, path, "Kit")
    sent = [
        client().http("GET", path).text,
        *kit.received,
        kit.http("GET", f"api/tables/{code}/records/0").text,
    ]
    assert not any(secret in text for text in sent for secret in ("A4", "D3", "+---", "walls"))


def test_the_board_lists_each_first_attempt_abandoned_ones_too(challenge, client):
    jo, path = challenge
    kit, max_ = client(), client()
    first = begins(max_, path, "Max")
    max_.act("roll")
    assert begins(max_, path, "Max") == first
    max_.ask("resign", seat=0)
    assert begins(max_, path, "Max") != first
    finishes(max_)
    begins(kit, path, "Kit")
    finishes(kit)
    begins(jo, path, "Jo")
    board = jo.http("GET", path).json()
    assert [(line["name"], line["result"], line["turns"]) for line in board["attempts"]] == [
        ("Kit", "finished", kit.view["play"]["maps"][0]["turns"]),
        ("Max", "abandoned", 1),
    ]
    assert board["par"] >= 1


def test_only_the_designer_and_the_runner_are_shown_the_way_to_a_run(challenge, client):
    jo, path = challenge
    kit = client()
    code = begins(kit, path, "Kit")
    tables = [each.http("GET", path).json()["attempts"][0]["table"] for each in (jo, kit, client())]
    assert tables == [code, code, None]


def test_a_run_cannot_be_restarted_or_changed(challenge, client):
    kit = client()
    begins(kit, challenge[1], "Kit")
    assert [kit.ask(kind)["type"] for kind in ("stop", "rematch", "leave")] == ["refused"] * 3


def test_an_illegal_maze_is_not_published(client):
    refusal = client().http("POST", "api/challenges", json={"plan": {"width": 5, "height": 5}, "name": "Jo"})
    assert (refusal.status_code, refusal.json()["error"]) == (422, "The maze needs a start (M2).")


@pytest.mark.parametrize("key", ["nope", "daily-2001-01-01", "daily-2999-01-01", "%00"])
def test_there_is_no_challenge_at_a_made_up_link(client, key):
    assert client().http("GET", f"api/challenges/{key}").status_code == 404


def test_the_daily_maze_is_one_for_everyone_on_a_server_and_another_elsewhere(client, database):
    def daily(runner):
        begins(runner, "api/challenges/daily", "Jo")
        runner.ask("resign", seat=0)
        return runner.view["play"]["keys"][0]

    with Served(database) as other:
        there = daily(client(other.url))
        other.kill()
        other.start()
        assert daily(client(other.url)) == there
    assert daily(client()) == daily(client()) != there


def test_an_unfinished_run_is_live_then_left_then_resigned(challenge, client):
    jo, path = challenge
    kit = client()

    def line():
        [attempt] = jo.http("GET", path).json()["attempts"]
        return attempt["result"], attempt["open"], attempt["live"]

    begins(kit, path, "Kit")
    assert line() == ("abandoned", True, True)
    kit.socket.close()
    eventually(lambda: line() == ("abandoned", True, False))
    begins(kit, path, "Kit")
    kit.ask("resign", seat=0)
    assert line() == ("abandoned", False, False)


def test_publishing_that_is_sent_again_makes_one_challenge(client):
    jo, kit = client(), client()
    plan = jo.http("POST", "api/minotaur/read", content=EASY).json()["plan"]

    def publishes(designer, request_id):
        order = {"plan": plan, "name": "Jo", "id": request_id}
        return designer.http("POST", "api/challenges", json=order).json()["id"]

    assert publishes(jo, "a") == publishes(jo, "a") != publishes(kit, "a")
    assert len(jo.http("GET", "api/challenges").json()) == 1
    assert len({publishes(jo, request_id) for request_id in ("a", "b", "", "")}) == 4


def test_a_challenge_or_a_trial_has_the_glint_if_its_designer_asks_and_a_new_daily_maze_has_it(
    challenge, client
):
    jo, plain = challenge
    plan = jo.http("POST", "api/minotaur/read", content=EASY).json()["plan"]
    draft = {"plan": plan, "name": "Jo", "house_rules": {"glint": True}}
    glinting = "api/challenges/" + jo.http("POST", "api/challenges", json=draft).json()["id"]
    for path, glint in (plain, False), (glinting, True), ("api/challenges/daily", True):
        kit = client()
        begins(kit, path, "Kit")
        assert kit.http("GET", path).json()["glint"] == bool(kit.view["play"]["maps"][0]["glint"]) == glint
    jo.connect(jo.http("POST", "api/minotaur/try", json=draft).json()["code"])
    assert jo.view["play"]["rules"]["glint"]


def test_only_the_designer_removes_a_name_and_its_runner_gets_no_second_line(challenge, client):
    (jo, path), rude = challenge, client()
    table = {"table": begins(rude, path, "Rude")}
    finishes(rude)
    assert rude.http("POST", f"{path}/remove", json=table).json()["code"] == "challenge.designer-only"
    assert jo.http("POST", f"{path}/remove", json=table).json()["attempts"] == []
    rude.http("POST", path, json={"name": "Ruder"})
    assert client().http("GET", path).json()["attempts"] == []
    assert [attempt["removed"] for attempt in rude.http("GET", path).json()["attempts"]] == [True]
    restored = jo.http("POST", f"{path}/remove", json=table | {"removed": False}).json()
    assert [attempt["name"] for attempt in restored["attempts"]] == ["Rude"]
