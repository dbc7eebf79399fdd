"""What is shown of a game once it is over."""

from typing import Any, NamedTuple

from msgspec import Struct

from clew.game.view import Action, View


class Award(Struct, frozen=True):
    """Something true and worth a laugh about how a seat played, such as being robbed most."""

    kind: str
    seat: int
    count: float  #: The figure that earned it.


class Highlights(Struct, frozen=True):
    """What the end of a game shows beside its result."""

    awards: tuple[Award, ...] = ()
    details: Any = None  #: The game's own, such as the ways that were taken.


class ReviewStep(NamedTuple):
    """One step of a review: what happened, and how things then stood. Nothing happens in the first."""

    action: Action | None
    view: View
