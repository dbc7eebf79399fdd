"""A socket's handshake and closing. However its bytes are cut, its messages are read whole and in order."""

import json
import socket
import sys
import time

import pytest
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from clew.server.web import LARGEST_MESSAGE
from tests.server.clients import Client
from tests.serving import AFRESH, Served


@pytest.fixture
def server(new_server):
    return new_server


def sent(data, opcode=Opcode.TEXT, fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


def request(name, size=0):
    """One that is refused under its name, since there is no game to stop."""
    return json.dumps({"type": "stop", "id": name}).encode().ljust(size)


class Raw:
    """A socket at a new table, to which a test writes bytes of its own."""

    def __init__(self, client):
        code = client.http("POST", "api/tables", json={"game": "enigma"}).json()["code"]
        uri = parse_uri(f"{client.url.replace('http', 'ws')}api/tables/{code}/socket")
        self.protocol, self.socket = ClientProtocol(uri), socket.create_connection((uri.host, uri.port), 30)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        handshake = self.protocol.connect()
        handshake.headers.update(client.cookie)
        self.protocol.send_request(handshake)
        self.socket.sendall(b"".join(self.protocol.data_to_send()))
        self.frames = self._frames()
        assert [message["type"] for message in self.read(2)] == ["hello", "view"]

    def _frames(self):
        while data := self.socket.recv(65_536):
            self.protocol.receive_data(data)
            yield from (event for event in self.protocol.events_received() if isinstance(event, Frame))

    def write(self, data, cut):
        for start in range(0, len(data), cut):
            self.socket.sendall(data[start : start + cut])
            time.sleep(0.001)

    def read(self, count):
        texts = (frame.data for frame in self.frames if frame.opcode is Opcode.TEXT)
        return [json.loads(next(texts)) for _ in range(count)]


@pytest.fixture
def raw(client):
    opened = Raw(client())
    with opened.socket:
        yield opened


@pytest.mark.parametrize("cut", [1, 3, 50, 100_000])
def test_every_kind_of_frame_is_read_wherever_it_is_cut(raw, cut):
    frames = [
        sent(request("whole")),
        sent(request("in parts")[:9], fin=False),
        sent(b"", Opcode.PING),
        sent(request("in parts")[9:], Opcode.CONT),
        sent(request("longer", 130)),
        sent(request("binary"), Opcode.BINARY),
        sent(b"\xff", Opcode.BINARY),
        sent(b""),
        sent(request("last")),
    ]
    raw.write(b"".join(frames), cut)
    assert [reply["id"] for reply in raw.read(7)] == ["whole", "in parts", "longer", "binary", "", "", "last"]


def test_a_message_of_the_largest_size_is_read(raw):
    raw.write(sent(request("large", LARGEST_MESSAGE)) + sent(request("small")), 40_000)
    assert [reply["id"] for reply in raw.read(2)] == ["large", "small"]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (Frame(Opcode.TEXT, request("unmasked")).serialize(mask=False), 1002),
        (sent(b"{", fin=False) + sent(request("inside another")), 1002),
        (sent(b"\xff") + sent(request("too late")), 1007),
        (sent(b"\xc3", fin=False) + sent(b"(", Opcode.CONT), 1007),
        (sent(request("too large", LARGEST_MESSAGE + 1))[:100], 1009),
        (sent((1000).to_bytes(2), Opcode.CLOSE) + sent(request("too late")), 1000),
    ],
    ids=["unmasked", "inside another", "bad UTF-8", "bad UTF-8 in parts", "too large", "after a close"],
)
def test_a_frame_against_the_standard_is_not_answered_and_the_socket_closes(raw, server, data, code):
    raw.write(data, len(data))
    assert (next(raw.frames).opcode, raw.protocol.close_rcvd.code) == (Opcode.CLOSE, code)
    assert "Traceback" not in server.log


def test_many_requests_at_once_are_all_answered_and_so_is_the_next(raw):
    raw.socket.sendall(b"".join(sent(request(str(number), 2_000)) for number in range(50)))
    assert [reply["id"] for reply in raw.read(50)] == list(map(str, range(50)))
    raw.socket.sendall(sent(request("next")))
    assert raw.read(1)[0]["id"] == "next"


KEY = "sec-websocket-key: dGhlIHNhbXBsZSBub25jZQ==\r\n"


@pytest.mark.parametrize(
    ("path", "headers", "status", "said"),
    [
        ("/nowhere", KEY, 403, b""),
        ("/api/tables/BCDF/socket", KEY + "origin: http://localhost:1\r\n", 403, b"request.other-site"),
        ("/api/tables/BCDF/socket", "", 400, b"Sec-WebSocket-Key"),
        ("/api/tables/BCDF/socket", KEY + "transfer-encoding: chunked\r\n", 400, b""),
        ("/api/tables/BCDF/socket", KEY + f"x: {'a' * 9_000}\r\n", 431, b""),
    ],
    ids=["no route", "another site", "no key", "a body", "a long header"],
)
def test_a_handshake_that_opens_no_socket_is_answered_and_hung_up(server, path, headers, status, said):
    upgrade = "host: 127.0.0.1\r\nconnection: upgrade\r\nupgrade: websocket\r\nsec-websocket-version: 13\r\n"
    with socket.create_connection(("127.0.0.1", server.port), 30) as peer, peer.makefile("rb") as stream:
        peer.sendall(f"GET {path} HTTP/1.1\r\n{upgrade}{headers}\r\n".encode())
        answer = stream.read()
    assert int(answer.split()[1]) == status
    assert said in answer
    assert "Traceback" not in server.log


@pytest.mark.skipif(sys.platform == "win32", reason="There, terminating a process kills it")
def test_a_server_that_stops_says_so_to_its_sockets(tmp_path):
    with Served(tmp_path / "clew.db", command=AFRESH) as stopping, (raw := Raw(Client(stopping.url))).socket:
        stopping.process.terminate()
        assert (next(raw.frames).opcode, raw.protocol.close_rcvd.code) == (Opcode.CLOSE, 1012)
        stopping.process.wait(30)
    assert stopping.log == ""
