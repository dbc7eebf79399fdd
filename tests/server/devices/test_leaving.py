"""Signing a device out, and deleting all of a player's data."""

import pytest

from tests.server.devices.steps import (
    get,
    joins,
    keeps,
    last_words,
    plan,
    plays,
    post,
    publishes,
    seats_of,
    signs_out_the_other,
)
from tests.serving import Served, setting


def test_the_first_device_is_signed_out_through_another_server(client, either_database):
    with Served(either_database) as one, Served(either_database) as other:
        phone, laptop = client(one.url), client(other.url)
        code, pack = plays(phone), keeps(phone, "What purrs?")
        joins(laptop, phone)
        assert last_words(phone) == []
        phone.connect(code)
        signs_out_the_other(laptop)
        assert last_words(phone) == ["device.signed-out"]
        assert (get(phone, "packs"), get(phone, "tables"), seats_of(phone, code)) == ([], [], [])
        assert (get(laptop, "packs"), seats_of(laptop, code)) == ([pack], ["Jo"])
        joins(phone, laptop)
        assert phone.connect(code)["hosting"]
        post(laptop, "me/delete", everything=True)
        assert last_words(phone) in (["table.pruned"], ["device.signed-out"])
        assert get(phone, "packs") == []


def test_nobody_signs_out_anothers_device(client):
    jo, kit = client(), client()
    [device] = get(jo, "me")["devices"]
    assert kit.http("POST", "api/me/sign-out", json={"id": device["id"]}).status_code == 404


@pytest.mark.parametrize("body", [{}, {"everything": False}])
def test_deleting_has_to_be_meant(body, client):
    assert client().http("POST", "api/me/delete", json=body).status_code == 400


def test_deleting_leaves_nothing_of_what_was_a_players_alone(client, tmp_path):
    with Served(tmp_path / "clew.db") as server:
        phone, laptop, kit = (client(server.url) for _ in range(3))
        link = post(laptop, "packs/share", key=keeps(laptop, "What is Zebedee?")["key"])["link"]
        post(laptop, "minotaur/kept", plan=plan(laptop), keeper="Zebedee")
        challenge = "challenges/" + post(laptop, "challenges", plan=plan(laptop), name="Zebedee")["id"]
        code = laptop.hosts("enigma", "Zebedee")
        laptop.ask("bot", level="easy")
        laptop.starts()
        laptop.ask("stop")
        joins(laptop, phone)
        recovery = post(phone, "me/recovery")["code"]
        post(phone, "me/delete", everything=True)
        for path in "tables", "results", "packs", "minotaur/kept", "challenges":
            assert get(phone, path) == get(laptop, path) == []
        for path in f"tables/{code}", f"shared-packs/{link}", challenge:
            assert kit.http("GET", f"api/{path}").status_code == 404
        assert kit.http("POST", "api/me/join", json={"code": recovery}).status_code == 404
        assert len(get(phone, "me")["devices"]) == 1
        assert not any(b"Zebedee" in file.read_bytes() for file in tmp_path.iterdir())


def test_deleting_spares_what_is_other_peoples(client):
    jo, kit, max_ = client(), client(), client()
    same_pack = [keeps(each, "What do both keep?") for each in (jo, kit)][1]
    run = post(max_, publishes(jo), name="Max")["code"]
    plays(jo, kit)
    jo.ask("stop")
    code = plays(jo, kit, max_)
    post(jo, "me/delete", everything=True)
    assert last_words(jo) == ["device.signed-out"]
    view = kit.until(lambda view: view["hosting"])
    assert (view["seats"][0]["free"], view["play"]["outcome"], seats_of(jo, code)) == (True, None, [])
    assert (len(get(kit, "results")), get(jo, "results"), seats_of(max_, run)) == (1, [], ["Max"])
    assert len(get(kit, f"packs/{same_pack['key']}/cards")["cards"]) == 1


def test_a_teachers_class_goes_with_its_pairs_and_a_pupil_only_leaves(client):
    teacher, pupils = client(), [client(), client(), client()]
    setup = {"type": "configure", "id": "1", "classroom": {}, "options": {"mode": "party"}}
    code = post(teacher, "tables", game="enigma", requests=[setup])["code"]
    for number, pupil in enumerate(pupils):
        pupil.joins(code, f"Pupil {number}")
    post(teacher, f"tables/{code}/pairs", game="enigma")
    [pair] = get(teacher, f"tables/{code}")["pairs"]
    post(pupils[0], "me/delete", everything=True)
    assert len(get(teacher, f"tables/{code}")["seats"]) == 2
    assert sum(seat["free"] for seat in get(teacher, f"tables/{pair['code']}")["seats"]) == 1
    post(teacher, "me/delete", everything=True)
    assert [pupils[1].http("GET", f"api/tables/{each}").status_code for each in (code, pair["code"])] == [
        404
    ] * 2


def test_a_device_that_was_signed_out_has_to_ask_for_the_seat_in_a_game_against_bots(client, either_database):
    def against_a_bot(player):
        setup = {"type": "sit", "name": "Jo"}, {"type": "bot", "level": "easy"}, {"type": "start"}
        requests = [each | {"id": each["type"]} for each in setup]
        return post(player, "tables", game="enigma", requests=requests)["code"]

    def claims(browser, code):
        seat = browser.connect(code)["seats"][0]["id"]
        browser.until(lambda view: view["seats"][0]["away"])
        assert browser.ask("claim", seat=seat)["type"] == "done"
        browser.socket.close()
        return seats_of(browser, code)

    with Served(either_database, prepare=setting({"clew.club.live.presence.GRACE": 0})) as server:
        phone, laptop, tablet, stranger = (client(server.url) for _ in range(4))
        finished = against_a_bot(phone)
        phone.connect(finished)
        phone.ask("stop")
        phone.socket.close()
        joins(phone, laptop)  # The finished table still knows the player by the phone's id.
        going_on = against_a_bot(phone)
        signs_out_the_other(laptop)
        joins(laptop, tablet)
        assert claims(phone, finished) == claims(phone, going_on) == claims(stranger, going_on) == []
        claim, _ = laptop.connect(going_on)["access"]["to_answer"]
        assert laptop.ask("grant", application=claim["id"], granted=False)["type"] == "done"
        assert claims(stranger, against_a_bot(laptop)) == ["Jo"]
