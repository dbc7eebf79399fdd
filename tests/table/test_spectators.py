"""Spectators share what they are sent, and nobody whom the table knows is taken for one."""

import msgspec
import pytest

from clew.table.requests import Claim, Leave, Remove
from clew.table.views.snapshot import Snapshot
from clew.table.views.updates import ALL_PATCHES, GAME_PATCHES, WHOLE_VIEWS, update
from tests.table.party_sitting import PartySitting
from tests.table.sitting import Sitting


@pytest.mark.parametrize("takes", [WHOLE_VIEWS, GAME_PATCHES, ALL_PATCHES])
@pytest.mark.parametrize("game", ["enigma", "minotaur"])
@pytest.mark.parametrize("kind", [Sitting, PartySitting])
def test_a_move_is_encoded_once_for_the_tv_and_all_spectators(kind, game, takes):
    sitting = kind(game, "Jo", "Kit").start(**{"dealt": True} if game == "minotaur" else {})
    old = Snapshot(sitting.table, version=0)
    sitting.wait(sitting.step.time_left) if kind is PartySitting else sitting.act("Jo")
    new = Snapshot(sitting.table, version=1)
    on_tv = update(old, new, None, takes)
    assert update(old, new, "Ann", takes) is update(old, new, "Bo", takes) is on_tv
    assert update(old, new, "Jo", takes) != on_tv


def test_someone_with_no_seat_still_sees_what_is_their_own():
    sitting = Sitting("enigma", "Opener", "Removed", "Kit", "Max")
    sitting.ask("Opener", Remove, seat_id=sitting.seat("Removed"))
    sitting.ask("Opener", Leave).ask("Applicant", Claim, seat_id=sitting.seat("Max"))
    snapshot = Snapshot(sitting.table)
    on_tv = update(None, snapshot, None, WHOLE_VIEWS)
    assert msgspec.json.encode(snapshot.view("Stranger")) == on_tv
    for person in "Opener", "Removed", "Applicant":
        assert (
            on_tv != update(None, snapshot, person, WHOLE_VIEWS) == msgspec.json.encode(snapshot.view(person))
        )
