"""What each screen sees of a party of Minotaur (P12 and P14)."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from clew.minotaur.party.progress import Runner, Turn
from tests.minotaur.drawn import LEGAL, maze, walk
from tests.minotaur.party.parties import bots_move, dealt, drawing, running

#: `LEGAL` but for its two top rows, and a treasure that is as far from the start.
OTHER = """
    +---+---+---+---+---+
    | F                 |
    +   +   +---+---+   +
    |   |               |
    +   +---+   +---+---+
    | M         |       |
    +   +---+   +---+   +
    |   |     M         |
    +   +   +   +---+   +
    | S     |           |
    +---+---+---+---+---+
"""
SPECTATOR = ()


def sent(party, *screens):
    return [msgspec.json.encode(party.view(*seats)) for seats in screens]


def test_nobody_elses_view_changes_with_the_maze_that_is_handed_in_or_taken_back():
    one, other = drawing(3).hand_in(0), drawing(3).hand_in(0, drawing=OTHER)
    assert sent(one, [1], SPECTATOR) == sent(other, [1], SPECTATOR)
    assert sent(one, [0]) != sent(other, [0])
    assert sent(one.act(0, "take-back"), [1], SPECTATOR) == sent(other.act(0, "take-back"), [1], SPECTATOR)


def test_a_runners_view_does_not_change_with_the_part_of_the_maze_that_they_have_not_seen():
    one, other = (running(3, drawn).events_of(walk(1, "EN")) for drawn in (LEGAL, OTHER))
    assert sent(one, [1], [2], SPECTATOR) == sent(other, [1], [2], SPECTATOR)
    assert sent(one.close(), SPECTATOR) != sent(other.close(), SPECTATOR)


def test_no_view_changes_with_a_maze_whose_heat_is_still_to_come():
    one, other = (drawing(3).hand_in(0, 1).hand_in(2, drawing=drawn) for drawn in (LEGAL, OTHER))
    lots, ready = one.match.close_step(one.context)
    for party in (one, other):
        party.note(replace(lots, designers=(0, 1, 2)), ready)
    for _ in range(8):  # Up to the third heat's replay.
        assert sent(one, [0], [1], SPECTATOR) == sent(other, [0], [1], SPECTATOR)
        one.close(), other.close()
    assert one.view().maze != other.view().maze


def test_p14_only_the_designers_view_changes_with_another_runners_path_or_roll():
    one, other = (running(3, glint=True).events_of(walk(1, steps)) for steps in ("N", "ENS"))
    assert sent(one, [2], SPECTATOR) == sent(other, [2], SPECTATOR)
    assert sent(one, [0]) != sent(other, [0])


@pytest.mark.parametrize("chosen", [{}, {"dealt": True}])
def test_p14_in_a_whole_party_a_move_changes_only_its_runners_tally_for_the_others(chosen):
    party = dealt(4, heats=1, **chosen)
    before = [party.view(seat) for seat in range(4)]
    for mover in bots_move(party, Random(2)):
        after = [party.view(seat) for seat in range(4)]
        for seat in set(range(4)) - {mover, *party.match.onlookers()}:
            old, new = before[seat], after[seat]
            if old.stage == new.stage:
                assert replace(new, runners=old.runners, story=old.story, drawing=old.drawing) == old
        before = after


def test_p14_others_see_turns_knock_backs_and_who_has_finished():
    party = running(4).events_of(walk(1, "NN"), "1 fight 2", walk(2, "EN"), "2 roll 1")
    party.events_of(walk(1, "N"), walk(1, "N"), "1 fight 1", walk(1, "EE"))
    view = party.view(3)
    assert view.runners == (None, Runner("finished", 4, 1), Runner("running", 2, 0), Runner("running", 0, 0))
    assert ([known is not None for known in view.maps], view.maze) == ([False, False, False, True], None)
    assert (party.view(1).maze, party.view(1).maps[2], party.view().maps) == (None, None, (None,) * 4)


def test_p12_the_designer_sees_the_whole_maze_and_every_runner():
    view = running(3).events_of(walk(1, "EN"), walk(2, "NS")).view(0)
    assert view.maze == maze(LEGAL).plan
    assert [known and known.thread for known in view.maps] == [None, ("A1", "A2", "B2"), ("A1",)]


def test_p12_in_a_later_heat_only_that_heats_designer_sees_its_maze_and_runners():
    party = running(3).close().close().close()
    assert [party.view(seat).maze is not None for seat in range(3)] == [False, True, False]
    assert [sum(known is not None for known in party.view(seat).maps) for seat in range(3)] == [1, 2, 1]


def test_a_designers_seat_that_changes_hands_shows_neither_the_maze_nor_the_runners():
    party = running(3)
    view = party.note(*party.match.seat_changed_hands(0)).view(0)
    assert view == replace(party.view(), seat=0)


def test_a_seat_that_changes_hands_cannot_take_back_the_maze_in_order_to_see_it():
    party = drawing(3).hand_in(0)
    party.note(*party.match.seat_changed_hands(0))
    assert (party.match.optional_actions(0), party.view(0).own_maze) == ((), None)


def test_p14_then_every_screen_shows_the_maze_and_all_the_threads_turn_by_turn():
    party = running(3).events_of(walk(1, "NN"), "1 fight 2", walk(1, "NN"), "1 fight 1", walk(1, "EE"))
    party.events_of(walk(2, "EN")).close()
    for view in (party.view(), party.view(0), party.view(2)):
        assert (view.maze, view.replay.points, view.points) == (maze(LEGAL).plan, (75, 100, 0), (75, 100, 0))
        assert view.replay.turns == (
            (),
            (Turn(("B1", "C1"), (2,), "A1"), Turn(("B1", "C1"), (1,), "C1"), Turn(("C2", "C3"), (), "C3")),
            (Turn(("A2", "B2"), (), "B2"),),
        )
    assert (party.close().view().maze, party.view().replay) == (None, None)


def test_a_heat_that_the_host_stops_is_uncovered_and_scores_nothing():
    party = running(3).events_of(walk(1, "NN"), "1 fight 1", walk(1, "EE"))
    view = party.match.stop().view([])
    assert (view.maze, view.replay.points, view.points) == (maze(LEGAL).plan, (0, 0, 0), (0, 0, 0))
