"""The events with which a step of a party of Enigma closes: secret choices, timeouts, lots and rolls."""

from collections.abc import Iterable, Mapping
from random import Random

from clew.enigma.boards.movement import OUT
from clew.enigma.party.rules import Position
from clew.game import Event
from clew.grid import locate


def chosen_or_default(position: Position, choices: Mapping[int, str]) -> list[str]:
    """Each waiting seat's choice. Whoever made none keeps their board, or moves as high as they can (P9)."""
    return [choices.get(seat) or str(_default(position, seat)) for seat in sorted(position.waiting)]


def with_chance(position: Position, events: Iterable[str], dice: Random) -> tuple[list[str], Position]:
    """These events, then every robbery and roll that follows from them, and the position after all."""
    played = list(events)
    for event in played:
        position = position.apply(Event.parse(event))
    while position.stage in ("rob", "move") and not position.outcome:
        unrolled = sorted(position.waiting - position.rolls.keys())
        if not unrolled:
            break
        drawn = dice.choice(position.legal_for(unrolled[0]))
        played.append(str(drawn))
        position = position.apply(drawn)
    return played, position


def _default(position: Position, seat: int) -> Event:
    if position.stage == "swap":
        return Event(seat, "keep")

    def row(event: Event) -> int:
        square = str(event.value or position.pieces[seat].square)
        return position.began.rows if square == OUT else locate(square)[0]

    return max(position.legal_for(seat), key=row)
