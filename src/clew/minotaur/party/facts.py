"""What a log keeps of a party of Minotaur, beside its events. These are stored, so their tags are fixed."""

from typing import Literal, TypeAlias

from msgspec import Struct

from clew.party import Entered

#: Where a seat's maze came from: handed in, its draft when time ran out, that draft fixed, or Clew.
Source: TypeAlias = Literal["handed-in", "draft", "fixed", "clew"]


class _Fact(Struct, frozen=True, tag_field="fact", omit_defaults=True):
    pass


class Designed(_Fact, frozen=True, tag="designed"):
    """A seat's maze is in."""

    seat: int
    drawing: str
    source: Source = "handed-in"


class TookBack(_Fact, frozen=True, tag="took-back"):
    """A seat took back the maze that it had handed in."""

    seat: int


class Concealed(_Fact, frozen=True, tag="concealed"):
    """A seat went to a new player, who is not shown its maze, since they could be running it too."""

    seat: int


class DrewLots(_Fact, frozen=True, tag="drew-lots"):
    """The seats whose mazes will be run, in the order of their heats."""

    designers: tuple[int, ...]


Fact: TypeAlias = str | Entered | Designed | TookBack | Concealed | DrewLots
