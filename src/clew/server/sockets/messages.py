"""The messages of a socket that are not a table's own: the greeting, pings, reactions and replies."""

from typing import Any, Literal, TypeAlias

import msgspec
from msgspec import Struct

from clew.club.errors import BusyError
from clew.errors import ClewError
from clew.server.web import parsed
from clew.store import StoreError
from clew.table.handlers.play import StaleError
from clew.table.requests import Draft, Request, Say
from clew.table.views.screen import Sign

#: Goes up only with a change that would break a client. New keys and message types do not.
PROTOCOL = 1


class Hello(Struct, frozen=True, tag_field="type", tag="hello"):
    """The first message on a socket."""

    protocol: int
    edition: str  #: Of the browser client. A page of another edition reloads.


class Ping(Struct, frozen=True, tag_field="type", tag="ping"):
    """A screen asks whether its connection still works."""


class React(Struct, frozen=True, tag_field="type", tag="react"):
    """A player sends a silent sign. It is answered as a ping is."""

    sign: Sign


class Reply(Struct, frozen=True, omit_defaults=True):
    """What became of a request: "done", "refused", "stale", or "pending" if it must be sent again."""

    type: Literal["done", "refused", "stale", "pending", "pong"]
    id: str | None  #: None when it is about the socket itself.
    message: str = ""
    code: str = ""  #: The message's key in the catalogue.
    params: dict[str, Any] | None = None


Incoming: TypeAlias = Request | Draft | Say | Ping | React
INCOMING: msgspec.json.Decoder[Incoming] = msgspec.json.Decoder(Incoming)
_REPLIES: dict[type, Literal["refused", "stale", "pending"]] = {
    StaleError: "stale",
    StoreError: "pending",
    BusyError: "pending",
}


def refusal(error: ClewError, request: str | None = None) -> Reply:
    """The reply to a request that raised an error, or with no request, to the socket itself."""
    return Reply(_REPLIES.get(type(error), "refused"), request, str(error), error.code, error.params)


class _WithId(Struct):
    id: str = ""


def id_of(message: str | bytes) -> str:
    """The id in a message that may be no valid request. It is empty if none can be read."""
    try:
        return parsed(message, msgspec.json.Decoder(_WithId)).id[:64]
    except ClewError:
        return ""
