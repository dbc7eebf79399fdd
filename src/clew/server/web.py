"""What the routes share: who is asking, reading a body, and answering in JSON."""

import asyncio
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network
from typing import Annotated, TypeVar
from urllib.parse import quote

import msgspec
from msgspec import Meta, Struct
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response

from clew.club.club import Club
from clew.club.errors import BusyError, DamagedError, MissingError
from clew.club.live.live_table import LiveTable
from clew.club.players.joining import merge_former_ids
from clew.club.workers import OwnedWorkers
from clew.errors import ClewError, IllegalError, MalformedError
from clew.i18n import ENGLISH, first_known, say
from clew.parsing import shortened
from clew.server.limits import Kind, Limits
from clew.store import StoreError
from clew.store.players import Identity
from clew.table.codes import is_unguessable, read_code
from clew.table.entries import Player

T = TypeVar("T")

COOKIE = "clew"
LANGUAGE_COOKIE = "clew-language"
#: The most bytes in a socket's message or a request's body, unless a route says otherwise.
LARGEST_MESSAGE = 128_000
_MEGABYTE = 1_000_000
#: A body has so long to arrive, and a second more for each so many bytes that have.
SECONDS_FOR_A_BODY = 20.0
_BYTES_FOR_A_SECOND = 10_000
_JOBS_OF_A_BACKLOG = 6


class TooLargeError(MalformedError):
    """A body is past its limit."""


class TooSlowError(MalformedError):
    """A body did not arrive in time."""


class ForbiddenError(ClewError):
    """The request comes from someone, or somewhere, that may not make it."""


class Named(Struct, frozen=True):
    """The name that a player goes by."""

    name: str


class Key(Struct, frozen=True):
    """The key of one of a player's saved items."""

    key: Annotated[str, Meta(pattern="^[0-9a-f]{1,64}$")]


_STATUSES: dict[type, int] = {
    TooLargeError: 413,
    TooSlowError: 408,
    MalformedError: 400,
    ForbiddenError: 403,
    MissingError: 404,
    DamagedError: 410,
    IllegalError: 422,
    BusyError: 429,
    StoreError: 503,
    ClewError: 409,
}


def club_of(connection: HTTPConnection) -> Club:
    """The club that this server serves."""
    club: Club = connection.app.state.club
    return club


def limits_of(connection: HTTPConnection) -> Limits:
    """This server's limits."""
    limits: Limits = connection.app.state.limits
    return limits


def address_of(connection: HTTPConnection) -> str:
    """Where a request comes from. An IPv6 household has a whole network of addresses."""
    host = connection.client.host if connection.client else ""
    with suppress(ValueError):
        address = IPv6Address(host)
        return str(address.ipv4_mapped or IPv6Network((address, 64), strict=False))
    return host


def language_of(connection: HTTPConnection) -> str:
    """The language to answer in: the address's, or the one that the player picked, or the browser's."""
    picked = connection.query_params.get("lang", ""), connection.cookies.get(LANGUAGE_COOKIE, "")
    return first_known([*picked, *connection.headers.get("accept-language", "").split(",")]) or ENGLISH


def spend(connection: HTTPConnection, kind: Kind, amount: float = 1) -> None:
    """Counts a request against its address, or raises `BusyError`."""
    limits_of(connection).spend(kind, address_of(connection), amount)


def workers_for(request: Request, cost: float = 1, quick: bool = False) -> OwnedWorkers:
    """The pool for costly work, if the request's address may still ask for some. `quick` work goes first."""
    spend(request, "costly jobs", cost)
    return OwnedWorkers(club_of(request).workers, address_of(request), quick)


def workers_are_behind(request: Request) -> bool:
    """Whether to put off a job that an editor asks for by itself, so that such jobs never fill the queue."""
    return club_of(request).workers.slow_jobs_waiting >= _JOBS_OF_A_BACKLOG


async def table_of(connection: HTTPConnection) -> LiveTable:
    """The table that the path names.

    An address that guesses at codes finds a table only if it has a link to it, a long code, or a seat there.
    """
    typed = connection.path_params["code"]
    try:
        live = await club_of(connection).table(typed)
    except MissingError:
        if code := read_code(typed):
            limits_of(connection).wrong_code(address_of(connection), code)
        raise
    table, who = live.table, identity_of(connection)
    invited = is_unguessable(table.code) or connection.query_params.get("key") == table.key
    if not invited and (who is None or who.ids.isdisjoint((table.host, *table.people))):
        limits_of(connection).check("wrong codes", address_of(connection))
    if who:
        await merge_former_ids(live, who)
    return live


