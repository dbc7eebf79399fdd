"""Inviting people: the addresses that phones can use, letting phones in, the public link, and QR codes."""

import asyncio
import io

import segno
from msgspec import Struct
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from clew.errors import MalformedError
from clew.server.hosting.network import Network, is_loopback
from clew.server.web import ForbiddenError, as_json, json_body, spend

_LONGEST_LINK = 300
_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "cf-connecting-ip")


class Sharing(Struct, frozen=True):
    """Whether the public link should be open."""

    open: bool


async def network(request: Request) -> Response:
    """Where phones reach this server. A POST lets them in. Both are only for someone at the machine."""
    if request.method == "POST":
        await _own_network(request).let_phones_in()
    return _addresses(request)


async def share(request: Request) -> Response:
    """Opens or closes the public link, for someone at the machine. It answers once that is done."""
    tunnel = _own_network(request).tunnel
    if (await json_body(request, Sharing)).open:
        await tunnel.open()
    else:
        tunnel.close()
    return _addresses(request)


def _addresses(request: Request) -> Response:
    reach: Network = request.app.state.network
    here = _at_this_machine(request)
    answer: dict[str, object] = {"at_this_machine": here, "links": reach.links() if here else []}
    if reach.public_link:
        answer["public"] = reach.public_link
    if here and reach.tunnel.state != "closed":
        answer["tunnel"] = reach.tunnel.state
    return as_json(answer)


def _own_network(request: Request) -> Network:
    if not _at_this_machine(request):
        raise ForbiddenError("network.not-at-machine")
    reach: Network = request.app.state.network
    return reach


async def qr_code(request: Request) -> Response:
    link = request.query_params.get("link", "")
    if not link or len(link.encode()) > _LONGEST_LINK:
        raise MalformedError("request.bad-link", most=_LONGEST_LINK)
    spend(request, "costly jobs", 2)
    drawn, picture = await asyncio.to_thread(segno.make_qr, link), io.BytesIO()
    drawn.save(picture, kind="svg", light="white", border=3, omitsize=True)
    return Response(picture.getvalue(), 200, {"cache-control": "max-age=86400"}, "image/svg+xml")


def _at_this_machine(request: Request) -> bool:
    """A proxy on this machine also connects from loopback, and so may another site's rebound name.

    The host's own tunnel may add no header at all, so with one nobody counts.
    """
    return (
        not request.app.state.network.public_url
        and request.client is not None
        and is_loopback(request.client.host)
        and is_loopback(request.url.hostname)
        and not any(header in request.headers for header in _PROXY_HEADERS)
    )


routes = [
    Route("/api/network", network, methods=["GET", "POST"]),
    Route("/api/network/share", share, methods=["POST"]),
    Route("/api/qr", qr_code),
]
