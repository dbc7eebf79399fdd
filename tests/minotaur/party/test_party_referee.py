"""The referee of a party of Minotaur: drawing, lots, steps and refusals (P3, P11 to P13)."""

from collections import Counter
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from clew.errors import ClewError, IllegalError
from clew.game import Action, Event
from clew.minotaur.bots.rating import guards
from clew.minotaur.mazes.design_rules import problems
from clew.minotaur.mazes.maze import Maze
from clew.minotaur.mazes.plan import Plan
from tests.minotaur.drawn import LEGAL, maze, walk
from tests.minotaur.party.parties import GAME, bots_move, dealt, drawing, running
from tests.playing import play

#: It has only one route, against M3.
SNAKE = """
    +---+---+---+---+---+
    |                 F |
    +   +---+---+---+---+
    |                   |
    +---+---+---+---+   +
    |                   |
    +   +---+---+---+---+
    |                   |
    +---+---+---+---+   +
    | S                 |
    +---+---+---+---+---+
"""


def refusal(party, seat, verb, value=None):
    with pytest.raises(ClewError) as refused:
        party.act(seat, verb, value)
    return str(refused.value)


def test_p11_everyone_draws_at_once_in_one_step():
    party = drawing(3)
    step = party.match.step
    assert [party.verbs(seat) for seat in range(3)] == [{"design"}] * 3
    party.hand_in(1)
    assert (party.view().drawing, party.verbs(1), party.match.step) == ((True, False, True), set(), step)


def test_p11_the_usual_sheet_is_seven_by_seven_with_two_minotaurs_and_the_glint():
    view = dealt(3).view()
    assert (view.width, view.height, view.rules.most_minotaurs, view.rules.glint) == (7, 7, 2, True)


def test_p11_at_the_clock_a_legal_draft_is_used_as_it_is():
    view = drawing(2).close(drafts={0: msgspec.to_builtins(maze(LEGAL).plan)}).view(0)
    assert (view.own_maze, view.own_source) == (maze(LEGAL).plan, "draft")


def test_p11_at_the_clock_an_illegal_draft_is_fixed():
    drawn = maze(SNAKE).plan
    view = drawing(2).close(drafts={0: drawn}).view(0)
    assert (view.own_source, problems(Maze.from_plan(view.own_maze))) == ("fixed", [])
    assert set(view.own_maze.walls) < set(drawn.walls)


@pytest.mark.parametrize("drafts", [{0: Plan(5, 5)}, {}, None], ids=["blank", "unsaved", "never arrives"])
def test_p11_a_blank_or_missing_sheet_gets_an_easy_maze_of_clews(drafts):
    view = drawing(2, most_minotaurs=2).hand_in(1).close(drafts=drafts).view(0)
    given = Maze.from_plan(view.own_maze)
    assert (view.stage, view.own_source, problems(given, view.rules), guards(given)) == (
        "ready",
        "clew",
        [],
        [],
    )


def test_p11_a_draft_does_not_replace_a_maze_that_was_handed_in_meanwhile():
    party = drawing(2).hand_in(1)
    late = GAME.finish_draft(party.view(0), None, Random(0))
    party.hand_in(0)
    party.note(*party.match.close_step(replace(party.context, finished_drafts=[late])))
    assert (party.view(0).own_maze, party.view(0).own_source) == (maze(LEGAL).plan, "handed-in")


def test_p11_an_illegal_maze_can_be_saved_but_not_handed_in():
    party = drawing(2)
    party.match.check_draft(Action(0, "design", maze(SNAKE).plan))
    assert "M3" in refusal(party, 0, "design", maze(SNAKE).plan)


@pytest.mark.parametrize(
    "action", [Action(0, "design", Plan(6, 5)), Action(0, "design", 7), Action(0, "roll")]
)
def test_p11_only_a_sheet_of_the_tables_size_can_be_saved(action):
    with pytest.raises(ClewError):
        drawing(2).match.check_draft(action)


