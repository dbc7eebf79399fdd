"""Sends each request to its handler, after the checks that all requests share."""

from collections.abc import Callable, Mapping
from typing import Any

from clew.errors import IllegalError
from clew.table import requests
from clew.table.classes.powers import check_pupil
from clew.table.classes.safe_names import renamed, with_safe_name
from clew.table.entries import Change
from clew.table.handlers import arrivals, lobby, play, seating, steps
from clew.table.requester import Requester
from clew.table.state import Table
from clew.table.state.request_ids import has_id

#: After this many entries, which is hundreds of games, no new game begins. Outsiders' entries do not count.
LONGEST_LOG = 100_000

_HANDLERS: Mapping[type, Callable[[Table, Any, Requester], list[Change]]] = {
    requests.Act: play.act,
    requests.Resign: play.resign,
    requests.Sit: arrivals.sit,
    requests.Take: arrivals.take,
    requests.Claim: arrivals.claim,
    requests.Withdraw: arrivals.withdraw,
    requests.Grant: arrivals.grant,
    requests.Readmit: arrivals.readmit,
    requests.Rename: seating.rename,
    requests.Prefer: seating.prefer,
    requests.Language: seating.language,
    requests.Leave: seating.leave,
    requests.Remove: seating.remove,
    requests.Bot: seating.bot,
    requests.Resume: seating.resume,
    requests.Promote: seating.promote,
    requests.Pick: lobby.pick,
    requests.Configure: lobby.configure,
    requests.Start: lobby.start,
    requests.Direct: steps.direct,
    requests.Stop: lobby.stop,
    requests.Rematch: lobby.rematch,
    requests.Lobby: lobby.lobby,
    requests.ResetScore: lobby.reset_score,
}

#: Each of these ends or answers something that took an entry to begin, so they need no limit of their own.
_UNLIMITED = (
    requests.Resign,
    requests.Leave,
    requests.Withdraw,
    requests.Grant,
    requests.Resume,
    requests.Stop,
)
#: A game in play may need these in order to be finished, however long its log is.
_NEEDED_TO_FINISH = requests.Direct, requests.Claim, requests.Take, requests.Bot, requests.Remove


def decide(table: Table, request: requests.Request, requester: Requester) -> list[Change]:
    """What a request changes: nothing if it was carried out before. Raises `ClewError` to refuse it."""
    if requester.player and has_id(table.request_ids, requester.player, request.id):
        return []
    if request.began not in (None, table.began):
        raise play.StaleError("table.moved-on")
    if isinstance(request, requests.Act):
        return play.act(table, request, requester)
    if table.settings.preset and not isinstance(request, requests.Resign | requests.Language):
        raise IllegalError("table.preset")
    check_pupil(table, request, requester)
    changes = _HANDLERS[type(request)](table, with_safe_name(table, request, requester), requester)
    if table.settings.classroom or isinstance(request, requests.Configure):
        changes += renamed(table, table.changed(changes))
    if changes and not isinstance(request, _UNLIMITED):
        _require_room_in_log(table, request, requester)
    return changes and [*changes, *play.skip_absent(table.changed(changes), requester)]


def _require_room_in_log(table: Table, request: requests.Request, requester: Requester) -> None:
    full = table.length - table.outsiders_entries >= LONGEST_LOG
    if full and not (table.playing and isinstance(request, _NEEDED_TO_FINISH)):
        raise IllegalError("table.log-full")
    if (player := requester.player) and player != table.host:
        outsider = player not in table.starters
        if seconds := table.allowances.seconds_to_wait(player, outsider, requester.now):
            raise IllegalError("table.too-many-requests", seconds=seconds)
