"""Posting an encrypted message to a push service. It needs the ``push`` extra, and its calls block."""

import base64
import hashlib
import time
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

import requests
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid  # type: ignore[import-untyped]
from pywebpush import WebPusher  # type: ignore[import-untyped]
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from clew.club.notices.subscriptions import Subscription, service_of
from clew.errors import MalformedError

SECONDS_TO_ANSWER = 10.0
#: Apple asks that a token be renewed at most once an hour, and refuses one that lasts over a day.
_SECONDS_OF_A_TOKEN = 6 * 3600
#: Microsoft's service asks for these, and the others may refuse them.
_FOR_WINDOWS = {
    "X-WNS-Type": "wns/raw",
    "X-WNS-Cache-Policy": "cache",
    "Content-Type": "application/octet-stream",
}


class Answer(NamedTuple):
    """What a push service made of a message."""

    status: int | None  #: None if there was no answer.
    retry_after: float | None = None  #: In seconds.


def new_key() -> bytes:
    """A private key for VAPID, as PEM."""
    vapid = Vapid()
    vapid.generate_keys()
    return bytes(vapid.private_pem())


def new_session() -> requests.Session:
    """A session that follows no redirect, since one could lead anywhere."""
    session = requests.Session()
    session.max_redirects = 0
    return session


class Sender:
    """Signs and sends messages as one server, or as all that share its key."""

    def __init__(self, private_key: bytes, contact: str) -> None:
        self._vapid = Vapid.from_pem(private_key)
        self._contact = contact
        self._signed = lru_cache(maxsize=64)(self._sign)
        point = self._vapid.public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        #: What a browser subscribes with.
        self.public_key = base64.urlsafe_b64encode(point).decode().rstrip("=")

    def check_keys(self, subscription: Subscription) -> None:
        """Raises `MalformedError` unless a message can be encrypted for a subscription."""
        try:
            point = base64.urlsafe_b64decode(subscription.keys.p256dh + "=")
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        except ValueError:
            raise MalformedError("notice.bad-keys") from None

    def send(self, subscription: Subscription, message: bytes, subject: str, seconds: int) -> Answer:
        """The service keeps the message for so many seconds, or until one on the same subject replaces it."""
        host, keys = service_of(subscription.endpoint), subscription.keys
        headers = {
            **self._signed(host, int(time.time()) // _SECONDS_OF_A_TOKEN),
            **(_FOR_WINDOWS if host.endswith(".notify.windows.com") else {}),
            # The service reads the topic, and must not learn a table's code from it.
            "Topic": hashlib.sha256(f"{keys.auth} {subject}".encode()).hexdigest()[:32],
            "Urgency": "high",
        }
        target = {"endpoint": subscription.endpoint, "keys": {"p256dh": keys.p256dh, "auth": keys.auth}}
        try:
            with new_session() as session:
                response = WebPusher(target, session).send(
                    message, headers, ttl=seconds, timeout=SECONDS_TO_ANSWER
                )
        except requests.RequestException as error:
            return Answer(None if error.response is None else error.response.status_code)
        with suppress(KeyError, InvalidHeader):
            return Answer(response.status_code, Retry().parse_retry_after(response.headers["Retry-After"]))
        return Answer(response.status_code)

    def _sign(self, host: str, period: int) -> dict[str, str]:
        expires = (period + 2) * _SECONDS_OF_A_TOKEN
        return dict(self._vapid.sign({"sub": self._contact, "aud": f"https://{host}", "exp": expires}))
