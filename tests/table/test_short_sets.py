"""Tables whose host has brought fewer than six boards."""

import msgspec
import pytest

from clew.enigma.boards.board import BoardSet, can_be_won
from clew.enigma.boards.sets import shipped_set
from clew.errors import IllegalError
from clew.table.requests import Configure, Pick, Start
from tests.enigma.sample_sets import rungs
from tests.table.sitting import Sitting

SOUND = shipped_set(7).boards
HOPELESS = rungs(2), rungs(3), rungs(4)
#: Only rungs that are joined to this board lead anywhere.
LADDER = SOUND[0]


def brings(sitting, boards, **options):
    own = msgspec.to_builtins(BoardSet(rows=7, boards=boards))
    sitting.ask("Jo", Configure, options={"rows": 7, "boards": own, **options})
    return sitting


def picks(sitting, name, board):
    seat = next(seat.id for seat in sitting.table.seats if seat.name == name)
    sitting.ask(name, Pick, seat_id=seat, picks={"board": board})


def dealt(sitting):
    sitting.ask("Jo", Start)
    return sitting.view("Jo").play.boards


@pytest.mark.parametrize(("players", "needed"), [(2, 3), (3, 3), (4, 4), (5, 5), (7, 4), (8, 4), (10, 5)])
def test_a_set_needs_only_the_boards_that_are_in_play(players, needed):
    sitting = brings(Sitting("enigma", "Jo", bots=players - 1), SOUND[:needed])
    assert set(dealt(sitting)) == set(SOUND[:needed])


def test_a_lobby_says_when_the_set_is_too_short_and_whom_it_suits():
    sitting = brings(Sitting("enigma", "Jo", bots=4), SOUND[:4])
    assert sitting.view("Jo").lobby.obstacle == (
        "5 players need 5 boards, and this set has 4 (E5, E6). It suits 2, 3, 4, 7 or 8 players."
    )
    with pytest.raises(IllegalError, match="need 5 boards"):
        dealt(sitting)


def test_a_party_needs_all_six():
    sitting = brings(Sitting("enigma", "Jo", bots=3), SOUND[:5], mode="party")
    assert "all six boards, not 5" in sitting.view("Jo").lobby.obstacle


@pytest.mark.parametrize("seed", range(16))
def test_boards_that_cannot_be_won_are_never_dealt_together(seed):
    assert can_be_won(dealt(brings(Sitting("enigma", "Jo", bots=1, seed=seed), (*HOPELESS, LADDER))), 7)


def test_picks_that_cannot_be_won_hold_up_the_start():
    sitting = brings(Sitting("enigma", "Jo", "Kit", "Lu"), (*HOPELESS, LADDER))
    for board, name in enumerate(["Jo", "Kit", "Lu"]):
        picks(sitting, name, board)
    with pytest.raises(IllegalError, match="pick another"):
        dealt(sitting)
    picks(sitting, "Lu", 3)
    assert dealt(sitting) == (*HOPELESS[:2], LADDER)


def test_a_short_set_that_cannot_be_won_at_all_is_refused():
    with pytest.raises(IllegalError, match="cannot be won"):
        brings(Sitting("enigma", "Jo"), HOPELESS)


def test_a_pick_from_a_larger_set_is_dropped_and_cannot_be_made_again():
    sitting = Sitting("enigma", "Jo", bots=1)
    picks(sitting, "Jo", 5)
    assert brings(sitting, SOUND[:3]).view("Jo").lobby.preview["picked"] == [None, None]
    with pytest.raises(IllegalError, match="not in this table"):
        picks(sitting, "Jo", 3)
    assert len(dealt(sitting)) == 3
