"""Taking turns: prompts, resigning, and when the bots are due."""

from collections.abc import Mapping
from typing import NamedTuple

from clew.game import Action, IllegalError, Level
from clew.table import requests
from clew.table.asker import Asker
from clew.table.entries import Change, Pace, Played
from clew.table.state import Table

_PAUSE_MS: Mapping[Pace, int] = {"slow": 1800, "normal": 1000, "fast": 350, "instant": 0}


class StaleError(IllegalError):
    """A request answers a prompt that has passed, as the second half of a double tap does."""


class BotTurn(NamedTuple):
    """A prompt that a bot will answer, and when."""

    due: int
    seat: int
    prompt: int
    level: Level


def act(table: Table, request: requests.Act, asker: Asker) -> list[Change]:
    """A person's action, for one of their own seats."""
    place = request.action.seat
    if table.match is None:
        raise StaleError("No game is being played.")
    if not 0 <= place < len(table.prompts) or table.seats[place].player != asker.player:
        raise IllegalError("That is not your seat.")
    return _answer(table, request.prompt, request.action, asker)


def _answer(table: Table, prompt: int, action: Action, asker: Asker) -> list[Change]:
    """What the referee makes of an answer to a prompt, from a person or a bot."""
    if (
        table.match is None
        or action.seat >= len(table.prompts)
        or table.prompts[action.seat].number != prompt
    ):
        raise StaleError("The game has moved on.")
    return [Played(action.seat, table.match.decide(action, asker.room(table)))]


def resign(table: Table, request: requests.Resign, asker: Asker) -> list[Change]:
    """A person gives up the game."""
    seat = table.seat(request.seat)
    if seat.player != asker.player:
        raise IllegalError("That is not your seat.")
    if table.match is None or not table.playing or seat not in table.lineup:
        raise IllegalError("You are not in a game.")
    place = table.lineup.index(seat)
    return [Played(place, table.match.resign(place))]


def carry_on(table: Table, asker: Asker) -> list[Change]:
    """What the referee does so that nobody who has gone holds up the game."""
    facts = table.match.carry_on(asker.room(table)) if table.match and table.playing else []
    return [Played(None, facts)] if facts else []


def next_bot_turn(table: Table) -> BotTurn | None:
    """The prompt that a bot answers soonest, after a pause that lets people follow."""
    soonest = None
    for place, prompt in enumerate(table.prompts):
        if prompt.actions and (level := table.seats[place].bot):
            pause = round(table.game.pause(prompt.actions) * _PAUSE_MS[table.settings.pace])
            turn = BotTurn(prompt.since + pause, place, prompt.number, level)
            soonest = turn if soonest is None else min(soonest, turn)
    return soonest


def bot_acts(table: Table, turn: BotTurn, action: Action, asker: Asker) -> list[Change]:
    """A bot's action, unless a person took the seat while it was thinking."""
    if turn.seat >= len(table.seats) or not table.seats[turn.seat].bot:
        raise StaleError("A person has the seat.")
    return _answer(table, turn.prompt, action, asker)
