"""Each device's subscription. It is one of that device's documents, so signing the device out ends it."""

import re
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from clew.errors import IllegalError
from clew.store import Store
from clew.store.players import device_owner
from clew.table.entries import Player

_KEY = "push"
#: The whole address is matched, so no parser can find another host in it: no port, user or backslash fits.
_ENDPOINT = re.compile(
    r"https://(?P<host>fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com"
    r"|([a-z0-9-]+\.)+(push\.apple\.com|notify\.windows\.com))/[A-Za-z0-9._~%:/?=&+-]*"
)


class Keys(Struct, frozen=True):
    """What a message is encrypted for, in URL-safe base 64."""

    p256dh: Annotated[str, Meta(pattern="^[A-Za-z0-9_-]{87}=?$")]
    auth: Annotated[str, Meta(pattern="^[A-Za-z0-9_-]{22}(==)?$")]


class Subscription(Struct, frozen=True):
    """As a browser gives it, with the language of that device."""

    endpoint: Annotated[str, Meta(max_length=2_000)]
    keys: Keys
    lang: str = ""


def service_of(endpoint: str) -> str:
    """The host of the push service at an address. Raises `IllegalError` for any other address."""
    if not (known := _ENDPOINT.fullmatch(endpoint)):
        raise IllegalError("notice.unknown-service")
    return known["host"]


async def subscribe(store: Store, device: str, subscription: Subscription) -> None:
    """Replaces a device's subscription."""
    service_of(subscription.endpoint)
    await store.put(device_owner(device), _KEY, msgspec.json.encode(subscription))


async def unsubscribe(store: Store, device: str) -> None:
    """Ends a device's subscription, if it has one."""
    await store.remove(device_owner(device), _KEY)


async def subscription_of(store: Store, device: str) -> Subscription | None:
    """A device's subscription, if it has one."""
    body = await store.document(device_owner(device), _KEY)
    return msgspec.json.decode(body, type=Subscription) if body else None


async def subscribed_devices(store: Store, player: Player) -> list[str]:
    """The devices that have asked for notices, of the player whom a table knows by this id."""
    devices = await store.players.devices(await store.players.current_id(player))
    return [device.id for device in devices if await subscription_of(store, device.id)]
