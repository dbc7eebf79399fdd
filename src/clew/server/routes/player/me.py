"""A player's devices: joining one, signing one out, the recovery code, and deleting everything."""

import asyncio
import hashlib
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import segno
from msgspec import Meta, Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from clew.club.errors import MissingError
from clew.club.players import joining, signing_out
from clew.club.players.forgetting import delete_player
from clew.errors import MalformedError
from clew.server.identity import label_of
from clew.server.web import address_of, as_json, club_of, json_body, limits_of, require_identity, spend
from clew.store.players import Device


class DeviceView(Struct, frozen=True):
    """One of a player's devices."""

    id: str
    browser: str
    system: str
    seen: int  #: In seconds since 1970.
    this: bool


class Typed(Struct, frozen=True):
    """A code, or a link that ends in one."""

    code: Annotated[str, Meta(max_length=1_000)]


class Link(Struct, frozen=True):
    """A link to draw as a QR code."""

    link: Annotated[str, Meta(min_length=1, max_length=400)]


class Chosen(Struct, frozen=True):
    """A device, by the id that its view has."""

    id: str


class Confirmed(Struct, frozen=True):
    """A program has to say that it means it."""

    everything: bool


async def me(request: Request) -> Response:
    who, players = require_identity(request), club_of(request).store.players
    devices = [_view(request, device) for device in await players.devices(who.player)]
    codes = await players.codes(who.player)
    return as_json(
        {
            "devices": sorted(devices, key=lambda device: not device.this),
            "recovery": next((code.made for code in codes if code.expires is None), None),
            "code_waiting": any(code.device == who.device for code in codes),
        }
    )


async def new_code(request: Request) -> Response:
    return as_json({"code": await _issue(request, recovery=False), "seconds": joining.SECONDS_OF_A_CODE}, 201)


async def new_recovery(request: Request) -> Response:
    return as_json({"code": await _issue(request, recovery=True)}, 201)


async def qr_squares(request: Request) -> Response:
    """The rows of a QR code. Its link holds a secret, and so comes in the body, which nobody logs."""
    link = (await json_body(request, Link)).link
    spend(request, "costly jobs", 2)
    return as_json([list(row) for row in (await asyncio.to_thread(segno.make_qr, link)).matrix])


async def preview(request: Request) -> Response:
    """Whom a code leads to, for the browser that is asked to confirm. It changes nothing."""
    who, club, typed = require_identity(request), club_of(request), await json_body(request, Typed)
    with _guess(request):
        code = await joining.find_code(club, typed.code)
    devices = [_view(request, device) for device in await club.store.players.devices(code.player)]
    return as_json({"yours": code.player == who.player, "recovery": code.expires is None, "devices": devices})


async def join(request: Request) -> Response:
    who, typed = require_identity(request), await json_body(request, Typed)
    spend(request, "uploads")
    with _guess(request):
        await joining.join(club_of(request), who, label_of(request), typed.code)
    return as_json({})


async def sign_out(request: Request) -> Response:
    who, club, chosen = require_identity(request), club_of(request), await json_body(request, Chosen)
    spend(request, "uploads")
    for device in await club.store.players.devices(who.player):
        if _public_id(device) == chosen.id:
            await signing_out.sign_out(club, who, device.id)
            return as_json({})
    raise MissingError("device.missing")


async def delete(request: Request) -> Response:
    who = require_identity(request)
    if not (await json_body(request, Confirmed)).everything:
        raise MalformedError("device.not-confirmed")
    spend(request, "uploads", 10)
    await delete_player(club_of(request), who)
    return as_json({})


async def _issue(request: Request, recovery: bool) -> str:
    who = require_identity(request)
    spend(request, "uploads")
    return await joining.issue_code(club_of(request), who.device, label_of(request), recovery)


@contextmanager
def _guess(request: Request) -> Iterator[None]:
    """Counts a code as wrong until it proves right, so that guesses sent side by side are limited too."""
    allowance = limits_of(request).check("device codes", address_of(request))
    allowance.spend(1)
    yield
    allowance.spend(-1)


def _view(request: Request, device: Device) -> DeviceView:
    this = device.id == require_identity(request).device
    browser, _, system = (label_of(request) if this else device.label).partition("/")
    return DeviceView(_public_id(device), browser, system, int(time.time()) if this else device.seen, this)


def _public_id(device: Device) -> str:
    """A first device's own id is its player's, which is never sent."""
    return hashlib.sha256(device.id.encode()).hexdigest()[:16]


routes = [
    Route("/api/me", me),
    Route("/api/me/code", new_code, methods=["POST"]),
    Route("/api/me/recovery", new_recovery, methods=["POST"]),
    Route("/api/me/qr", qr_squares, methods=["POST"]),
    Route("/api/me/preview", preview, methods=["POST"]),
    Route("/api/me/join", join, methods=["POST"]),
    Route("/api/me/sign-out", sign_out, methods=["POST"]),
    Route("/api/me/delete", delete, methods=["POST"]),
]