def test_p11_a_maze_can_be_taken_back_and_is_used_at_the_clock_unless_redrawn():
    party = drawing(3).hand_in(0)
    assert party.view(0).take_back == Action(0, "take-back")
    view = party.act(0, "take-back").view(0)
    assert (view.taken_back, view.own_maze, view.drawing[0]) == (maze(LEGAL).plan, None, True)
    view = party.close(drafts={}).view(0)
    assert (view.own_maze, view.own_source, view.take_back) == (maze(LEGAL).plan, "draft", None)


@pytest.mark.parametrize(
    ("players", "asked", "heats"),
    [(2, None, 2), (2, 1, 2), (6, None, 6), (7, None, 5), (40, None, 5), (9, 8, 8), (4, 9, 4), (4, 2, 2)],
)
def test_p12_up_to_six_mazes_are_all_run_and_of_more_five_unless_the_host_asks(players, asked, heats):
    designers = drawing(players, asked).hand_in(*range(players)).close().view().designers
    assert len(set(designers)) == len(designers) == heats


def test_p12_the_lots_favour_no_seat():
    party = drawing(10).hand_in(*range(10))
    drawn = Counter(seat for _ in range(400) for seat in party.match.close_step(party.context)[0].designers)
    assert all(160 < drawn[seat] < 240 for seat in range(10))


def test_p12_a_blank_sheet_never_takes_the_heat_of_a_maze_that_someone_drew():
    designers = drawing(12).hand_in(2, 5, 7).close(drafts={9: maze(SNAKE).plan}).view().designers
    assert (set(designers[:4]), len(designers)) == ({2, 5, 7, 9}, 5)


def test_p12_a_designer_whose_maze_is_not_run_still_has_it_to_make_a_challenge_of():
    party = drawing(7).hand_in(*range(7)).close()
    left_out = set(range(7)) - set(party.view().designers)
    assert [party.view(seat).own_maze for seat in left_out] == [maze(LEGAL).plan] * 2


@pytest.mark.parametrize(("chosen", "heats"), [({"dealt": True}, 3), ({"level": "easy", "heats": 4}, 4)])
def test_p12_the_host_may_skip_the_drawing_for_heats_in_clews_mazes(chosen, heats):
    view = dealt(4, **chosen).view()
    assert (view.stage, view.dealt, view.designers) == ("ready", True, (None,) * heats)


@pytest.mark.parametrize(("size", "limit"), [(5, 20), (7, 20), (9, 33), (14, 80)])
def test_p12_the_turn_limit_is_20_and_grows_with_the_sheet(size, limit):
    assert dealt(3, width=size, height=size).view().rules.turn_limit == limit


def test_p12_the_host_may_set_the_turn_limit():
    assert dealt(3, house_rules={"turn_limit": 8}).view().rules.turn_limit == 8


def test_the_clocks_grow_with_the_sheet():
    usual, large = dealt(2), dealt(2, width=14, height=14)
    assert large.match.step.clocks == 2 * usual.match.step.clocks
    assert large.close().close().match.step.clocks == 4 * usual.close().close().match.step.clocks


def test_each_heat_is_announced_run_and_replayed_in_steps_with_numbers_of_their_own():
    party, steps = drawing(2), []
    while step := party.match.step:
        steps.append((step.number, party.view().stage, bool(step.clocks)))
        party.close()
    stages = ["draw", *["ready", "heat", "replay"] * 2]
    assert steps == [(number, stage, stage in ("draw", "heat")) for number, stage in enumerate(stages)]
    assert party.match.outcome.places == (1, 1)


def test_p12_nobody_sets_off_while_a_heat_is_announced():
    party = dealt(3, dealt=True)
    assert [party.verbs(seat) for seat in range(3)] == [set()] * 3
    assert party.close().verbs(0) == {"roll"}


