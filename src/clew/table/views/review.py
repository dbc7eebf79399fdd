"""Turns a record into the views that a review steps through."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct

from clew.errors import IllegalError, MalformedError
from clew.game import Action, Event, Game, Position, View
from clew.games import read_record
from clew.i18n import Message
from clew.table.creatures import CREATURES, Creature, free_creature
from clew.table.names import LONGEST_NAME
from clew.text import one_line

MOST_EVENTS = 20_000
MOST_PARTY_EVENTS = 60_000


class Review(Struct, frozen=True):
    """A game's first view, and how each step changed it."""

    game: str
    party: bool
    names: list[str]  #: Empty for a seat that the record does not name.
    creatures: list[Creature]  #: All differ, whatever the record says.
    stopped: bool  #: Whether the host ended the game early. A record may also just stop short.
    events: list[Action]  #: What happened in each step. In a party that is a stage of a round, or a turn.
    first: View
    changes: list[Any]
    rolls: list[list[int]]  #: By seat, as the fights are.
    fights: list[list[int]]
    commentary: Any
    no_commentary: str | None  #: Why there is none, for a game that usually has one.
    no_commentary_message: Message | None


def review(data: bytes) -> bytes:
    """The review of a record file, as JSON."""
    record = read_record(data)
    most = MOST_PARTY_EVENTS if record.is_party else MOST_EVENTS
    if len(record.events) > most:
        raise MalformedError("review.too-long", most=most, events=len(record.events))
    # A party's positions are too many to keep, so it is played twice: to check it, and for its steps.
    kept = [] if record.is_party else list(record.positions())
    game, end = record.rules, kept[-1] if kept else record.replay()
    events, players = [Event.parse(text) for text in record.events], len(end.turns)
    commentary, why_none = commentary_on(game, kept, events) if kept else (None, None)
    steps = game.review_steps(iter(kept or record.positions()), events)
    first = before = next(steps).view
    actions, changes = [], []
    for action, view in steps:
        assert action is not None
        actions.append(action)
        changes.append(difference(before, view))
        before = view
    return msgspec.json.encode(
        Review(
            game=game.name,
            party=record.is_party,
            names=_names(record.names, players),
            creatures=_creatures(record.creatures, players),
            stopped=record.stopped is True and not end.outcome,
            events=actions,
            first=first,
            changes=changes,
            rolls=faces_by_seat(events, "roll", players),
            fights=faces_by_seat(events, "fight", players),
            commentary=commentary,
            no_commentary=str(why_none) if why_none else None,
            no_commentary_message=why_none,
        )
    )


def commentary_on(
    game: Game, positions: Sequence[Position], events: Sequence[Event]
) -> tuple[Any, Message | None]:
    """A game's commentary, or else None and the reason why there is none."""
    try:
        return game.commentary(positions, events), None
    except IllegalError as error:
        return None, error.message


def difference(before: Any, after: Any) -> Any:
    """The parts of a view that differ, by field, key or index. Keys are only ever added.

    >>> difference({"thread": ("A1", "A2"), "turns": 1}, {"thread": ("A1",), "turns": 1})
    {'thread': {'length': 1}}
    """
    old, new = _parts(before), _parts(after)
    if old is None or new is None:
        return after
    return {
        key: difference(old.get(key), part)
        for key, part in new.items()
        if key not in old or (part is not old[key] and part != old[key])
    }


def _parts(value: object) -> dict[Any, Any] | None:
    if isinstance(value, Struct):
        return msgspec.structs.asdict(value)
    if isinstance(value, tuple):
        return {**dict(enumerate(value)), "length": len(value)}
    return value if isinstance(value, dict) else None


def faces_by_seat(events: Sequence[Event], verb: str, players: int) -> list[list[int]]:
    """The faces that each seat threw in the events with this verb."""
    faces: list[list[int]] = [[] for _ in range(players)]
    for event in events:
        if event.verb == verb:
            faces[event.seat].append(int(event.value or 0))
    return faces


def _names(given: object, players: int) -> list[str]:
    return [one_line(name[:LONGEST_NAME]) for name in _texts_by_seat(given, players)]


def _creatures(given: object, players: int) -> list[Creature]:
    taken: list[Creature] = []
    for wanted in _texts_by_seat(given, players):
        taken.append(free_creature(taken, next((each for each in CREATURES if each == wanted), None)))
    return taken


def _texts_by_seat(given: object, players: int) -> list[str]:
    """A text for each seat, which is empty where the record has none."""
    values = [*(given if isinstance(given, list) else ()), *[""] * players][:players]
    return [value if isinstance(value, str) else "" for value in values]
