"""Middleware that learns a visitor's address from a proxy or a tunnel on this machine."""

import os

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from clew.server.hosting.tunnel import Tunnel


class BehindProxies:
    """Believes ``X-Forwarded-For`` from trusted addresses.

    Cloudflare leaves in that header whatever a visitor sent, so while its tunnel runs its own header counts.
    """

    def __init__(self, app: ASGIApp, tunnel: Tunnel) -> None:
        trusted = os.environ.get("FORWARDED_ALLOW_IPS", "127.0.0.1,::1")
        self._app: ASGIApp = ProxyHeadersMiddleware(app, trusted)  # type: ignore[assignment, arg-type]  # Each has its own ASGI types.
        self._tunnel = tunnel

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self._tunnel.state in ("opening", "open"):
            headers = MutableHeaders(scope=scope)
            if visitor := headers.get("cf-connecting-ip"):
                headers["x-forwarded-for"] = visitor
        await self._app(scope, receive, send)
