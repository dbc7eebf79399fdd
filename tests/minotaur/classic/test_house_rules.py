"""The house rules that change exploring. Those that change a design are tested with M4 and M5."""

import pytest

from clew.errors import IllegalError, MalformedError
from clew.games import GAMES
from clew.minotaur.explorer_map import map_of
from tests.minotaur.drawn import FORK, after, alone, knocked_back, race, tally, walk
from tests.playing import play

#: RefereeContext to pace north and south for ever. The treasure is one step east.
PACING = """
    +---+---+
    |   |   |
    +   +---+
    | S   F |
    +---+---+
"""


def test_the_defaults_are_the_rules_as_written():
    assert GAMES["minotaur"].options({})["house_rules"] == {
        "free_design": False,
        "most_minotaurs": 4,
        "treasure_shown": False,
        "minotaurs_stay": False,
        "knockback_limit": 10,
        "turn_limit": None,
        "survivor_must_finish": False,
        "pencil": False,
        "glint": False,
    }


@pytest.mark.parametrize(
    ("rules", "error"),
    [
        ({"most_minotaurs": 5}, IllegalError),
        ({"most_minotaurs": -1}, IllegalError),
        ({"knockback_limit": 0}, IllegalError),
        ({"turn_limit": 0}, IllegalError),
        ({"turn_limit": "ten"}, MalformedError),
        ({"flying": True}, MalformedError),
    ],
)
def test_a_house_rule_that_makes_no_sense_is_refused(rules, error):
    with pytest.raises(error):
        GAMES["minotaur"].options({"house_rules": rules})


def test_treasure_shown_gives_away_the_finish_and_nothing_else():
    known = map_of(after(alone(FORK, treasure_shown=True)))
    assert (known.finish, known.seen, known.minotaurs) == ("A2", {"A1": "NE"}, ())


def test_minotaurs_stay_stops_you_every_time_you_step_in():
    again = after(alone(FORK, minotaurs_stay=True), "0 roll 3, 0 step N, 0 fight 1, 0 step S, 0 step N")
    assert again.stage == "fight"


def test_minotaurs_stay_starts_no_fight_when_you_are_knocked_back_onto_one():
    drawing = """
        +---+---+---+---+---+---+
        | S   M           M   F |
        +---+---+---+---+---+---+
    """
    events = "0 roll 4, 0 step E, 0 fight 1, 0 step E, 0 step E, 0 step E, 0 fight 3"
    run = after(alone(drawing, minotaurs_stay=True), events)
    assert (run.square, run.stage) == ("A2", "roll")


@pytest.mark.parametrize("limit", [1, 3, 12])
def test_knockback_limit_changes_the_ten_of_m12(limit):
    almost = play(alone(FORK, knockback_limit=limit), *[knocked_back(0)] * (limit - 1))
    assert almost.outcome is None
    assert play(almost, knocked_back(0)).outcome.winners == ()


def test_turn_limit_knocks_out_a_run_when_its_last_turn_ends():
    last_turn = play(race(PACING, turn_limit=2), walk(0, "NS"), walk(1, "NS"), "0 roll 2, 0 step N")
    assert last_turn.outcome is None
    assert play(last_turn, "0 step S").outcome.winners == (1,)


def test_turn_limit_lets_you_finish_on_the_last_turn():
    assert play(alone(PACING, turn_limit=2), walk(0, "N"), walk(0, "SE")).outcome.winners == (0,)


@pytest.mark.parametrize("face", [1, 2])
def test_turn_limit_waits_for_a_fight_on_the_last_step(face):
    fighting = play(alone(FORK, turn_limit=1), walk(0, "N"))
    assert fighting.outcome is None
    assert play(fighting, f"0 fight {face}").outcome.winners == ()


def test_turn_limit_in_a_tally_ends_only_that_run():
    assert play(tally(PACING, turn_limit=1), walk(0, "N"), walk(1, "E")).outcome.winners == (1,)


@pytest.fixture
def survivor():
    """A race in which seat 0 has been knocked out."""
    return play(race(FORK, knockback_limit=1, survivor_must_finish=True), knocked_back(0))


def test_survivor_must_finish_takes_every_turn_until_the_treasure(survivor):
    assert survivor.outcome is None
    assert play(survivor, walk(1, "N"), "1 fight 1", walk(1, "S"), walk(1, "E")).outcome.winners == (1,)


def test_survivor_must_finish_or_it_is_a_draw(survivor):
    assert play(survivor, knocked_back(1)).outcome.winners == ()


def test_survivor_must_finish_so_a_survivor_who_resigns_makes_it_a_draw(survivor):
    assert play(survivor, "1 resign").outcome.winners == ()


def test_survivor_must_finish_after_the_other_runs_out_of_turns_too():
    waiting = play(race(PACING, turn_limit=1, survivor_must_finish=True), walk(0, "N"))
    assert play(waiting, walk(1, "N")).outcome.winners == ()
    assert play(waiting, walk(1, "E")).outcome.winners == (1,)


def test_survivor_must_finish_does_not_apply_when_the_other_resigns():
    assert play(race(FORK, survivor_must_finish=True), "0 resign").outcome.winners == (1,)
