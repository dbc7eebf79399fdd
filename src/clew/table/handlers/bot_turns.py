"""The turns that bots play: in their own seats, standing in for a person, or when a clock runs out."""

from collections.abc import Mapping
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from clew.game import Action, Fact, Game, Level, Match, PlayedBy, RefereeContext, View
from clew.table.entries import Change, Pace, Played
from clew.table.handlers.play import StaleError, match_at_prompt
from clew.table.requester import Requester
from clew.table.state import Table

#: The bot that finishes a turn when its clock has run out.
STAND_IN: Level = "medium"

_PAUSE_MS: Mapping[Pace, int] = {"slow": 1800, "normal": 1000, "fast": 350, "instant": 0}


class BotTurn(NamedTuple):
    """A prompt that a bot will answer, and when."""

    due: int
    place: int
    prompt: int
    level: Level | None  #: None when it is a person's clock that runs out.


class BotChoice(NamedTuple):
    """A bot's action, and any details that the story should add about where it came from."""

    action: Action
    details: dict[str, Any] | None = None


def next_bot_turn(table: Table) -> BotTurn | None:
    """The prompt that a bot answers soonest: in its own seat, or in one whose clock has run out by then."""
    soonest = None
    if table.step_clock and table.step_clock.paused_by:
        return None
    for place, prompt in enumerate(table.prompts):
        level = table.seats[place].bot
        if prompt.actions and (level or prompt.deadline is not None):
            due = prompt.since + round(table.game.bot_pause(prompt.actions) * _PAUSE_MS[table.settings.pace])
            turn = BotTurn(due if level else max(due, prompt.deadline or 0), place, prompt.number, level)
            if soonest is None or turn.due < soonest.due or _has_the_device(table, turn, soonest):
                soonest = turn
    return soonest


def _has_the_device(table: Table, turn: BotTurn, other: BotTurn) -> bool:
    """Whether two clocks run out together at one device, which is showing this turn's seat."""
    together = turn.due == other.due and turn.level is None and other.level is None
    if not together or table.seats[turn.place].player != table.seats[other.place].player:
        return False
    return table.match is not None and table.match.view([other.place, turn.place]).seat == turn.place


def played_by(table: Table, turn: BotTurn) -> PlayedBy | None:
    """Who plays this turn in a person's name. None in a bot's own seat."""
    seat = table.seats[turn.place]
    return "clock" if turn.level is None else "stand-in" if seat.player or seat.left else None


def bot_choice(
    game: Game, level: Level, view: View, for_a_person: bool = False, draft: Any = None
) -> BotChoice:
    """What a bot does with its view. In a person's place it first tries to finish what they had begun."""
    rng = Random()
    finished = game.finish_draft(view, draft, rng) if for_a_person else None
    return BotChoice(*finished) if finished else BotChoice(game.bot(level, rng).choose(view))


def bot_acts(table: Table, turn: BotTurn, choice: BotChoice, requester: Requester) -> list[Change]:
    """A bot's action, unless the seat moved on or a person took it while the bot was thinking."""
    match = match_at_prompt(table, turn.place, turn.prompt)
    context = requester.referee_context(table)
    if turn.level and not table.seats[turn.place].bot:
        raise StaleError("seat.person-is-back")
    if table.step_clock and table.step_clock.paused_by:
        raise StaleError("table.paused")
    if turn.level is None:
        if facts := _skip_if_helper(match, turn.place, len(table.prompts), context):
            return [Played(None, facts, "clock")]
        context = replace(context, bots={**context.bots, turn.place: STAND_IN})
    return [Played(turn.place, match.decide(choice.action, context), played_by(table, turn), choice.details)]


def _skip_if_helper(match: Match, place: int, players: int, context: RefereeContext) -> list[Fact]:
    """If the seat only helps with another turn, as a reader does, the facts that go on without any helper."""
    needed = match.skip_absent(replace(context, unwilling=context.unwilling | {place}))
    return needed and match.skip_absent(replace(context, unwilling=frozenset(range(players))))
