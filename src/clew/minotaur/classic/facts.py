"""What a log keeps of a game of Minotaur, beside its events. These are stored, so their tags are fixed."""

from typing import TypeAlias

from msgspec import Struct


class Designed(Struct, frozen=True, tag_field="fact", tag="designed"):
    """A seat handed in the maze that the other will explore."""

    seat: int
    drawing: str


class Concealed(Struct, frozen=True, tag_field="fact", tag="concealed"):
    """A seat went to a new player, who is not shown its maze, since they could be that maze's explorer."""

    seat: int


class TookBack(Struct, frozen=True, tag_field="fact", tag="took-back"):
    """A seat took back the maze that it had handed in."""

    seat: int


Fact: TypeAlias = str | Designed | Concealed | TookBack
