"""Editing, exporting and sharing a kept pack, and who may."""

import pytest

from clew.riddles.card import Card
from clew.riddles.packs import read_pack

CAT = {"question": "What purrs?", "answer": "a cat"}
SUM = {"question": "=1+1", "answer": "2"}


def saves(client, *cards, **more):
    return client.http("POST", "api/packs/save", json={"name": "Quiz", "cards": cards, **more})


def asks(client, route, pack, **more):
    return client.http("POST", f"api/packs/{route}", json={"key": pack["key"], **more})


def questions(answer):
    return [card["question"] for card in answer.json()["cards"]]


def with_pack(pack, **options):
    return {"riddles": {"pack": pack}, **options}


def draws(client):
    client.ask("bot", level="easy")
    client.starts()
    client.act("ask")
    return client.view["play"]["riddle"]["question"]


def test_a_whole_preview_has_every_card_its_doubts_and_what_was_read_of_a_skipped_line(client):
    rows = "".join(f"What is {number}?,{number}\n" for number in range(9))
    file = f"Question,Answer\n{rows}Which of these is red?,Mars\nWhat is missing?,\n"
    preview = client().http("POST", "api/packs/preview?all", content=file).json()
    assert len(preview["first_cards"]) == 10
    assert [doubt["card"] for doubt in preview["doubts"]] == [9]
    assert [skip["question"] for skip in preview["first_skipped"]] == ["What is missing?"]


def test_an_edit_replaces_the_kept_pack_and_leaves_a_table_that_plays_it_alone(client):
    jo = client()
    before = saves(jo, CAT).json()
    jo.hosts("enigma")
    jo.ask("configure", options=with_pack(before))
    for _ in range(2):  # As after a lost answer.
        after = saves(jo, SUM, replaces=before["key"]).json()
    assert jo.http("GET", "api/packs").json() == [after]
    assert questions(jo.http("GET", f"api/packs/{after['key']}/cards")) == ["=1+1"]
    assert draws(jo) == "What purrs?"


def test_a_host_with_a_full_list_can_still_edit_and_rename(client):
    jo = client()
    for number in range(50):
        pack = saves(jo, {"question": f"What is {number}?", "answer": "a number"}).json()
    assert saves(jo, CAT).json()["code"] == "saved.too-many"
    edited = saves(jo, CAT, replaces=pack["key"]).json()
    assert asks(jo, "rename", edited, name=" Week\n2 ").json() == edited | {"name": "Week 2"}


def test_a_card_that_cannot_be_played_is_named_and_the_kept_pack_stays(client):
    jo = client()
    pack = saves(jo, CAT).json()
    refusal = saves(jo, CAT, {"question": "What barks?", "answer": " "}, replaces=pack["key"])
    assert (refusal.status_code, refusal.json()["error"]) == (400, "Card 2 cannot be kept: no answer.")
    assert jo.http("GET", "api/packs").json() == [pack]


@pytest.mark.parametrize("ending", ["xlsx", "json"])
def test_an_export_reads_back(client, ending):
    jo = client()
    pack = saves(jo, CAT, SUM, name="Köln/1.csv").json()
    file = jo.http("GET", f"api/packs/{pack['key']}/export/{ending}")
    assert file.headers["content-disposition"] == f"attachment; filename*=UTF-8''K%C3%B6ln%2F1.{ending}"
    assert read_pack(file.content).cards == (Card(**CAT), Card(**SUM))


