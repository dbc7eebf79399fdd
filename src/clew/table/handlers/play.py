"""A person's own moves: answering a prompt, saving a draft of the answer, and resigning."""

from msgspec.structs import replace

from clew.errors import IllegalError
from clew.game import Match
from clew.table import requests
from clew.table.entries import Change, Played
from clew.table.handlers.seating import with_seat
from clew.table.requester import Requester
from clew.table.state import Table


class StaleError(IllegalError):
    """A request answers a prompt that has passed, as the second half of a double tap does."""


def act(table: Table, request: requests.Act, requester: Requester) -> list[Change]:
    """A person's action, for one of their own seats. It takes the seat back from any bot that stands in."""
    place, match = request.action.seat, _match_for(table, request, requester)
    if table.step_clock and table.step_clock.paused_by:
        raise IllegalError("table.paused")
    if not table.seats[place].bot:
        return [Played(place, match.decide(request.action, requester.referee_context(table)))]
    resumed = with_seat(table, replace(table.seats[place], bot=None))
    context = requester.referee_context(table.changed([resumed]))
    return [resumed, Played(place, match.decide(request.action, context))]


def check_draft(table: Table, draft: requests.Draft, requester: Requester) -> None:
    """Raises `ClewError` unless the draft is for a prompt of the requester's that takes one."""
    match, action = _match_for(table, draft, requester), draft.action
    if not any(offered.verb == action.verb for offered in match.actions(action.seat)):
        raise IllegalError("game.no-draft")
    match.check_draft(action)


def resign(table: Table, request: requests.Resign, requester: Requester) -> list[Change]:
    """A person gives up the game."""
    seat = table.seat(request.seat_id)
    if seat.player != requester.player:
        raise IllegalError("seat.not-yours")
    if table.match is None or not table.playing or seat not in table.lineup:
        raise IllegalError("seat.not-playing")
    place = table.lineup.index(seat)
    return [Played(place, table.match.resign(place))]


def skip_absent(table: Table, requester: Requester) -> list[Change]:
    """The changes that let the game go on without a helper who is away, or with one who is back."""
    facts = table.match.skip_absent(requester.referee_context(table)) if table.match and table.playing else []
    return [Played(None, facts)] if facts else []


def match_at_prompt(table: Table, place: int, prompt: int) -> Match:
    """The match, if a seat's prompt still has that number. Raises `StaleError` if not."""
    if table.match is None or place >= len(table.prompts) or table.prompts[place].number != prompt:
        raise StaleError("table.moved-on")
    return table.match


def _match_for(table: Table, request: requests.Act | requests.Draft, requester: Requester) -> Match:
    place = request.action.seat
    if table.match is None:
        raise StaleError("table.no-game")
    if not 0 <= place < len(table.prompts) or table.seats[place].player != requester.player:
        raise IllegalError("seat.not-yours")
    return match_at_prompt(table, place, request.prompt)
