"""What "Your games" is made of: open tables, applications to answer, results and challenges."""

import shutil
from pathlib import Path

import msgspec

from tests.minotaur.drawn import LEGAL, maze
from tests.server.clients import Client
from tests.serving import Served, eventually


def listed(client, path):
    return client.http("GET", f"api/{path}").json()


def test_someone_who_was_away_finds_the_result(client):
    jo, kit = client(), client()
    code = jo.hosts("enigma")
    kit.joins(code, "Kit")
    kit.socket.close()
    jo.starts()
    jo.ask("resign", seat=jo.view["seats"][0]["id"])
    [result] = listed(kit, "results")
    assert (result["code"], result["began"], listed(kit, "tables")) == (code, jo.view["began"], [])
    assert [(seat["name"], seat["yours"], seat["place"]) for seat in result["seats"]] == [
        ("Jo", False, 2),
        ("Kit", True, 1),
    ]


def test_whoever_can_grant_a_claim_sees_it_also_after_the_game(client):
    jo, kit, phone = client(), client(), client()
    code = jo.hosts("enigma")
    kit.joins(code, "Kit")
    jo.starts()
    jo.ask("stop")
    phone.connect(code)
    phone.ask("claim", seat=jo.view["seats"][1]["id"])
    assert [[table["applications"] for table in listed(who, "tables")] for who in (jo, kit, phone)] == [
        [1],
        [1],
        [],
    ]
    phone.ask("withdraw")
    assert listed(jo, "tables") == []


def test_a_host_with_no_seat_finds_their_table(client):
    teacher = client()
    code = teacher.hosts("enigma")
    teacher.ask("remove", seat=teacher.view["seats"][0]["id"])
    assert [table["code"] for table in listed(teacher, "tables")] == [code]


def test_a_designer_finds_their_challenges(client):
    jo, kit = client(), client()
    made = jo.http(
        "POST", "api/challenges", json={"plan": msgspec.to_builtins(maze(LEGAL).plan), "name": "Jo"}
    ).json()
    kit.http("POST", f"api/challenges/{made['id']}", json={"name": "Kit"})
    assert [(each["id"], each["attempts"]) for each in listed(jo, "challenges")] == [(made["id"], 1)]
    assert listed(kit, "challenges") == []


def test_what_the_first_release_stored_is_listed_too(tmp_path):
    with Served(shutil.copy(Path(__file__).parents[2] / "released/1.0/clew.sqlite", tmp_path)) as server:
        jo = Client(server.url)
        jo.cookie = {"cookie": f"clew={'jo':0<32}"}
        assert [(each["id"], each["fewest_turns"]) for each in listed(jo, "challenges")] == [
            ("7cad53130e055143", 7)
        ]
        assert len(eventually(lambda: listed(jo, "results"))) == 2
