"""A device asks for notices, or for no more."""

from msgspec import Struct
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from clew.club.notices.notifier import Notifier
from clew.club.notices.subscriptions import Subscription, subscribe, subscription_of, unsubscribe
from clew.errors import ClewError
from clew.server.web import as_json, club_of, json_body, language_of, require_identity, spend


class NoticesView(Struct, frozen=True):
    """How notices stand for one device."""

    key: str | None  #: What to subscribe with. None on a server without the ``push`` extra.
    on: bool


async def status(request: Request) -> Response:
    notifier: Notifier | None = request.app.state.notifier
    subscription = await subscription_of(club_of(request).store, require_identity(request).device)
    key = (await notifier.delivery.sender()).public_key if notifier else None
    return as_json(NoticesView(key, bool(key and subscription)))


async def turn_on(request: Request) -> Response:
    notifier: Notifier | None = request.app.state.notifier
    device = require_identity(request).device
    if notifier is None:
        raise ClewError("notice.no-extra")
    spend(request, "uploads")
    subscription = replace(await json_body(request, Subscription), lang=language_of(request))
    (await notifier.delivery.sender()).check_keys(subscription)
    await subscribe(club_of(request).store, device, subscription)
    return await status(request)


async def turn_off(request: Request) -> Response:
    await unsubscribe(club_of(request).store, require_identity(request).device)
    return await status(request)


async def change_language(request: Request) -> Response:
    """It starts no subscription, so a device that was signed out stays quiet."""
    store, device = club_of(request).store, require_identity(request).device
    if subscription := await subscription_of(store, device):
        await subscribe(store, device, replace(subscription, lang=language_of(request)))
    return await status(request)


routes = [
    Route("/api/notices", status),
    Route("/api/notices/on", turn_on, methods=["POST"]),
    Route("/api/notices/off", turn_off, methods=["POST"]),
    Route("/api/notices/language", change_language, methods=["POST"]),
]