def identity_of(connection: HTTPConnection) -> Identity | None:
    """The device whose cookie the request carries, if it has one, and that device's player."""
    found: Identity | StoreError | None = connection.state.identity
    if isinstance(found, StoreError):
        raise found
    return found


def require_identity(connection: HTTPConnection) -> Identity:
    """Who is asking. Raises `ForbiddenError` if the request has no cookie."""
    who = identity_of(connection)
    if who is None:
        raise ForbiddenError("request.no-cookie")
    return who


def require_player(connection: HTTPConnection) -> Player:
    """The player who is asking, by the id that all their devices share."""
    return require_identity(connection).player


async def body_of(request: Request, limit: int = LARGEST_MESSAGE) -> bytes:
    """A request's body, refused as soon as it passes the limit or falls behind."""
    body, due = bytearray(), asyncio.get_running_loop().time() + SECONDS_FOR_A_BODY
    _check_size(int(request.headers.get("content-length", 0)), limit)
    try:
        async with asyncio.timeout_at(due) as deadline:
            async for chunk in request.stream():
                body += chunk
                _check_size(len(body), limit)
                deadline.reschedule(due + len(body) / _BYTES_FOR_A_SECOND)
    except TimeoutError:
        raise TooSlowError("request.too-slow") from None
    except ClientDisconnect:
        raise MalformedError("request.cut-short") from None
    return bytes(body)


async def upload(request: Request, limit: int) -> bytes:
    """A file that a player sent. One that does not say its size counts as the largest."""
    size = int(request.headers.get("content-length", limit))
    _check_size(size, limit)
    spend(request, "uploads", max(1, size / _MEGABYTE))
    return await body_of(request, limit)


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        most, unit = (limit // _MEGABYTE, "mb") if limit >= _MEGABYTE else (limit // 1000, "kb")
        raise TooLargeError("request.too-large", most=most, unit=unit)


def parsed(data: bytes | str, decoder: msgspec.json.Decoder[T]) -> T:
    """A message as a typed value."""
    try:
        return decoder.decode(data)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise MalformedError("unreadable.request", cause=shortened(error)) from None


def number_in_query(request: Request, name: str, allowed: range) -> int:
    """A whole number in the address, which is 0 if it is left out."""
    text = request.query_params.get(name, "0")
    with suppress(ValueError):
        if int(text) in allowed:
            return int(text)
    raise MalformedError("request.bad-number", name=name, least=allowed[0], most=allowed[-1])


async def json_body(request: Request, shape: type[T]) -> T:
    """A request's JSON body as a typed value."""
    return parsed(await body_of(request), msgspec.json.Decoder(shape))


def as_json(data: object, status: int = 200) -> Response:
    """An answer in JSON, which no cache keeps."""
    return Response(msgspec.json.encode(data), status, {"cache-control": "no-store"}, "application/json")


def as_file(body: bytes | str, name: str, media_type: str) -> Response:
    """An answer for the browser to save under a name, which no cache keeps."""
    quoted = quote(name, safe="")
    named = f'filename="{name}"' if quoted == name else f"filename*=UTF-8''{quoted}"
    headers = {"content-disposition": f"attachment; {named}", "cache-control": "no-store"}
    return Response(body, 200, headers, media_type)


def refusal(_: HTTPConnection, error: Exception) -> Response:
    """The answer to a request that raised a `ClewError`."""
    assert isinstance(error, ClewError)
    status = next(status for kind, status in _STATUSES.items() if isinstance(error, kind))
    return as_json({"error": str(error), "code": error.code, "params": error.params}, status)


def unmatched(_: HTTPConnection, error: Exception) -> Response:
    """The answer to a request whose address or method no route takes."""
    assert isinstance(error, HTTPException)
    code = "request.wrong-method" if error.status_code == 405 else "request.not-found"
    response = as_json({"error": say(code), "code": code, "params": {}}, error.status_code)
    response.headers.update(error.headers or {})
    return response
