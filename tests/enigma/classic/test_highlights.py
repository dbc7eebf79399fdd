"""The awards and the ways that the end of a game shows are true."""

from itertools import accumulate, pairwise

import pytest

from clew.enigma.boards.distances import steps_to
from clew.enigma.boards.movement import Leg, stretch_of
from clew.enigma.classic.rules import Position
from clew.game import Award, Event
from clew.games import GAMES
from clew.lab.simulation import simulate
from tests.enigma.drawn import ladder


def highlights_after(text, players=2):
    events = [Event.parse(each) for each in text.split(", ") if each]
    positions = list(accumulate(events, Position.apply, initial=Position.start(ladder(players))))
    return GAMES["enigma"].highlights(positions, events)


def test_a_game_in_which_nothing_happened_has_no_awards_and_no_ways():
    found = highlights_after("")
    assert (found.awards, found.details) == ((), None)


def test_a_robbery_counts_for_the_robber_and_the_robbed():
    assert highlights_after("0 ask, 0 right, 0 swap 1").awards == (
        Award("riddler", 0, 1),
        Award("robbed", 1, 1),
        Award("robber", 0, 1),
    )


def test_taking_the_spare_robs_nobody():
    assert highlights_after("0 ask, 0 right, 0 swap 2").awards == (Award("riddler", 0, 1),)


def test_a_tie_earns_nothing():
    assert highlights_after("0 ask, 0 clue, 0 right, 0 swap 1, 1 ask, 1 right, 1 swap 1").awards == ()


@pytest.mark.parametrize(
    ("moves", "awards"),
    [
        ({6: "D7", 5: "A7", 4: "D7"}, (Award("lucky", 0, 5),)),
        ({6: "D7", 5: "A7"}, ()),
        ({1: "B7", 2: "D7", 3: "A7"}, ()),
    ],
    ids=["high", "too few", "low"],
)
def test_the_luckiest_dice_are_above_average_over_a_few_rolls(moves, awards):
    turns = (f"0 roll {roll}, 0 move {square}, 1 ask, 1 wrong" for roll, square in moves.items())
    assert highlights_after(", ".join(turns)).awards == awards


def test_the_way_taken_keeps_its_detours_and_the_shortest_has_none():
    ways = highlights_after(
        "0 roll 2, 0 move C7, 1 ask, 1 wrong, 0 roll 1, 0 move B7, 1 ask, 1 wrong, 0 roll 6, 0 move D7, "
        "1 ask, 1 wrong, 0 ask, 0 right, 0 swap 1, 0 roll 4, 0 move out"
    ).details
    out = Leg(1, ("D7", "E7", "F7", "G7"))
    assert ways.seat == 0
    assert ways.taken == (Leg(0, ("A7", "B7", "C7", "B7", "C7", "D7")), out)
    assert ways.shortest == (Leg(0, ("A7", "B7", "C7", "D7")), out)


@pytest.mark.parametrize("players", [2, 5, 12])
def test_both_ways_run_along_tracks_from_the_start_to_the_door(players):
    for played in simulate(GAMES["enigma"], ["greedy"] * players, 4, seed=1):
        positions = list(played.record.positions())
        ways = GAMES["enigma"].highlights(positions, list(map(Event.parse, played.record.events))).details
        start, goal = positions[0].squares[ways.seat], positions[0].goals[ways.seat]
        boards = positions[0].began.boards
        for legs in ways.taken, ways.shortest:
            assert [start, *(leg.squares[-1] for leg in legs)] == [*(leg.squares[0] for leg in legs), goal]
            for leg in legs:
                for step in pairwise(leg.squares):
                    assert stretch_of(boards[leg.board].track_at[step[0]], *step) == step
        assert sum(len(leg.squares) - 1 for leg in ways.shortest) == steps_to(goal, frozenset(boards))[start]
