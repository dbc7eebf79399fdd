"""Where a message may go, and what goes with it."""

import base64
import json
import time
from email.utils import formatdate
from queue import Queue

import msgspec
import pytest
from py_vapid import Vapid
from typer import BadParameter

from clew.cli.serve import _parse_contact
from clew.club.notices import sending
from clew.club.notices.delivery import DEFAULT_CONTACT
from clew.club.notices.subscriptions import Subscription, service_of
from clew.errors import IllegalError
from tests.server.notices.push_service import sessions_to


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/d1x:APA91b-_x",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAAAAB==",
        "https://web.push.apple.com/QGuQ",
        "https://wns2-par02p.notify.windows.com/w/?token=BQYAAA%2b%2f%3d",
    ],
)
def test_the_known_services_are_taken(endpoint):
    assert service_of(endpoint) == endpoint.split("/")[2]


@pytest.mark.parametrize(
    "endpoint",
    [
        "",
        "http://fcm.googleapis.com/x",
        "//fcm.googleapis.com/x",
        " https://fcm.googleapis.com/x",
        "https://fcm.googleapis.com:8443/x",
        "https://fcm.googleapis.com:443/x",
        "https://jo@fcm.googleapis.com/x",
        "https://fcm.googleapis.com@other.example/x",
        "https://fcm.googleapis.com:x@other.example/x",
        "https://fcm.googleapis.com.other.example/x",
        "https://fcm.googleapis.com./x",
        "https://fcm-googleapis.com/x",
        "https://xfcm.googleapis.com/x",
        "https://a.fcm.googleapis.com/x",
        "https://push.apple.com/x",
        "https://.push.apple.com/x",
        "https://webpush.apple.com/x",
        "https://web.push.аpple.com/x",
        "https://other.example/.push.apple.com/x",
        "https://other.example#.push.apple.com/x",
        "https://other.example?.notify.windows.com/x",
        "https://other.example\\.push.apple.com/x",
        "https://other.example%2f.push.apple.com/x",
        "https://fcm.googleapis.com\\@other.example/x",
        "https://fcm.googleapis.com/\\other.example",
        "https://fcm.googleapis.com/x\n",
        "https://fcm.google\tapis.com/x",
        "https://127.0.0.1/x",
    ],
)
def test_any_other_address_is_refused(endpoint):
    with pytest.raises(IllegalError, match="does not know"):
        service_of(endpoint)


@pytest.fixture
def send(service, monkeypatch):
    monkeypatch.setattr(sending, "new_session", sessions_to(service.server_port))
    sender = sending.Sender(sending.new_key(), DEFAULT_CONTACT)

    def post(inbox, subject="KTRW"):
        return sender.send(
            msgspec.convert(inbox.subscription, Subscription), b'{"title": "Hi"}', subject, 300
        )

    post.key = sender.public_key
    return post


def test_a_message_is_encrypted_and_signed_and_replaces_the_last_of_its_table(service, send):
    inbox = service.inbox("web.push.apple.com")
    assert [send(inbox, table).status for table in ("KTRW", "KTRW", "BCDF")] == [201] * 3
    first, second, other = inbox.posts
    assert (inbox.titles(3), first["ttl"], first["x-wns-type"]) == (["Hi"] * 3, "300", None)
    assert first["topic"] == second["topic"] != other["topic"]
    assert (len(first["topic"]), first["topic"].isalnum()) == (32, True)
    assert first["authorization"] == other["authorization"]
    assert Vapid.verify(first["authorization"])
    assert first["authorization"].endswith(f"k={send.key}")
    claims = json.loads(base64.urlsafe_b64decode(first["authorization"].split(".")[1] + "=="))
    assert (claims["aud"], claims["sub"]) == ("https://web.push.apple.com", _parse_contact(DEFAULT_CONTACT))
    assert 3600 < claims["exp"] - time.time() < 86_400


def test_microsoft_gets_its_own_headers(service, send):
    send(inbox := service.inbox("wns2-db5p.notify.windows.com"))
    assert inbox.posts[0]["x-wns-type"] == "wns/raw"


def test_a_redirect_is_not_followed(service, send):
    inbox = service.inbox()
    inbox.answers = [(307, {"location": inbox.path})]
    assert (send(inbox).status, len(inbox.posts)) == (307, 1)


def test_a_silent_service_is_given_up(service, send, monkeypatch):
    monkeypatch.setattr(sending, "SECONDS_TO_ANSWER", 0.05)
    inbox, status = service.inbox(), Queue()
    inbox.answers = [(status, {})]
    assert send(inbox).status is None
    status.put(201)


def test_retry_after_is_seconds_or_a_date(service, send):
    inbox = service.inbox()
    waits = "120", formatdate(time.time() + 600, usegmt=True), "soon"
    inbox.answers = [(429, {"retry-after": wait}) for wait in waits]
    assert [send(inbox).retry_after for _ in waits] == [120, pytest.approx(600, abs=60), None]


@pytest.mark.parametrize(
    "contact", ["jo@localhost", "mailto:jo@pi.local", "jo@10.0.0.12", "jo", "https://example.com"]
)
def test_a_contact_that_apple_would_refuse_is_refused(contact):
    with pytest.raises(BadParameter):
        _parse_contact(contact)
