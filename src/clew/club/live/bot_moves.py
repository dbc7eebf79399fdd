"""Having a worker choose a bot's move, or finish the drafts of people who ran out of time."""

from clew.club.live.drafts import saved_drafts
from clew.club.workers import Workers
from clew.game import FinishedDraft
from clew.store import Store
from clew.table.handlers.bot_turns import STAND_IN, BotChoice, BotTurn, bot_choice, played_by
from clew.table.handlers.steps import awaited_places, finish_drafts
from clew.table.state import Table

#: Tables with nobody there count as one owner, so together they get the share of one table with a person.
_UNATTENDED = "unattended"


async def choose_move(
    workers: Workers, store: Store, table: Table, turn: BotTurn, anyone_here: bool
) -> BotChoice:
    """The move for a bot's turn. `anyone_here` says whether a person at the table is waiting for it."""
    assert table.match is not None
    for_a_person = played_by(table, turn) is not None
    draft = (await saved_drafts(store, table, [turn.place]))[turn.place] if for_a_person else None
    view = table.match.view([turn.place])
    level = turn.level or STAND_IN
    owner = table.code if anyone_here else _UNATTENDED
    quick = anyone_here and not table.game.bot_is_slow(table.options, level)
    return await workers.run(
        bot_choice, table.game, level, view, for_a_person, draft, owner=owner, quick=quick
    )


async def finished_drafts(workers: Workers, store: Store, table: Table) -> list[FinishedDraft]:
    """What to hand in for each seat that has not acted, if the step that is closing takes drafts."""
    if not (table.match and table.step_clock and table.step_clock.step.drafts):
        return []
    if not (places := awaited_places(table)):
        return []
    saved = await saved_drafts(store, table, places)
    drafts = [(table.match.view([place]), saved[place]) for place in places]
    return await workers.run(finish_drafts, table.game, drafts, owner=table.code, quick=True)
