"""What each seat is asked to choose, and by when."""

from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from clew.game import Action, Match

if TYPE_CHECKING:
    from clew.table.state.table import Table


class Prompt(Struct, frozen=True):
    """What a seat is asked to choose. Its number changes only when the seat acts or its choice does."""

    number: int
    since: int
    actions: tuple[Action, ...]
    optional: tuple[Action, ...] = ()
    deadline: int | None = None  #: When the clock runs out on the turn that this choice is part of.
    waiting_from: int = 0  #: The entry since which the game has waited for the seat without a break.

    def time_left(self, now: int) -> int | None:
        """The milliseconds on the clock, if there is one."""
        return None if self.deadline is None else max(0, self.deadline - now)


def step_prompt(table: "Table", match: Match, place: int, at: int) -> Prompt:
    """A seat's new prompt in a game that goes in steps. It has no deadline, since the step has the clock."""
    return Prompt(table.length, at, match.actions(place), match.optional_actions(place))


def prompts_in_turns(table: "Table", match: Match, at: int, acted: int | None) -> list[Prompt]:
    """Each seat's prompt once a game that goes in turns has moved on to `match`."""
    prompts = []
    for place, prompt in enumerate(table.prompts):
        actions, optional = match.actions(place), match.optional_actions(place)
        if place == acted or actions != prompt.actions or optional != prompt.optional:
            deadline = _deadline(table, prompt, actions, at)
            waiting_from = prompt.waiting_from if prompt.actions else table.length
            prompt = Prompt(table.length, at, actions, optional, deadline, waiting_from)
        elif prompt.deadline and acted is not None and table.seats[acted].player == table.seats[place].player:
            # People at one device can only take turns at it, so this one's time has not begun.
            prompt = replace(prompt, deadline=_deadline(table, prompt, actions, at))
        prompts.append(prompt)
    return prompts


def _deadline(table: "Table", before: Prompt, actions: tuple[Action, ...], at: int) -> int | None:
    clock = table.settings.clock
    if clock is None or not actions:
        return None
    clocks = table.game.clocks_for(actions)
    return before.deadline if clocks is None and before.actions else at + 1000 * clock * (clocks or 1)
