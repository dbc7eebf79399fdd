"""Taking turns: prompts, resigning, and when bots and clocks are due."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from clew.errors import IllegalError
from clew.game import Action, Fact, Level, Match, RefereeContext, View
from clew.games import GAMES
from clew.table import requests
from clew.table.entries import Change, Pace, Played
from clew.table.handlers.handover import without_stand_in
from clew.table.handlers.seating import MOST_SEATS
from clew.table.requester import Requester
from clew.table.state import Table

#: The bot that finishes a turn when its clock has run out.
STAND_IN: Level = "medium"
_PAUSE_MS: Mapping[Pace, int] = {"slow": 1800, "normal": 1000, "fast": 350, "instant": 0}


class StaleError(IllegalError):
    """A request answers a prompt that has passed, as the second half of a double tap does."""


class BotTurn(NamedTuple):
    """A prompt that a bot will answer, and when."""

    due: int
    place: int
    prompt: int
    level: Level | None  #: None when it is a person's clock that runs out.


def act(table: Table, request: requests.Act, requester: Requester) -> list[Change]:
    """A person's action, for one of their own seats. It takes the seat back from any bot that stands in."""
    place = request.action.seat
    if table.match is None:
        raise StaleError("table.no-game")
    if not 0 <= place < len(table.prompts) or table.seats[place].player != requester.player:
        raise IllegalError("seat.not-yours")
    match = _match_at_prompt(table, place, request.prompt)
    if not table.seats[place].bot:
        return [Played(place, match.decide(request.action, requester.referee_context(table)))]
    resumed = without_stand_in(table, table.seats[place])
    return [
        resumed,
        Played(place, match.decide(request.action, requester.referee_context(table.changed([resumed])))),
    ]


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
    """The changes that let the game go on without a helper who is away, such as a reader."""
    facts = table.match.skip_absent(requester.referee_context(table)) if table.match and table.playing else []
    return [Played(None, facts)] if facts else []


def next_bot_turn(table: Table) -> BotTurn | None:
    """The prompt that a bot answers soonest: in its own seat, or in one whose clock has run out by then."""
    soonest = None
    for place, prompt in enumerate(table.prompts):
        level = table.seats[place].bot
        if prompt.actions and (level or prompt.deadline is not None):
            due = prompt.since + round(table.game.bot_pause(prompt.actions) * _PAUSE_MS[table.settings.pace])
            turn = BotTurn(due if level else max(due, prompt.deadline or 0), place, prompt.number, level)
            soonest = turn if soonest is None or turn.due < soonest.due else soonest
    return soonest


def bot_choice(game: str, level: Level, view: View) -> Action:
    """What a bot does with its view. A worker that runs this need not import the store."""
    return GAMES[game].bot(level, Random()).choose(view)


def bot_acts(table: Table, turn: BotTurn, action: Action, requester: Requester) -> list[Change]:
    """A bot's action, unless the seat moved on or a person took it while the bot was thinking."""
    match = _match_at_prompt(table, turn.place, turn.prompt)
    context = requester.referee_context(table)
    if turn.level and turn.place not in context.bots:
        raise StaleError("seat.person-is-back")
    if turn.level is None:
        # Whoever let the clock run out may only have been helping someone else's turn along.
        if facts := _skip_if_helper(match, turn.place, context):
            return [Played(None, facts)]
        context = replace(context, bots={**context.bots, turn.place: STAND_IN})
    return [Played(turn.place, match.decide(action, context))]


def _skip_if_helper(match: Match, place: int, context: RefereeContext) -> list[Fact]:
    """If the seat only helps with another turn, as a reader does, the facts that go on without it."""
    needed = match.skip_absent(replace(context, away=frozenset([place])))
    return needed and match.skip_absent(replace(context, away=frozenset(range(MOST_SEATS))))


def _match_at_prompt(table: Table, place: int, prompt: int) -> Match:
    if table.match is None or place >= len(table.prompts) or table.prompts[place].number != prompt:
        raise StaleError("table.moved-on")
    return table.match