def test_p12_the_clock_ends_every_run_that_is_still_going():
    party = running(4).events_of(walk(1, "NN"), "2 roll 2").close()
    assert party.events[-3:] == ["1 time", "2 time", "3 time"]
    assert party.view().story[-1].details == {"heat": 1, "finished": 0, "of": 3}


def test_p13_the_referee_gives_every_runner_the_same_roll():
    party = running(12)
    for seat in range(1, 12):
        party.act(seat, "roll")
    assert len({Event.parse(text).value for text in party.events}) == 1


def test_p3_a_latecomer_waits_for_the_next_heat():
    party = running(3).close(newcomers=1).close(newcomers=1)
    assert (party.match.players, party.verbs(3), party.view(3).maps) == (3, set(), (None,) * 3)
    party.close(newcomers=1)
    assert (party.verbs(3), party.view().points, party.view().story[-1].kind) == (
        {"roll"},
        (0,) * 4,
        "joined",
    )


def test_p3_someone_who_comes_during_the_drawing_runs_every_heat_and_draws_none():
    view = drawing(3).close(newcomers=2).close(newcomers=2).view(4)
    assert (view.actions, sorted(view.designers), view.own_maze) == ((Action(4, "roll"),), [0, 1, 2], None)


def test_p3_latecomers_stop_at_forty():
    assert dealt(39, dealt=True).close(newcomers=3).match.players == 40


@pytest.mark.parametrize("party", [drawing(2), running(2)], ids=["drawing", "running"])
def test_one_of_two_may_resign_at_any_time(party):
    view = party.note(*party.match.resign(0)).view(1)
    assert (view.outcome.winners, view.places, view.actions, party.match.step) == ((1,), (2, 1), (), None)


def test_with_more_than_two_nobody_may_resign():
    with pytest.raises(IllegalError):
        running(3).match.resign(1)


@pytest.mark.parametrize(
    ("party", "action", "words"),
    [
        (drawing(3), (0, "roll"), "still being drawn (P11)"),
        (drawing(3), (0, "take-back"), "taken back only by its designer"),
        (drawing(3), (3, "design"), "no seat 3"),
        (drawing(3), (0, "design", Plan(6, 6)), "5 × 5"),
        (drawing(3).hand_in(0), (0, "design"), "waiting for the others (P1)"),
        (drawing(3).close(), (0, "take-back"), "while the drawing goes on (P11)"),
        (drawing(3).close(), (0, "design"), "too late to hand in a maze"),
        (drawing(3).close(), (0, "roll"), "nothing to do just now"),
        (running(3), (0, "roll"), "does not run their own maze (P12)"),
        (running(3), (-1, "roll"), "no seat -1"),
        (running(3), (1, "roll", 4), "The die decides"),
        (running(3), (1, "time"), "begins with a roll (M8)"),
        (running(3).act(1, "roll"), (1, "step", "W"), "wall on side W of A1 (M8)"),
        (running(3).act(1, "roll"), (1, "step", ["N"]), "N, E, S and W"),
        (running(3).close(), (1, "roll"), "nothing to do just now"),
    ],
)
def test_a_refusal_says_why(party, action, words):
    assert words in refusal(party, *action)


@pytest.mark.parametrize(("players", "chosen"), [(2, {}), (3, {}), (7, {"heats": 2}), (3, {"dealt": True})])
def test_bots_of_every_level_play_a_whole_party_which_its_log_and_its_record_give_again(players, chosen):
    party = dealt(players, **chosen)
    assert set(bots_move(party, Random(1))) == set(range(players))
    stored = msgspec.json.decode(msgspec.json.encode(party.facts), type=list[GAME.facts])
    assert dealt(players, **chosen).note(*stored).view(1) == party.view(1)
    replayed = play(GAME.start(party.match.position.setup()), *party.events)
    assert (replayed.outcome, replayed.points) == (party.match.outcome, party.view().points)
