"""Text messages, over real sockets."""

import json
import sqlite3
from contextlib import closing

import pytest

from tests.serving import Served


def lines_of(client):
    return next(each for each in map(json.loads, reversed(client.received)) if each["type"] == "chat")[
        "lines"
    ]


def texts_of(client):
    return [line["text"] for line in lines_of(client)]


def listening(client, code, query=""):
    client.connect(code, f"?chat{query}")
    assert client.next()["type"] == "chat"
    return client


def hears(client, *texts):
    while texts_of(client) != list(texts):
        client.next()


@pytest.fixture
def table(client):
    jo, kit = client(), client()
    code = jo.hosts("enigma")
    kit.joins(code, "Kit")
    return code, jo, kit, listening(client(), code, "&tv")


def test_a_message_reaches_those_who_ask_for_them_and_leaves_the_log_alone(table):
    _, jo, kit, tv = table
    length = kit.view["length"]
    assert kit.ask("say", text=" <b>Hi</b>\n\u202eall ")["type"] == "done"
    hears(tv, "<b>Hi</b> all")
    seat = kit.view["seats"][1]
    assert lines_of(tv) == [
        {
            "number": 1,
            "text": "<b>Hi</b> all",
            "name": "Kit",
            "seat": seat["id"],
            "creature": seat["creature"],
        }
    ]
    jo.ask("ping")
    assert jo.view["length"] == length
    assert {json.loads(each)["type"] for each in jo.received} == {"hello", "view", "done", "pong"}


def test_a_message_that_is_sent_again_shows_once(table):
    _, jo, _, tv = table
    for request, text in ("a", "One"), ("a", "One"), ("b", "Two"):
        assert jo.ask("say", id=request, text=text)["type"] == "done"
    hears(tv, "One", "Two")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("x" * 121, "chat.too-long"),
        (" " * 5000 + "x", "chat.too-long"),
        (" \u200b\n", "chat.blank"),
        (7, "unreadable.request"),
    ],
)
def test_a_bad_message_is_refused(table, text, code):
    assert table[1].ask("say", text=text)["code"] == code


def test_one_players_rate_does_not_hold_up_another(table):
    _, jo, kit, _ = table
    assert [kit.ask("say", text="é" * 120).get("code") for _ in range(6)] == [None] * 5 + ["chat.too-fast"]
    assert jo.ask("say", text="Enough")["type"] == "done"


def test_a_watcher_cannot_write_and_a_host_with_no_seat_can(table, client):
    code, jo, _, tv = table
    assert listening(client(), code).ask("say", text="Psst")["code"] == "chat.not-seated"
    jo.ask("remove", seat=jo.view["seats"][0]["id"])
    jo.ask("say", text="Welcome")
    hears(tv, "Welcome")
    assert lines_of(tv)[0]["name"] is None


@pytest.mark.parametrize("settings", [{"chat": False}, {"classroom": {}}])
def test_the_host_turns_messages_off_and_a_class_has_none(table, settings):
    _, jo, kit, tv = table
    kit.ask("say", text="Hi")
    hears(tv, "Hi")
    assert kit.ask("configure", **settings)["code"] == "table.host-only"
    jo.ask("configure", **settings)
    hears(tv)
    assert (tv.view["chat"], kit.ask("say", text="Hi")["code"]) == (False, "chat.off")


def test_a_class_and_its_pairs_have_none_whatever_the_teacher_sets(table):
    code, jo, kit, _ = table
    jo.ask("configure", classroom={}, chat=True)
    assert jo.http("POST", f"api/tables/{code}/pairs", json={"game": "enigma"}).is_success
    pair = kit.until(lambda view: view["pairs"])["pairs"][0]["code"]
    assert kit.ask("say", text="Hi")["code"] == "chat.off"
    kit.socket.close()
    kit.connect(pair)
    assert kit.ask("say", text="Hi")["code"] == "chat.off"


def test_the_messages_of_someone_who_is_removed_are_hidden(table):
    _, jo, kit, tv = table
    jo.ask("say", text="Hi")
    kit.ask("say", text="Boo")
    hears(tv, "Hi", "Boo")
    jo.ask("remove", seat=kit.view["seats"][1]["id"])
    hears(tv, "Hi")


def test_deleting_ones_data_deletes_ones_messages(table):
    _, jo, kit, tv = table
    jo.ask("say", text="Hi")
    kit.ask("say", text="Bye")
    hears(tv, "Hi", "Bye")
    assert kit.http("POST", "api/me/delete", json={"everything": True}).is_success
    hears(tv, "Hi")


def test_messages_cross_servers_and_outlast_them(client, either_database):
    with Served(either_database) as one, Served(either_database) as other:
        jo, kit = client(one.url), client(other.url)
        code = jo.hosts("enigma")
        listening(kit, code).ask("sit", name="Kit")
        jo.ask("say", text="One")
        hears(kit, "One")
        jo.ask("say", text="Two")
        kit.ask("say", text="Three")
        one.kill()
        one.start()
        assert texts_of(listening(client(one.url), code)) == ["One", "Two", "Three"]


def test_deleting_a_table_deletes_its_messages(client, database):
    with Served(database) as server, closing(sqlite3.connect(database)) as file:
        jo = client(server.url)
        code = jo.hosts("enigma")
        jo.ask("say", text="Between us")
        assert "Between us" in str(file.execute("SELECT body FROM notes").fetchall())
        assert jo.http("POST", f"api/tables/{code}/delete").is_success
        assert file.execute("SELECT body FROM notes").fetchall() == []
