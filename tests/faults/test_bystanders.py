"""One bad connection, damaged table or dead worker harms no other."""

import json
import os
import signal
import socket
import subprocess

import pytest
from sqlalchemy import delete, update
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from clew.store.schema import entries, logs
from tests.faults.requests import move, send
from tests.serving import eventually


@pytest.fixture
def deaf_socket(stack):
    """Opens a socket that reads nothing after its greeting, and returns the means to write to it."""

    def connect(client, code):
        uri = parse_uri(f"{client.url.replace('http', 'ws')}api/tables/{code}/socket")
        protocol, wire = ClientProtocol(uri), stack.enter_context(socket.socket())
        wire.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        wire.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)  # The server's buffers then fill soon.
        wire.connect((uri.host, uri.port))
        handshake = protocol.connect()
        handshake.headers.update(client.cookie)
        protocol.send_request(handshake)
        wire.sendall(b"".join(protocol.data_to_send()))
        while not protocol.events_received():
            protocol.receive_data(wire.recv(1))

        def write(request):
            protocol.send_text(json.dumps(request).encode())
            wire.sendall(b"".join(protocol.data_to_send()))

        return wire, write

    return connect


def test_a_move_whose_reply_is_lost_reaches_the_other_player_and_is_made_once(
    serve, database, two_playing, deaf_socket, ledger
):
    jo, kit = two_playing(serve(database))
    code, roll = jo.view["code"], move(jo, "roll")
    jo.socket.close()
    wire, write = deaf_socket(jo, code)
    write(roll)
    kit.until(lambda view: view["play"]["roll"])
    wire.close()
    jo.connect(code)
    assert send(jo, roll)["type"] == "done"
    assert ledger(database).times_done(code, roll) == 1


def test_a_screen_that_stops_reading_holds_up_nobody_and_is_soon_away(
    serve, database, two_playing, deaf_socket, stack
):
    server = serve(
        database,
        {"clew.server.sockets.connection.SECONDS_BETWEEN_PINGS": 3, "clew.club.live.presence.GRACE": 1},
    )
    jo, kit = two_playing(server)
    deaf_socket(kit, jo.view["code"])
    kit.socket.close()
    half_a_request = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
    half_a_request.sendall(b"POST /api/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\n{")
    for number in range(150):
        assert jo.ask("rename", seat=jo.view["seats"][0]["id"], name=f"Jo {number}")["type"] == "done"
    jo.until(lambda view: view["seats"][1]["away"])


def test_a_screen_that_closes_and_leaves_much_unread_is_soon_away(serve, database, two_playing, deaf_socket):
    jo, kit = two_playing(serve(database, {"clew.club.live.presence.GRACE": 1}))
    wire, _ = deaf_socket(kit, jo.view["code"])
    kit.socket.close()
    ping, close = Frame(Opcode.PING, b"x" * 125), Frame(Opcode.CLOSE, b"")
    wire.sendall(ping.serialize(mask=True) * 5_000 + close.serialize(mask=True))
    assert not jo.until(lambda view: view["seats"][1]["away"])["seats"][0]["away"]


DAMAGE = {
    "garbled": lambda entry: update(entries).where(entry).values(body=b"\xff{"),
    "of a newer Clew": lambda entry: (
        update(entries)
        .where(entry)
        .values(body=b'{"version":9,"at":0,"by":null,"request":null,"changes":[]}')
    ),
    "against the rules": lambda entry: (
        update(entries)
        .where(entry)
        .values(body=b'{"version":1,"at":0,"by":null,"request":null,"changes":[{"change":"stopped"}]}')
    ),
    "lost": lambda entry: delete(entries).where(entry),
}


def test_a_damaged_table_says_so_and_the_others_go_on(serve, either_database, two_playing, client, ledger):
    server, stored = serve(either_database), ledger(either_database)
    hosts = {kind: two_playing(server)[0] for kind in DAMAGE}
    jo, kit = two_playing(server, clock=1)
    server.kill()
    for kind, host in hosts.items():
        code = host.view["code"]
        stored.run(DAMAGE[kind]((entries.c.log == code) & (entries.c.number == 3)))
        stored.run(update(logs).where(logs.c.log == code).values(due=-1_000, summary=b"\xff"))
    length = stored.length(jo.view["code"])
    server.start()

    eventually(lambda: stored.length(jo.view["code"]) > length)
    for kind, host in hosts.items():
        refusal = host.connect(code := host.view["code"])
        assert (kind, refusal["type"]) == (kind, "refused")
        assert f"Table {code} is damaged" in refusal["message"]
        assert host.http("GET", f"api/tables/{code}").status_code == 410
        assert host.http("GET", "api/tables").json() == []
        eventually(lambda: server.log.count(code) == 1)
    assert kit.connect(jo.view["code"])["type"] == "view"


def test_bots_go_on_when_their_workers_are_killed(serve, database, client):
    server = serve(database)
    jo = client(server)
    jo.hosts("enigma")
    jo.ask("bot", level="easy")
    jo.starts(first=jo.view["seats"][1]["id"])
    jo.until(lambda view: view["play"]["actions"])
    workers = subprocess.check_output(["pgrep", "-P", str(server.process.pid), "-f", "spawn_main"]).split()
    for worker in workers:
        os.kill(int(worker), signal.SIGKILL)
    while jo.view["play"]["actions"]:
        jo.act()
    assert jo.until(lambda view: view["play"]["actions"])["play"]["story"][-1]["seat"] == 1
