"""Sends each request to its handler, after the checks that all requests share."""

from collections.abc import Callable, Mapping
from typing import Any

from clew.errors import IllegalError
from clew.table import requests
from clew.table.entries import Change
from clew.table.handlers import handover, lobby, play, seating
from clew.table.requester import Requester
from clew.table.state import Table

#: The most entries in a log, which is hundreds of games.
LONGEST_LOG = 100_000

_HANDLERS: Mapping[type, Callable[[Table, Any, Requester], list[Change]]] = {
    requests.Act: play.act,
    requests.Resign: play.resign,
    requests.Sit: seating.sit,
    requests.Take: seating.take,
    requests.Rename: seating.rename,
    requests.Leave: seating.leave,
    requests.Remove: seating.remove,
    requests.Bot: seating.bot,
    requests.Resume: handover.resume,
    requests.Claim: handover.claim,
    requests.Grant: handover.grant,
    requests.Promote: seating.promote,
    requests.Pick: lobby.pick,
    requests.Configure: lobby.configure,
    requests.Start: lobby.start,
    requests.Stop: lobby.stop,
    requests.Rematch: lobby.rematch,
    requests.Lobby: lobby.lobby,
}


def decide(table: Table, request: requests.Request, requester: Requester) -> list[Change]:
    """What a request changes: nothing if it was answered before. Raises `ClewError` to refuse it."""
    if requester.player and table.has_answered(requester.player, request.id):
        return []
    if table.length >= LONGEST_LOG:
        raise IllegalError("table.log-full")
    if table.settings.preset and not isinstance(request, requests.Act | requests.Resign):
        raise IllegalError("table.preset")
    changes = _HANDLERS[type(request)](table, request, requester)
    if isinstance(request, requests.Act):
        return changes
    return [*changes, *play.skip_absent(table.changed(changes), requester)]
