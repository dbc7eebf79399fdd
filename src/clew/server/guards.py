"""Middleware that checks every request's origin and rate before it reaches a route."""

from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from clew.errors import ClewError, MalformedError
from clew.server.web import ForbiddenError, refusal, spend

_LONGEST_PATH = 500
_POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
_HEADERS = (
    (b"content-security-policy", _POLICY.encode()),
    (b"referrer-policy", b"same-origin"),
    (b"x-content-type-options", b"nosniff"),
)


def same_origin(connection: HTTPConnection) -> bool:
    """Whether a request comes from one of Clew's own pages, or from a program, which names no origin.

    Many proxies drop the port from the host, so it counts only if it is given. Cookies ignore ports anyway.
    """
    headers = connection.headers
    if "origin" not in headers or headers.get("sec-fetch-site") == "same-origin":
        return True
    try:
        origin = urlsplit(headers["origin"])
        hosts = [urlsplit(f"//{host}") for key in ("host", "x-forwarded-host") if (host := headers.get(key))]
        return bool(origin.hostname) and any(
            host.hostname == origin.hostname and host.port in (None, origin.port) for host in hosts
        )
    except ValueError:
        return False


class Guard:
    """Refuses the API to an address that floods it, and changes and sockets to another site's page.

    It puts the content security policy on every answer.
    """

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *_HEADERS]
            await send(message)

        connection, app = HTTPConnection(scope), self.app
        try:
            if len(scope["path"]) > _LONGEST_PATH:
                raise MalformedError("request.long-address")
            if "/api/" in scope["path"]:
                spend(connection, "requests")
            if scope.get("method") not in ("GET", "HEAD") and not same_origin(connection):
                raise ForbiddenError("request.other-site")
        except ClewError as error:
            app = refusal(connection, error)
        await app(scope, receive, with_policy if scope["type"] == "http" else send)
