"""Short text messages at a table: who may send one, how often, and what screens see. None is logged."""

import math
from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct

from clew.errors import IllegalError
from clew.table.creatures import Creature
from clew.table.entries import Player, Seat
from clew.table.requests import Say
from clew.table.state import Table
from clew.text import one_line

LONGEST_TEXT = 120
LINES_KEPT = 30
#: In any span this long, a player may send so many, and the whole table as many as are kept.
_MS_OF_A_SPAN = 20_000
_MOST_IN_A_SPAN = 5


class Line(Struct, frozen=True):
    """A message as it is stored."""

    number: int
    at: int  #: On the club's clock.
    player: Player
    request: str
    text: str
    name: str | None  #: As it was then. None for a host with no seat.


Lines: TypeAlias = tuple[Line, ...]


class ChatLine(Struct, frozen=True):
    """A message as everyone sees it."""

    number: int
    text: str
    name: str | None  #: None for a host with no seat.
    seat: int | None  #: The id of its sender's seat, while they have one.
    creature: Creature | None


class ChatView(Struct, frozen=True, tag_field="type", tag="chat"):
    """A table's recent messages, oldest first."""

    lines: list[ChatLine]


def with_line(lines: Lines, table: Table, player: Player, say: Say, now: int, number: int) -> Lines:
    """The recent lines with one more, unless it is there already. Raises `IllegalError` to refuse it."""
    if any((line.player, line.request) == (player, say.id) for line in lines):
        return lines
    if not table.has_chat:
        raise IllegalError("chat.off")
    seat = _seat_of(table, player)
    if seat is None and player != table.host:
        raise IllegalError("chat.not-seated")
    text = one_line(say.text[: 10 * LONGEST_TEXT])
    if len(text) > LONGEST_TEXT or len(say.text) > 10 * LONGEST_TEXT:
        raise IllegalError("chat.too-long", most=LONGEST_TEXT)
    if not text:
        raise IllegalError("chat.blank")
    own = [line for line in lines if line.player == player]
    if wait := max(_ms_to_wait(own, _MOST_IN_A_SPAN, now), _ms_to_wait(lines, LINES_KEPT, now)):
        raise IllegalError("chat.too-fast", seconds=math.ceil(wait / 1000))
    return (*lines, Line(number, now, player, say.id, text, seat.name if seat else None))[-LINES_KEPT:]


def chat_view(lines: Lines, table: Table) -> ChatView:
    """What screens see: nothing while messages are off, and nothing from someone whom the host removed."""
    sent = [(line, table.merged.get(line.player, line.player)) for line in lines if table.has_chat]
    return ChatView([_shown(line, _seat_of(table, by)) for line, by in sent if not table.access.bars(by)])


def _shown(line: Line, seat: Seat | None) -> ChatLine:
    if seat is None:
        return ChatLine(line.number, line.text, line.name, None, None)
    return ChatLine(line.number, line.text, seat.name, seat.id, seat.creature)


def _seat_of(table: Table, player: Player) -> Seat | None:
    return next((seat for seat in table.seats if seat.player == player), None)


def _ms_to_wait(lines: Sequence[Line], most: int, now: int) -> int:
    return max(0, lines[-most].at + _MS_OF_A_SPAN - now) if len(lines) >= most else 0
