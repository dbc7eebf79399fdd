"""The names on seats: visible, short and distinct."""

import unicodedata
from collections.abc import Iterable
from itertools import count

from clew.errors import IllegalError
from clew.text import one_line

LONGEST_NAME = 20
BOT_NAMES = (
    "Ariadne",
    "Daedalus",
    "Icarus",
    "Minos",
    "Phaedra",
    "Talos",
    "Circe",
    "Hermes",
    "Nestor",
    "Echo",
)


def seat_name(wanted: str, taken: Iterable[str]) -> str:
    """A name as it will be shown, with a number after it if it could be mistaken for one that is taken."""
    name = one_line(wanted[: 10 * LONGEST_NAME])
    if not _skeleton(name):
        raise IllegalError("name.blank")
    if len(name) > LONGEST_NAME:
        raise IllegalError("name.too-long", most=LONGEST_NAME)
    used = {_skeleton(other) for other in taken}
    numbered = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(candidate for candidate in numbered if _skeleton(candidate) not in used)


def bot_name(taken: Iterable[str]) -> str:
    """A name from the myths that nobody at the table has."""
    names = list(taken)
    return seat_name(next((name for name in BOT_NAMES if name not in names), "Bot"), names)


def _skeleton(name: str) -> str:
    """The letters, digits and symbols of a name, whatever their case or width."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(c for c in folded if unicodedata.category(c)[0] in "LNPS")
