"""What to send a screen to bring it from one snapshot of its table to a later one."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Struct

from clew.table.entries import Player
from clew.table.views.differences import NeedsWholeViewError, SharedChanges, fields_changed
from clew.table.views.patches import advance, new_lines
from clew.table.views.screen import TableView
from clew.table.views.snapshot import Snapshot

#: What a screen takes: only whole views, patches of a game's own keys, or patches of any part of a view.
WHOLE_VIEWS, GAME_PATCHES, ALL_PATCHES = range(3)

_GAME_KEYS = frozenset({"type", "length", "prompts", "play", "seats", "story", "step"})
_encode = msgspec.json.Encoder().encode


class _Patch(Struct, frozen=True):
    """A patch as JSON, and the least that a screen must take to be sent it. None if it would show nothing."""

    encoded: bytes | None
    needs: int = WHOLE_VIEWS


_WHOLE = _Patch(b"", ALL_PATCHES + 1)


def update(old: Snapshot | None, new: Snapshot, player: Player | None, takes: int) -> bytes | None:
    """A patch or a whole view. None if nothing has changed but other players' secrets.

    Spectators who take the same are given the very same bytes.
    """
    places = new.places_of(player)
    if not places and new.is_stranger(player) and (old is None or old.is_stranger(player)):
        return new.since(old, takes, lambda: _update(old, new, None, places, takes))
    return _update(old, new, player, places, takes)


def _update(
    old: Snapshot | None, new: Snapshot, player: Player | None, places: Sequence[int], takes: int
) -> bytes | None:
    if old is not None and (takes or new.table.step_clock):
        if move := _move_patch(old, new, places):
            return move
        if takes >= (patch := _view_patch(old, new, player)).needs:
            return patch.encoded
    return _encode(new.view(player))


def _move_patch(old: Snapshot, new: Snapshot, places: Sequence[int]) -> bytes | None:
    """The short way for a move in a game of turns, which builds no view."""
    if new.table.step_clock or old.away != new.away or old.reactions != new.reactions:
        return None
    moved = new.since(old, "advance", lambda: advance(old.table, new.table, new.now))
    patch = moved.patch(places) if moved else None
    return _encode(patch) if patch else None


def _view_patch(old: Snapshot, new: Snapshot, player: Player | None) -> _Patch:
    """The difference of two views. Most screens see a change as a spectator does, and share that patch."""
    concerned = new.since(old, "concerned", lambda: new.concerned_since(old))
    if player is None or (concerned is not None and player not in concerned):
        return new.since(old, "public", lambda: _difference(old.view(None), new.view(None), new.changes))
    return _difference(old.view(player), new.view(player), new.changes)


def _difference(old: TableView, new: TableView, changes: SharedChanges) -> _Patch:
    if (old.began, old.game, type(old.play)) != (new.began, new.game, type(new.play)):
        return _WHOLE
    try:
        return _patch_between(old, new, changes)
    except NeedsWholeViewError:
        return _WHOLE


def _patch_between(old: TableView, new: TableView, changes: SharedChanges) -> _Patch:
    ends = bool(old.play and new.play and old.play.outcome != new.play.outcome)
    if ends or len(new.seats) < len(old.seats):
        raise NeedsWholeViewError
    patch: dict[str, Any] = fields_changed(old, msgspec.structs.replace(new, play=old.play, seats=old.seats))
    if seats := changes.of_items(old.seats, new.seats):
        patch["seats"] = seats
    if old.play and new.play:
        if play := changes.of_fields(old.play, new.play, but="story"):
            patch["play"] = play
        if story := new_lines(old.play.story, new.play.story):
            patch["story"] = story
    if new.step and patch.keys() <= {"length", "step"} and patch.get("step", {}).keys() <= {"time_left"}:
        return _Patch(None)
    if new.play:
        patch = {"prompts": {}, "play": {}} | patch
    plain = new.play and patch.keys() <= _GAME_KEYS and len(new.seats) == len(old.seats)
    return _Patch(
        _encode({"type": "patch", "length": new.length} | patch), GAME_PATCHES if plain else ALL_PATCHES
    )
