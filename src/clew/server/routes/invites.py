"""Inviting people: the addresses that phones can use, letting phones in, and QR codes."""

import asyncio
import io

import segno
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from clew.errors import MalformedError
from clew.server.network import Network, is_loopback
from clew.server.web import ForbiddenError, as_json, spend

_LONGEST_LINK = 300
_PROXY_HEADERS = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip")


async def network(request: Request) -> Response:
    """Where phones reach this server. A POST lets them in. Both are only for someone at the machine."""
    reach: Network = request.app.state.network
    here = _at_this_machine(request)
    if request.method == "POST":
        if not here:
            raise ForbiddenError("network.not-at-machine")
        await reach.let_phones_in()
    return as_json({"at_this_machine": here, "links": reach.links() if here else []})


async def qr_code(request: Request) -> Response:
    link = request.query_params.get("link", "")
    if not link or len(link.encode()) > _LONGEST_LINK:
        raise MalformedError("request.bad-link", most=_LONGEST_LINK)
    spend(request, "costly jobs", 2)
    drawn, picture = await asyncio.to_thread(segno.make_qr, link), io.BytesIO()
    drawn.save(picture, kind="svg", light="white", border=3, omitsize=True)
    return Response(picture.getvalue(), 200, {"cache-control": "max-age=86400"}, "image/svg+xml")


def _at_this_machine(request: Request) -> bool:
    """A proxy on this machine also connects from loopback, and so may another site's rebound name."""
    return (
        request.client is not None
        and is_loopback(request.client.host)
        and is_loopback(request.url.hostname)
        and not any(header in request.headers for header in _PROXY_HEADERS)
    )


routes = [Route("/api/network", network, methods=["GET", "POST"]), Route("/api/qr", qr_code)]
