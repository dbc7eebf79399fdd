"""Secrets, origins, the content security policy and sizes."""

import base64
import re
import socket
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosedError

from clew.server.web import LARGEST_MESSAGE
from tests.serving import Served, setting


def test_a_secret_is_in_no_file_log_frame_or_answer(client, database):
    with Served(database) as server:
        jo, kit, tv = (client(server.url) for _ in range(3))
        jo.cookie = {"cookie": jo.http("GET", "", {"cookie": ""}).headers["set-cookie"].partition(";")[0]}
        code = jo.hosts("enigma")
        kit.joins(code, "Kit")
        tv.connect(code, "?tv")
        kit.ask("claim", seat=jo.view["seats"][0]["id"])
        jo.starts()
        jo.act("ask")
        jo.ask("react", sign="wow")
        jo.ask("dance")
        kit.ask("resign", seat=kit.view["seats"][1]["id"])
        plan = jo.http("POST", "api/minotaur/generate", json={}).json()["plan"]
        jo.http("POST", "api/minotaur/kept", json={"plan": plan})
        challenge = jo.http("POST", "api/challenges", json={"plan": plan, "name": "Jo"}).json()["id"]
        kit.http("POST", f"api/challenges/{challenge}", json={"name": "Kit"})
        record = f"tables/{code}/records/{tv.until(lambda view: view['has_record'])['began']}"
        paths = "tables", f"tables/{code}", record, "minotaur/kept", f"challenges/{challenge}"
        answers = [person.http("GET", f"api/{path}") for person in (jo, kit) for path in paths]
    assert {answer.status_code for answer in answers} == {200}
    sent = "".join([*jo.received, *kit.received, *tv.received, *(f"{a.headers}{a.text}" for a in answers)])
    stored = b"".join(path.read_bytes() for path in Path(database).parent.iterdir())
    assert b"Kit" in stored
    for person in jo, kit:
        secret = person.cookie["cookie"].removeprefix("clew=")
        assert secret not in sent + server.log
        assert secret.encode() not in stored
        assert base64.urlsafe_b64decode(secret) not in stored
    hashes = set(re.findall(rb'"player":"(\w{32})"', stored))
    assert [player.decode() in sent for player in hashes] == [False, False]


def test_every_answer_carries_a_strict_policy(client):
    jo = client()
    edition = re.search(r"static/(\w+)/", jo.http("GET", "").text)[1]
    for path in "", "KTRW", f"static/{edition}/app.en.html", "api/qr?link=x", "api/tables/KTRW", "no/such":
        headers = jo.http("GET", path).headers
        policy = dict(rule.strip().split(" ", 1) for rule in headers["content-security-policy"].split(";"))
        assert set(policy.values()) == {"'self'", "'none'"}
        assert {"default-src", "frame-ancestors", "base-uri"} <= set(policy)
        assert headers["x-content-type-options"] == "nosniff"


@pytest.mark.parametrize(
    ("origin", "headers", "allowed"),
    [
        ("https://games.example", {"host": "games.example"}, True),
        ("https://games.example:8443", {"host": "games.example:8443"}, True),
        ("https://games.example:8443", {"host": "Games.Example"}, True),
        ("https://games.example", {"x-forwarded-host": "games.example"}, True),
        ("http://[::1]:8000", {"host": "[::1]:8000"}, True),
        ("http://localhost:3000", {"host": "localhost:8000"}, False),
        ("https://games.example.other.example", {"host": "games.example"}, False),
        ("https://other.example", {"host": "games.example", "sec-fetch-site": "same-site"}, False),
        ("null", {"host": "games.example"}, False),
        ("null", {"host": ":"}, False),
        ("http://[", {}, False),
    ],
)
def test_only_clews_own_pages_may_change_anything(client, origin, headers, allowed):
    answer = client().http("POST", "api/tables", {"origin": origin, **headers}, json={"game": "enigma"})
    assert answer.status_code == (201 if allowed else 403)


def test_an_oversize_message_closes_its_own_socket_only(client):
    jo, kit = client(), client()
    kit.joins(jo.hosts("enigma"), "Kit")
    kit.socket.send('{"type": "ping"}'.ljust(LARGEST_MESSAGE))
    assert kit.reply()["type"] == "pong"
    kit.socket.send('{"type": "ping"}'.ljust(LARGEST_MESSAGE + 1))
    with pytest.raises(ConnectionClosedError, match="message too big"):
        kit.reply()
    assert jo.ask("bot", level="easy")["type"] == "done"


def test_a_request_that_meets_a_bug_is_refused_so_that_it_is_not_sent_for_ever(client, database):
    with Served(database, prepare=setting({"clew.table.names.LONGEST_NAME": None})) as server:
        jo = client(server.url)
        code = jo.http("POST", "api/tables", json={"game": "enigma"}).json()["code"]
        jo.connect(code)
        assert jo.ask("sit", name="Jo")["type"] == "refused"
        assert jo.ask("ping")["type"] == "pong"
    assert "TypeError" in server.log


def test_a_body_that_does_not_say_its_size_is_refused_as_it_passes_the_limit(client):
    answer = client().http("POST", "api/tables", content=iter([b" " * LARGEST_MESSAGE, b"{}"]))
    assert (answer.status_code, answer.json()["error"]) == (413, "That is too large. The limit is 128 KB.")


@pytest.mark.parametrize(
    ("path", "limit"),
    [
        ("review", "8 MB"),
        ("packs/preview", "20 MB"),
        ("minotaur/read", "500 KB"),
        ("enigma/boards/read", "200 KB"),
    ],
)
def test_an_oversize_upload_is_refused_before_it_is_sent(server, path, limit):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as wire:
        head = "Host: localhost", "Connection: close", "Content-Length: 30000000"
        wire.sendall("\r\n".join([f"POST /api/{path} HTTP/1.1", *head, "", ""]).encode())
        answer = wire.makefile().read()
    assert answer.startswith("HTTP/1.1 413")
    assert f"The limit is {limit}." in answer
