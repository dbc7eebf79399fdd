"""Running a game that goes in steps: closing each, pausing, and the host's own actions (P1, P2)."""

from collections.abc import Collection, Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from clew.errors import IllegalError
from clew.game import FinishedDraft, Game, View
from clew.table import requests
from clew.table.entries import Change, Paused, Played, Player, StepCut
from clew.table.handlers.bot_turns import next_bot_turn
from clew.table.handlers.play import StaleError
from clew.table.requester import Requester
from clew.table.state import Table

#: Phones fall asleep in a pause. After one, a step waits this long for those who are away.
_MS_TO_COME_BACK = 6_000


def step_due(table: Table, away: Collection[Player] = ()) -> int | None:
    """When the step closes: as its clock runs out, or as it began if all who are here have acted."""
    clock = table.step_clock
    if clock is None or clock.paused_by:
        return None
    runs_out, anyone_awaited = clock.began + clock.length, False
    if not clock.step.clocks:
        return runs_out
    for seat, prompt in zip(table.seats, table.prompts, strict=False):
        if prompt.actions:
            if seat.bot or seat.player not in away:
                return runs_out
            anyone_awaited = True
    if anyone_awaited and clock.changed_at is not None:
        return min(runs_out, clock.changed_at + _MS_TO_COME_BACK)
    return clock.began


def pause_if_deserted(table: Table, requester: Requester) -> list[Change]:
    """Pauses a game while none of its people is here, and goes on when one is. Bots alone need the host."""
    clock = table.step_clock
    if clock is None:
        return []
    players = [seat.player for seat in table.lineup if seat.player]
    people = set(table.without_programs(players) or players or filter(None, [table.host]))
    if clock.paused_by is None and people <= requester.away:
        return [Paused("absence")]
    return [Paused(None)] if clock.paused_by == "absence" and people & requester.here else []


def close_step(
    table: Table, number: int, drafts: Sequence[FinishedDraft], requester: Requester
) -> list[Change]:
    """Closes a step if it is due, with the finished drafts of those who were still at theirs."""
    clock, due = table.step_clock, step_due(table, requester.away)
    if not (clock and table.match) or clock.step.number != number or due is None or due > requester.now:
        return []
    if clock.step.drafts and not set(awaited_places(table)) <= {action.seat for action, _ in drafts}:
        return []  # Someone took their answer back meanwhile, so the drafts must be finished again.
    newcomers = len(table.seats) - len(table.prompts)
    left = clock.game_time_left(table.settings.minutes)
    time_is_up = left is not None and left <= clock.elapsed(requester.now)
    context = replace(
        requester.referee_context(table), newcomers=newcomers, finished_drafts=drafts, time_is_up=time_is_up
    )
    return [Played(None, table.match.close_step(context))]


def awaited_places(table: Table) -> list[int]:
    """The places that have still to act."""
    return [place for place, prompt in enumerate(table.prompts) if prompt.actions]


def finish_drafts(game: Game, drafts: Sequence[tuple[View, Any]]) -> list[FinishedDraft]:
    """Finishes each view's draft. It is slow, and runs in a worker."""
    finished = (game.finish_draft(view, draft, Random()) for view, draft in drafts)
    return [each for each in finished if each]


def direct(table: Table, request: requests.Direct, requester: Requester) -> list[Change]:
    """The host pauses or ends a step, or does something that the game lets a host do."""
    requester.require_host(table)
    clock, verb = table.step_clock, request.verb
    if clock is None or table.match is None:
        raise IllegalError("table.no-step")
    if request.step not in (None, clock.step.number):
        raise StaleError("table.moved-on")
    if verb == "pause":
        return [] if clock.paused_by == "host" else [Paused("host")]
    if verb == "resume":
        return [Paused(None)] if clock.paused_by == "host" else []
    if verb == "end-step":
        if 2 * clock.elapsed(requester.now) < clock.length:
            raise IllegalError("table.too-soon-to-end")
        return [StepCut()]
    facts = table.match.decide_for_host(verb, request.value)
    return [Played(None, facts)] if facts else []


def next_due(table: Table, away: Collection[Player] = ()) -> int | None:
    """When the table next has something to do by itself: a bot's turn, a clock, or the close of a step."""
    turn, step = next_bot_turn(table), step_due(table, away)
    if turn is None or step is None:
        return turn.due if turn else step
    return min(turn.due, step)
