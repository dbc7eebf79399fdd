"""A stand-in for the push services, on loopback. It decrypts what it is sent, as a browser would."""

import base64
import json
import secrets
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from queue import Queue

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from requests.adapters import HTTPAdapter

from clew.club.notices import sending
from tests.serving import eventually


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


class ToLoopback(HTTPAdapter):
    def __init__(self, port):
        super().__init__()
        self.port = port

    def send(self, request, **options):
        request.url = f"http://127.0.0.1:{self.port}{request.path_url}"
        return super().send(request, **options | {"proxies": {}})


def sessions_to(port, new_session=sending.new_session):
    """Makes Clew's own sessions, but whatever they post goes to a port of loopback."""

    def make():
        session = new_session()
        for scheme in "http://", "https://":
            session.mount(scheme, ToLoopback(port))
        return session

    return make


class Inbox:
    """One browser's subscription, and what has been posted to it."""

    def __init__(self, host="fcm.googleapis.com"):
        self.path = f"/send/{secrets.token_hex(8)}"
        self.answers = []  # The statuses and headers to answer with, before 201. A status may be awaited.
        self.posts = []  # The headers of each.
        self.notices = []
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": encoded(point), "auth": encoded(self._auth)}
        self.subscription = {"endpoint": f"https://{host}{self.path}", "expirationTime": None, "keys": keys}

    def take(self, headers, body):
        plain = http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth, version="aes128gcm")
        self.posts.append(headers)
        self.notices.append(json.loads(plain))
        status, more = self.answers.pop(0) if self.answers else (201, {})
        return status.get() if isinstance(status, Queue) else status, more

    def titles(self, count):
        """The titles so far, once there are that many."""
        eventually(lambda: len(self.notices) >= count)
        return [notice["title"] for notice in self.notices]


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.inboxes = {}
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def inbox(self, *host):
        inbox = Inbox(*host)
        return self.inboxes.setdefault(inbox.path, inbox)

    @property
    def trusted(self):
        """The Python that makes a Clew post here, and take people for away soon."""
        return f"""
from clew.club import club
from clew.club.live import presence
from clew.club.notices import sending
from tests.server.notices.push_service import sessions_to
sending.new_session = sessions_to({self.server_port})
club.SECONDS_BETWEEN_ROUNDS, presence.GRACE = 0.05, 1.0"""

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        status, headers = self.server.inboxes[self.path].take(self.headers, body)
        self.send_response(status)
        for name, value in {**headers, "content-length": "0"}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass
