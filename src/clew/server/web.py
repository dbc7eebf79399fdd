"""What the routes share: who is asking, reading a body, and answering in JSON."""

from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from clew.club.club import Club, MissingError
from clew.club.players import player_of
from clew.club.workers import BusyError
from clew.game import ClewError, IllegalError, MalformedError
from clew.store import StoreError
from clew.table.entries import Player

T = TypeVar("T")

COOKIE = "clew"
#: The most bytes in a socket's message or a request's body, unless a route says otherwise.
LARGEST_MESSAGE = 128 * 1024


class TooLargeError(MalformedError):
    """A body is past its limit."""


class ForbiddenError(ClewError):
    """The request comes from someone, or somewhere, that may not make it."""


class Key(Struct, frozen=True):
    """Names something that a player keeps."""

    key: Annotated[str, Meta(pattern="^[0-9a-f]{1,64}$")]


_STATUSES: dict[type, int] = {
    TooLargeError: 413,
    MalformedError: 400,
    ForbiddenError: 403,
    MissingError: 404,
    IllegalError: 422,
    BusyError: 429,
    StoreError: 503,
}


def club_of(connection: HTTPConnection) -> Club:
    """The club that this server serves."""
    club: Club = connection.app.state.club
    return club


def who(connection: HTTPConnection) -> Player:
    """The player whose browser this is."""
    player = player_of(connection.cookies.get(COOKIE))
    if player is None:
        raise ForbiddenError("Clew needs one cookie to keep your seat. Allow cookies here, then reload.")
    return player


async def body_of(request: Request, limit: int = LARGEST_MESSAGE) -> bytes:
    """A request's body, refused as soon as it passes the limit."""
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise TooLargeError(f"That is too large. The limit is {limit // 1024:,} KB.")
    return bytes(body)


def parsed(data: bytes | str, decoder: msgspec.json.Decoder[T]) -> T:
    """A message as a typed value."""
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise MalformedError(f"The request cannot be read: {error}.") from None


async def json_body(request: Request, shape: type[T]) -> T:
    """A request's JSON body as a typed value."""
    return parsed(await body_of(request), msgspec.json.Decoder(shape))


def as_json(data: object, status: int = 200) -> Response:
    """An answer in JSON, which no cache keeps."""
    return Response(msgspec.json.encode(data), status, {"cache-control": "no-store"}, "application/json")


def refusal(_: HTTPConnection, error: Exception) -> Response:
    """The answer to a request that raised a `ClewError`."""
    status = next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 500)
    return as_json({"error": str(error)}, status)
