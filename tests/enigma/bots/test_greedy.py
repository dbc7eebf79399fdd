"""The greedy bot."""

from random import Random

import pytest
from msgspec.structs import replace

from clew.enigma.bots.greedy import Greedy
from clew.enigma.classic.referee import Match
from clew.enigma.game import Enigma
from clew.game import Action
from clew.lab.simulation import simulate
from tests.enigma.drawn import position
from tests.playing import LoggedMatch, play

#: Three boards that join up near the top door. From K7 the first leads away, and the last leads furthest.
AWAY = """
       7   8
    M  o
       |
    L  o
    K  0---o
"""
NEARER = """
       7
    L  o
       |
    K  o
"""
THROUGH = """
       7
    M  o
       |
    L  o
       |
    K  o
       |
    J  o
"""


def choice(at, seed=0):
    action = Greedy(Random(seed)).choose(Match(position=at).view([at.turn]))
    return action.verb if action.value is None else f"{action.verb} {action.value}"


def test_it_rolls_when_its_track_gains_ground():
    assert choice(position(NEARER.replace("K  o", "K  0"), THROUGH)) == "roll"


def test_it_asks_when_its_track_leads_away_and_takes_the_board_that_gains_most():
    at = position(AWAY, NEARER, THROUGH)
    assert choice(at) == "ask"
    assert choice(play(at, "0 ask, 0 right")) == "swap 2"


@pytest.mark.parametrize(("roll", "move"), [(1, "move L7"), (2, "move M7"), (3, "move out")])
def test_it_moves_toward_its_door(roll, move):
    assert choice(play(position(THROUGH.replace("K  o", "K  0")), f"0 roll {roll}")) == move


def test_it_backs_out_of_a_dead_end_just_below_the_door():
    pocket = """
           7   8
        M  o
        L  0
           |
        K  o
    """
    way_round = """
           7   8
        M  o---o
               |
        L      o
               |
        K  o---o
    """
    assert choice(position(pocket, way_round)) == "roll"


def test_from_the_far_end_it_heads_for_the_bottom_door():
    drawing = """
           7
        C  o
           |
        B  1
           |
        A  o
    """
    at = position(drawing, players=8, first=1)
    assert choice(play(at, "1 roll 2")) == "move out"


def test_partners_face_to_face_on_the_only_way_make_room():
    bridge = """
           7
        E  1
           |
        D  0
    """
    banks = """
           7
        G  o
           |
        F  o
           |
        E  o
        D  o
           |
        C  o
           |
        B  o
           |
        A  o
    """
    at = position(bridge, banks, players=8, rows=7)
    assert choice(at) == "ask"
    assert "swap 1" in {choice(play(at, "0 ask, 0 right"), seed) for seed in range(20)}


def test_it_gives_up_a_riddle_that_it_is_handed():
    logged = LoggedMatch(Match(position=position())).act(0, "ask")
    assert Greedy(Random(0)).choose(logged.view(0)) == Action(0, "give-up")


def test_it_still_chooses_on_boards_that_cannot_be_won():
    solved = replace(position(), stage="swap")
    assert choice(solved) in {"keep", "swap 1", "swap 2"}


@pytest.mark.parametrize(("players", "rows"), [(2, 19), (3, 13), (7, 9), (12, 7)])
def test_it_finishes_its_games(players, rows):
    results = list(simulate(Enigma(), ["greedy"] * players, 15, seed=1, options={"rows": rows}))
    assert all(result.winners and result.turns < 4 * rows for result in results)


def test_it_clearly_beats_random():
    results = simulate(Enigma(), ["greedy", "random"], 40, seed=1)
    assert sum(result.winners == (0,) for result in results) >= 36
