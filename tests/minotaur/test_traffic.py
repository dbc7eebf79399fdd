"""Runs laid over each other, and the wrong turns that they show."""

from clew.game import Event
from clew.minotaur.analysis.traffic import Halt, Lair, WrongTurn, traffic_in
from clew.minotaur.formats.read_text import read_drawing
from clew.minotaur.house_rules import HouseRules

#: Row A is the shortest route. A2 has a dead end to its north, and A3 a long way round the minotaur.
MAZE = read_drawing("""
+---+---+---+---+---+
|                   |
+   +   +   +   +   +
|                   |
+   +---+---+---+---+
|   |   |           |
+   +   +---+---+---+
|   |   |           |
+---+   +   +---+   +
| S           M   F |
+---+---+---+---+---+
""")


def events(moves):
    """A letter is a turn of one step, and a digit is a fight's die."""
    turns = ([("fight", int(move))] if move.isdigit() else [("roll", 1), ("step", move)] for move in moves)
    return [Event(0, *event) for turn in turns for event in turn]


def traffic(*runs, **rules):
    return traffic_in(MAZE, HouseRules(**rules), map(events, runs))


def test_the_shortest_route_has_no_wrong_turn():
    found = traffic("EEE1E")
    assert (found.runners, found.finishers, found.wrong_turns, found.halts) == (1, 1, [], [])
    assert [(each.runners, each.shortest) for each in found.passages] == [(1, True)] * 4


def test_a_dead_end_costs_the_steps_in_and_out_and_counts_each_runner_once():
    found = traffic("ENNSSNSEE1E", "ENSEE1E", "EEE1E")
    assert found.wrong_turns == [WrongTurn("A2", "N", dead_end=True, runners=2, steps_lost=8)]
    assert {each.squares: each.runners for each in found.passages if not each.shortest} == {
        ("A2", "B2"): 2,
        ("B2", "C2"): 1,
    }


def test_a_long_way_round_costs_only_its_extra_steps():
    assert traffic("EENEES").wrong_turns == [WrongTurn("A3", "N", dead_end=False, runners=1, steps_lost=2)]


def test_a_knock_back_is_the_minotaurs_doing_and_no_wrong_turn():
    found = traffic("EEE2EE1E", "EEE2EE2", knockback_limit=2)
    assert found.lairs == [Lair("A4", runners=2, knockbacks=3, knockouts=1)]
    assert (found.wrong_turns, found.halts) == ([], [])


def test_unfinished_runs_show_where_they_stopped():
    assert traffic("", "ENN", "ENN").halts == [Halt("C2", 2), Halt("A1", 1)]
