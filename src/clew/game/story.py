"""The story of a match: its latest lines, which everyone may know."""

from typing import Any, Literal, TypeAlias

from msgspec import Struct

#: Who made a move in a person's name.
PlayedBy: TypeAlias = Literal["clock", "stand-in"]


class StoryLine(Struct, frozen=True, omit_defaults=True, gc=False):
    """One line of the story that everyone may know. Its number lets a screen tell it exactly once."""

    number: int
    seat: int
    kind: str
    details: dict[str, Any] = {}
    played_by: PlayedBy | None = None


Story: TypeAlias = tuple[StoryLine, ...]
_STORY_LENGTH = 16


def add_line(
    story: Story, seat: int, kind: str, details: dict[str, Any] | None = None, /, **named: Any
) -> Story:
    """The story with one more line, whose details come whole or by name. Only its latest lines are kept."""
    latest = story[1 - _STORY_LENGTH :]
    latest += (StoryLine(story[-1].number + 1 if story else 0, seat, kind, details or named),)
    return latest