def test_the_key_gives_nobody_else_the_cards(client):
    jo, kit = client(), client()
    pack = saves(jo, CAT).json()
    key, link = pack["key"], asks(jo, "share", pack).json()["link"]
    for path in f"packs/{key}/cards", f"packs/{key}/export/json", f"shared-packs/{key}", "shared-packs/%00":
        assert kit.http("GET", f"api/{path}").status_code == 404
    for route in "share", "unshare", "rename":
        assert asks(kit, route, pack, name="Mine").status_code == 404
    assert saves(kit, SUM, replaces=key).json()["earlier"] == []
    assert jo.http("GET", "api/packs").json() == [pack | {"link": link}]

    configure = {"type": "configure", "id": "1", "options": with_pack(pack)}
    assert kit.http("POST", "api/tables", json={"game": "enigma", "requests": [configure]}).status_code == 404
    kit.hosts("enigma")
    assert kit.ask("configure", options=with_pack(pack))["code"] == "saved.no-such-pack"


def test_a_table_never_shows_the_link(client):
    jo, kit = client(), client()
    pack = asks(jo, "share", saves(jo, CAT).json()).json()
    code = jo.hosts("enigma")
    jo.ask("configure", options=with_pack(pack))
    kit.joins(code, "Kit")
    assert pack["key"] in str(kit.received)
    assert pack["link"] not in str(kit.received)


def test_a_link_follows_edits_until_it_is_revoked_or_the_pack_is_removed(client):
    jo, kit = client(), client()
    pack = asks(jo, "share", saves(jo, CAT).json()).json()

    def follows(shared):
        return kit.http("GET", f"api/shared-packs/{shared['link']}")

    assert asks(jo, "share", pack).json() == pack
    edited = saves(jo, CAT, SUM, replaces=pack["key"]).json()
    assert questions(follows(pack)) == ["What purrs?", "=1+1"]
    asks(jo, "unshare", edited)
    again = asks(jo, "share", edited).json()
    assert (follows(pack).json()["code"], follows(again).status_code) == ("saved.no-such-link", 200)
    asks(jo, "forget", edited)
    assert follows(again).status_code == 404


@pytest.mark.parametrize("edited_meanwhile", [False, True])
@pytest.mark.parametrize("in_order", [False, True])
def test_an_added_answer_counts_at_the_table_and_in_the_kept_pack(client, edited_meanwhile, in_order):
    jo, kit = client(), client()
    pack = saves(jo, CAT).json()
    route = f"api/tables/{jo.hosts('enigma')}/own-card"
    jo.ask("configure", options={"riddles": {"pack": pack, "in_order": in_order}})
    if edited_meanwhile:
        pack = saves(jo, CAT, SUM, replaces=pack["key"]).json()

    new = {"question": "What purrs?", "answers": ["an engine", "An engine"]}
    for who, body in (kit, new), (jo, new | {"question": "What barks?"}):
        assert who.http("POST", route, json=body).json() == {"own": False}
        assert who.http("POST", f"{route}/answers", json=body).status_code == 404
    assert jo.http("POST", route, json=new).json() == {"own": True}
    jo.http("POST", f"{route}/answers", json=new)

    assert jo.http("GET", f"api/packs/{pack['key']}/cards").json()["cards"][0]["also"] == ["an engine"]
    draws(jo)
    jo.act("guess", value="an engine")
    assert jo.view["play"]["story"][-1]["kind"] == "right"

    pack = saves(jo, CAT, replaces=pack["key"]).json()
    assert jo.http("GET", f"api/packs/{pack['key']}/cards").json()["cards"][0]["also"] == []


def test_an_answer_is_added_to_the_one_card_that_has_those_choices(client):
    jo = client()
    cards = [CAT | {"choices": ["a cat", other, "a stone"]} for other in ("a lion", "a dog")]
    pack = saves(jo, *cards).json()
    route = f"api/tables/{jo.hosts('enigma')}/own-card/answers"
    jo.ask("configure", options=with_pack(pack))
    new = {"question": "What purrs?", "choices": ["a stone", "a lion", "a cat"], "answers": ["a lion"]}
    jo.http("POST", route, json=new)
    kept = jo.http("GET", f"api/packs/{pack['key']}/cards").json()["cards"]
    assert [card["also"] for card in kept] == [["a lion"], []]
