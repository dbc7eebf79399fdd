"""Patches: what a move changed in a view, for a screen that has the view from before it."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import Any

from msgspec import Struct

from clew.game import Match, Story
from clew.table.state import Table

_NUMBER = attrgetter("number")


class Patch(Struct, frozen=True, omit_defaults=True, tag_field="type", tag="patch"):
    """What to lay over the last view. The items of a list are named by their index."""

    length: int
    prompts: list[int]
    play: Mapping[str, Any]
    seats: dict[int, dict[str, Any]] = {}
    story: Story = ()  #: The new lines, which go after the others.


class Advance(Struct, frozen=True):
    """A game has moved on, and nothing else at its table has changed. This much is alike on every screen."""

    before: Match
    match: Match
    length: int
    prompts: list[int]
    seats: dict[int, dict[str, Any]]
    story: Story

    def patch(self, places: Sequence[int]) -> Patch | None:
        """The patch for a screen with these places in the game. None if it needs the whole view."""
        play = self.match.changes_since(self.before, places)
        return None if play is None else Patch(self.length, self.prompts, play, self.seats, self.story)


def advance(before: Table, table: Table, now: int) -> Advance | None:
    """What changed between two states of a table, or None if screens need a whole view."""
    was, match = before.match, table.match
    if was is None or match is None or match.outcome or table.began != before.began:
        return None
    if table.seats is not before.seats or table.settings is not before.settings or table.host != before.host:
        return None
    if table.access is not before.access or table.scores is not before.scores:
        return None
    numbers, seats = [], {}
    for place, prompt in enumerate(table.prompts):
        numbers.append(prompt.number)
        last = before.prompts[place]
        if prompt.deadline or last.deadline or (not prompt.actions) != (not last.actions):
            time_left = None if table.seats[place].bot else prompt.time_left(now)
            seats[place] = {"awaited": bool(prompt.actions), "time_left": time_left}
    return Advance(was, match, table.length, numbers, seats, new_lines(was.story, match.story))


def new_lines(before: Story, story: Story) -> Story:
    """The lines of a story that an earlier one lacked."""
    return story[bisect_right(story, before[-1].number, key=_NUMBER) :] if before else story
