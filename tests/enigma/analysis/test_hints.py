"""Hints."""

import pickle
from itertools import pairwise

import msgspec
import pytest
from msgspec.structs import replace

from clew.enigma.analysis.hints import hint
from clew.enigma.boards.movement import Leg
from clew.enigma.classic.referee import Match
from clew.enigma.classic.rules import Position
from clew.enigma.game import Enigma
from clew.errors import IllegalError
from clew.game import Action
from clew.lab.simulation import simulate
from tests.enigma.drawn import ladder, position
from tests.playing import LoggedMatch, play

START = Position.start(ladder())


def hint_at(at, **skill):
    return hint(Match(position=at).view([at.turn]), **skill)


def test_the_route_goes_up_the_ladder_leg_by_leg():
    found = hint_at(Position.start(ladder(players=3)))
    assert (found.action, found.measure, found.solve) == (Action(0, "roll"), "turns", 0.6)
    assert found.route == (Leg(0, ("A7", "B7", "C7", "D7")), Leg(1, ("D7", "E7", "F7", "G7")))


def test_a_way_out_is_a_sure_win():
    found = hint_at(play(replace(START, squares=("F7", "A7"), holds=(1, 0)), "0 roll 2"))
    assert (found.action, found.measure) == (Action(0, "move", "out"), "chance")
    assert {option.action.value: option.value for option in found.options}["out"] == 1
    assert found.route == (Leg(1, ("F7", "G7")),)


def test_turns_left_count_the_present_one():
    at = replace(Position.start(ladder(players=3)), squares=("G7", "A7", "A7"))
    assert [option.value for option in hint_at(at).options] == [1, 1.4]


@pytest.mark.parametrize("players", [2, 4, 8])
def test_every_hint_is_the_best_on_offer_and_its_route_leads_out(players):
    [game] = simulate(Enigma(), ["random"] * (players - 1) + ["greedy"], 1, seed=2, options={"rows": 7})
    for at in game.record.positions():
        for stage in {at, replace(at, clued=at.stage == "swap")}:
            if not at.outcome and at.stage != "riddle":
                _assert_sound(stage)


def _assert_sound(at):
    view, seat = Match(position=at).view([at.turn]), at.turn
    found = hint(view)
    values = {option.action: option.value for option in found.options}
    assert tuple(values) == view.actions
    assert values[found.action] == (max if found.measure == "chance" else min)(values.values())

    first, verb, value = found.route[0], found.action.verb, found.action.value
    assert (first.squares[0], found.route[-1].squares[-1]) == (at.squares[seat], at.goals[seat])
    assert all(one.squares[-1] == other.squares[0] for one, other in pairwise(found.route))
    for leg in found.route:
        track = at.began.boards[leg.board].track_at[leg.squares[0]]
        assert all(abs(track.index(one) - track.index(other)) == 1 for one, other in pairwise(leg.squares))
    if verb != "ask":
        assert first.board == (value if verb == "swap" else at.holds[seat])
    if verb == "move":
        assert (at.goals[seat] if value == "out" else value) in first.squares


def test_one_who_needs_clues_is_still_shown_a_way_out():
    assert hint_at(START, solve=0, with_clue=0.5).route[-1].squares[-1] == "G7"


def test_a_hint_travels_between_processes_and_as_json():
    found = hint_at(START)
    assert pickle.loads(pickle.dumps(found)) == found
    assert set(msgspec.to_builtins(found)) == {"action", "measure", "options", "route", "solve", "with_clue"}


def test_there_is_none_out_of_turn_or_for_a_riddle():
    for view in Match(position=START).view([1]), LoggedMatch(Match(position=START)).act(0, "ask").view(0):
        with pytest.raises(IllegalError, match="only when it is your turn"):
            hint(view)


def test_there_is_none_on_boards_that_cannot_be_won():
    with pytest.raises(IllegalError, match="Nobody can win on these boards"):
        hint_at(position())
