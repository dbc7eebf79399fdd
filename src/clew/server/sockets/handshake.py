"""Takes a socket's opening request through the ASGI application, so that its guards and routes apply."""

import asyncio
import logging
from collections.abc import Callable
from http import HTTPStatus
from typing import Any
from urllib.parse import unquote

from starlette.types import ASGIApp, Message, Scope
from websockets.datastructures import Headers
from websockets.http11 import Request, Response


def scope_of(request: Request, transport: asyncio.Transport, state: dict[str, Any]) -> Scope:
    """A request as ASGI describes it."""
    path, _, query = request.path.partition("?")
    peer = transport.get_extra_info("peername")
    headers = request.headers.raw_items()
    return {
        "type": "websocket",
        "asgi": {"version": "3.0", "spec_version": "2.4"},
        "scheme": "ws",
        "client": peer and peer[:2],
        "path": unquote(path),
        "query_string": query.encode(),
        "headers": [(name.lower().encode(), value.encode("latin-1")) for name, value in headers],
        "state": state,
    }


async def run_application(
    app: ASGIApp, scope: Scope, acceptance: Response, respond: Callable[[Response], None]
) -> None:
    """Runs the application to its end. When it accepts or refuses the socket, that is given to `respond`."""
    start: Message = {}

    async def receive() -> Message:
        return {"type": "websocket.connect"}

    async def send(message: Message) -> None:
        match message["type"]:
            case "websocket.accept":
                respond(acceptance)
            case "websocket.close":
                respond(refusal(HTTPStatus.FORBIDDEN))
            case "websocket.http.response.start":
                start.update(message)
            case "websocket.http.response.body":
                respond(refusal(HTTPStatus(start["status"]), start["headers"], message["body"]))

    try:
        await app(scope, receive, send)
    except Exception:
        logging.getLogger("clew").exception("A socket failed.")
        respond(refusal(HTTPStatus.INTERNAL_SERVER_ERROR))


def refusal(
    status: HTTPStatus, headers: list[tuple[bytes, bytes]] | None = None, body: bytes = b""
) -> Response:
    """An answer that opens no socket."""
    named = Headers((name.decode(), value.decode("latin-1")) for name, value in headers or ())
    named.setdefault("content-length", str(len(body)))
    named["connection"] = "close"
    return Response(status.value, status.phrase, named, body)
