"""Keeps other sites from acting for a player."""

from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from clew.server.web import ForbiddenError, refusal


def same_origin(connection: HTTPConnection) -> bool:
    """Whether a request comes from one of Clew's own pages, or from a program, which names no origin."""
    headers = connection.headers
    origin = headers.get("origin")
    if origin is None or headers.get("sec-fetch-site") == "same-origin":
        return True
    try:
        return urlsplit(origin).netloc in (headers.get("host"), headers.get("x-forwarded-host"))
    except ValueError:
        return False


class SameOriginOnly:
    """Refuses a socket, or a request that changes something, from another site's page."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        harmless = scope["type"] == "lifespan" or scope.get("method") in ("GET", "HEAD")
        if harmless or same_origin(connection := HTTPConnection(scope)):
            await self.app(scope, receive, send)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": 1008})
        else:
            await refusal(connection, ForbiddenError("That request came from another site."))(
                scope, receive, send
            )
