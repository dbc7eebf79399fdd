"""What every request passes before it reaches a route."""

from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from clew.game import ClewError
from clew.server.web import ForbiddenError, refusal, spend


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


class Guard:
    """Refuses the API to an address that floods it, and changes and sockets to another site's page."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection = HTTPConnection(scope)
        try:
            if "/api/" in scope["path"]:
                spend(connection, "requests")
            if scope.get("method") not in ("GET", "HEAD") and not same_origin(connection):
                raise ForbiddenError("That request came from another site.")
        except ClewError as error:
            if scope["type"] == "websocket":
                await send({"type": "websocket.close", "code": 1008})
            else:
                await refusal(connection, error)(scope, receive, send)
        else:
            await self.app(scope, receive, send)
