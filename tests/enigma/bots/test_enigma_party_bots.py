"""What the bots of a party of Enigma choose."""

from random import Random

import pytest

from clew.enigma.bots.party import Greedy, Master, Racer
from clew.enigma.game import EnigmaParty
from clew.enigma.party.facts import Guessed
from clew.game import LEVELS, Action
from clew.party import Entered
from tests.enigma.party.drawn_party import Party, party

EVERY_BOT = pytest.mark.parametrize("bot", [Greedy, Racer, Master])
STAIRS = """
       7
    G  o
       |
    F  o
       |
    E  o
       |
    D  o
       |
    C  o
       |
    B  o
"""
FIRST_STEP = """
       7
    B  o
       |
    A  o
"""
DEAD_END = """
       7
    E  0
       |
    D  o
"""


def choice(bot, logged, **settings):
    return bot(Random(0), **settings).choose(logged.view(0))


def swapping(position):
    """Only seat 0 was right."""
    return Party(position).note(Guessed(0, "", 1, True)).close().close()


def moving(position, roll):
    return Party(position).close().note("0 wrong", "1 wrong", f"0 roll {roll}", "1 roll 1", Entered("move"))


def test_each_level_has_a_bot_of_its_own():
    assert [type(EnigmaParty().bot(level, Random(0))) for level in LEVELS] == [Greedy, Racer, Master]


@EVERY_BOT
def test_it_picks_the_board_that_leads_on(bot):
    assert choice(bot, swapping(party(DEAD_END, FIRST_STEP, STAIRS))) == Action(0, "swap", 2)


@EVERY_BOT
def test_it_stays_rather_than_lose_ground(bot):
    assert choice(bot, moving(party(DEAD_END, FIRST_STEP, STAIRS), 1)) == Action(0, "stay")


@EVERY_BOT
def test_it_goes_out_when_it_can(bot):
    position = party(STAIRS.replace("E  o", "E  0"), FIRST_STEP)
    assert choice(bot, moving(position, 3)) == Action(0, "move", "out")


@EVERY_BOT
def test_it_leaves_the_clue_when_its_own_board_leads_on(bot):
    assert choice(bot, Party(party(STAIRS.replace("E  o", "E  0"), FIRST_STEP))).verb == "guess"


def test_greedy_takes_the_clue_in_a_dead_end_and_then_guesses():
    logged = Party(party(DEAD_END, FIRST_STEP, STAIRS))
    assert [choice(Greedy, logged).verb, choice(Greedy, logged.act(0, "clue")).verb] == ["clue", "guess"]


@pytest.mark.parametrize("bot", [Racer, Master])
@pytest.mark.parametrize(("solve", "verb"), [(0.1, "clue"), (0.8, "guess")])
def test_a_planner_in_a_dead_end_takes_the_clue_only_if_it_is_poor_at_riddles(bot, solve, verb):
    assert choice(bot, Party(party(DEAD_END, FIRST_STEP, STAIRS)), solve=solve).verb == verb


def test_only_the_master_swaps_for_a_board_that_is_no_better_in_order_to_rob_the_leader():
    logged = swapping(party(STAIRS.replace("B  o", "B  0"), STAIRS.replace("F  o", "F  1"), FIRST_STEP))
    assert (choice(Racer, logged), choice(Master, logged)) == (Action(0, "keep"), Action(0, "swap", 1))


def test_in_the_last_round_only_the_master_takes_the_higher_row_over_the_better_way():
    fork = """
           6   7
        D  o
           |
        C  0---o
    """
    logged = moving(party(fork, FIRST_STEP, STAIRS, rounds=1), 1)
    assert (choice(Racer, logged).value, choice(Master, logged).value) == ("C7", "D6")
