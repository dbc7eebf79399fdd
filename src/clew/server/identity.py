"""Middleware that finds out whose device a request comes from, and a plain label for that device."""

import re

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from clew.club.players import player_of
from clew.server.web import COOKIE, club_of
from clew.store import StoreError

#: The first that matches counts, since each browser also names those that it descends from.
_BROWSERS = {
    "Edge": "Edg(e|A|iOS)?/",
    "Opera": "OPR/|OPT/",
    "Samsung Internet": "SamsungBrowser/",
    "Firefox": "Firefox/|FxiOS/",
    "Chrome": "Chrome/|CriOS/",
    "Safari": "Safari/",
}
_SYSTEMS = {
    "iPhone": "iPhone",
    "iPad": "iPad",
    "Android": "Android",
    "Chromebook": "CrOS",
    "Windows": "Windows",
    "Mac": "Macintosh",
    "Linux": "Linux",
}


class Identify:
    """Reads who a cookie is, once for each request to the API and each socket."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection = HTTPConnection(scope)
        connection.state.identity = None
        if "/api/" in scope["path"] and (device := player_of(connection.cookies.get(COOKIE))):
            try:
                connection.state.identity = await club_of(connection).connections.identify(device)
            except StoreError as error:  # It is raised only if the route needs to know.
                connection.state.identity = error
        await self.app(scope, receive, send)


def label_of(connection: HTTPConnection) -> str:
    """A browser and its system, as in ``Firefox/Android``. Either may be empty."""
    agent = connection.headers.get("user-agent", "")
    return "/".join(
        next((name for name, pattern in known.items() if re.search(pattern, agent)), "")
        for known in (_BROWSERS, _SYSTEMS)
    )
