"""The referee of Minotaur: handing in mazes, the die, resigning and the story."""

from random import Random

import msgspec
import pytest

from clew.errors import IllegalError, MalformedError
from clew.games import GAMES
from clew.minotaur.bots.rating import guards
from tests.minotaur.drawn import LEGAL, exploring, maze, table, walk

PLAN = msgspec.to_builtins(maze(LEGAL).plan)
TAME = LEGAL.replace("M", " ")


def told(logged, *scripts):
    """The kinds of line that some events add to the story."""
    so_far = len(logged.view().story)
    logged.note(*", ".join(scripts).split(", "))
    return [line.kind for line in logged.view().story[so_far:]]


@pytest.mark.parametrize("quicker", [0, 1])
def test_both_draw_at_once_and_play_waits_for_the_slower(quicker):
    logged = table(first=1).act(quicker, "design", PLAN)
    assert (logged.verbs(quicker), logged.verbs(1 - quicker)) == (set(), {"design"})
    logged.act(1 - quicker, "design", PLAN)
    assert (logged.verbs(0), logged.verbs(1)) == (set(), {"roll"})


def test_each_explores_the_maze_that_the_other_drew():
    runs = table().act(0, "design", PLAN).act(1, "design", maze(TAME).plan).match.position.runs
    assert [run.maze.plan for run in runs] == [maze(TAME).plan, maze(LEGAL).plan]


def test_a_maze_that_was_handed_in_cannot_be_changed():
    with pytest.raises(IllegalError):
        table().act(0, "design", PLAN).act(0, "design", PLAN)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"width": 6}, "M1"),
        ({"height": 10**9}, "M1"),
        ({"start": None}, "M2"),
        ({"minotaurs": ["A1"]}, "M5"),
        ({"minotaurs": ["D1", "E2"]}, "M6"),
        ({"finish": "F1"}, "not a square of this sheet"),
        ({"walls": [["A1", "B2"]]}, "No wall can stand"),
    ],
)
def test_a_maze_that_breaks_a_rule_is_handed_back(change, cause):
    with pytest.raises(IllegalError, match=cause):
        table().act(0, "design", PLAN | change)


@pytest.mark.parametrize("plan", [None, "a maze", {}, PLAN | {"walls": ["A1"]}])
def test_what_is_not_a_plan_cannot_be_read(plan):
    with pytest.raises(MalformedError):
        table().act(0, "design", plan)


def test_a_maze_is_held_to_the_tables_house_rules():
    with pytest.raises(IllegalError, match="M5"):
        table(most_minotaurs=1).act(0, "design", PLAN)


def test_m15_a_lone_player_is_dealt_a_maze_of_the_tables_size():
    game = GAMES["minotaur"]
    options = game.options({"mode": "tally", "width": 6, "height": 5})
    match = game.match(game.deal(options, [{}], 0, Random(0)))
    (run,) = match.position.runs
    assert (run.maze.width, run.maze.height, match.actions(0)[0].verb) == (6, 5, "roll")
    assert match.view([0]).keys == (None,)


def test_m7_nobody_sees_a_dealt_maze_since_nobody_drew_it():
    game = GAMES["minotaur"]
    match = game.match(game.deal(game.options({"dealt": True}), [{}, {}], 0, Random(0)))
    assert [match.view(seats).keys for seats in ([0], [1], [0, 1], [])] == [(None, None)] * 4


@pytest.mark.parametrize(("chosen", "count"), [({"dealt": True}, 0), ({"level": "medium"}, 2)])
def test_a_table_is_dealt_easy_mazes_unless_it_names_a_level(chosen, count):
    game = GAMES["minotaur"]
    match = game.match(game.deal(game.options(chosen), [{}, {}], 0, Random(0)))
    assert [len(guards(dealt)) for dealt in match.mazes] == [count, count]


@pytest.mark.parametrize(("verb", "so_far"), [("roll", []), ("fight", ["0 roll 2", "0 step N", "0 step N"])])
def test_the_referee_rolls_a_four_sided_die_and_nobody_names_their_own_roll(verb, so_far):
    faces = {exploring(seed=seed).note(*so_far).act(0, verb).events[-1] for seed in range(25)}
    assert faces == {f"0 {verb} {face}" for face in (1, 2, 3, 4)}
    with pytest.raises(IllegalError):
        exploring().note(*so_far).act(0, verb, 1)


def test_m8_the_steps_on_offer_are_the_open_sides():
    assert [action.value for action in exploring().act(0, "roll").view(0).actions] == ["N", "E"]


def test_the_story_tells_walks_fights_and_how_a_run_ended():
    logged = exploring(mode="tally")
    assert told(logged, walk(0, "E")) == ["walked"]
    assert told(logged, walk(0, "NE"), "0 fight 2") == ["met", "knocked-back"]
    assert told(logged, "0 roll 4, 0 step N, 0 step E, 0 fight 1, 0 step N") == ["met", "got-by", "finished"]


@pytest.mark.parametrize("mode", ["race", "tally"])
@pytest.mark.parametrize("resigner", [0, 1])
def test_b1_resigning_while_mazes_are_being_drawn_loses(mode, resigner):
    logged = table(mode).act(0, "design", PLAN)
    logged.note(*logged.match.resign(resigner))
    assert (logged.match.outcome.winners, logged.verbs(1)) == ((1 - resigner,), set())


def test_b1_a_player_whose_run_has_ended_may_resign_once():
    finished = exploring(TAME, mode="tally").note(*walk(0, "NNEE").split(", "))
    finished.note(*finished.match.resign(0))
    with pytest.raises(IllegalError, match="already resigned"):
        finished.match.resign(0)


def test_nobody_waits_for_a_player_who_is_away():
    assert exploring().skip_absent(away=[1]).facts == exploring().facts
