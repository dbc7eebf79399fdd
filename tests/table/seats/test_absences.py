"""Readers who come and go, drawing clocks that run out, and moves made in someone's name."""

import msgspec
import pytest

from clew.game import Action
from clew.minotaur.mazes.design_rules import problems
from clew.table.requests import Act, Bot, Configure, Leave, Prefer, Resign
from tests.minotaur.drawn import LEGAL, maze
from tests.table.sitting import Sitting

PLAN = msgspec.to_builtins(maze(LEGAL).plan)


def does(sitting, player, verb, value=None):
    place = sitting.names().index(player)
    return sitting.ask(
        player, Act, prompt=sitting.table.prompts[place].number, action=Action(place, verb, value)
    )


def riddle(sitting):
    return sitting.view("Jo").play.riddle


def verbs(sitting, player):
    return {action.verb for action in sitting.view(player).play.actions}


def drawing(**options):
    return Sitting("minotaur", "Jo", "Kit").ask("Jo", Configure, clock=30).start(width=5, height=5, **options)


@pytest.mark.parametrize(("people", "meanwhile"), [(["Jo", "Kit"], None), (["Jo", "Kit", "Max"], 2)])
def test_a_reader_who_returns_has_the_card_back(people, meanwhile):
    sitting = Sitting("enigma", *people).start().act("Jo", "ask")
    assert riddle(sitting.without("Kit")).reader == meanwhile
    assert riddle(sitting.without()).reader == 1
    assert sitting.view("Kit").play.riddle.solution


@pytest.mark.parametrize("guessed_first", [True, False])
def test_a_refused_guess_waits_for_a_reader_who_is_away(guessed_first):
    sitting = (
        Sitting("enigma", "Jo", "Kit").start().act("Jo", "ask").without(*[] if guessed_first else ["Kit"])
    )
    does(sitting, "Jo", "guess", "qwerty").without("Kit")
    assert (riddle(sitting).kept_for, riddle(sitting).solution, verbs(sitting, "Jo")) == (
        1,
        None,
        {"give-up"},
    )
    assert sitting.without().act("Kit", "right").view("Jo").play.stage == "swap"


def test_the_asker_need_not_wait_for_them():
    sitting = Sitting("enigma", "Jo", "Kit").start().act("Jo", "ask").without("Kit")
    play = does(sitting, "Jo", "guess", "qwerty").act("Jo", "give-up").view("Jo").play
    assert (play.turn, play.story[-1].details["by"]) == (1, "judge")


def test_a_reader_who_let_the_clock_run_out_is_not_handed_the_card_again():
    sitting = (
        Sitting("enigma", "Jo", "Kit")
        .ask("Jo", Configure, clock=30)
        .start()
        .act("Jo", "ask")
        .act("Jo", "say")
    )
    sitting.bot_plays()
    assert riddle(sitting.note_absences()).reader is None


def test_a_player_can_decline_to_read_before_or_during_a_riddle():
    sitting = Sitting("enigma", "Jo", "Kit", "Max").start()
    assert (
        riddle(sitting.ask("Kit", Prefer, seat_id=sitting.seat("Kit"), helps=False).act("Jo", "ask")).reader
        == 2
    )
    assert riddle(sitting.ask("Max", Prefer, seat_id=sitting.seat("Max"), helps=False)).reader is None


def test_the_story_marks_moves_by_a_clock_and_by_a_stand_in_and_no_others():
    sitting = Sitting("minotaur", "Jo", bots=1).ask("Jo", Configure, clock=30).start(dealt=True)

    def play_until(lines):
        while len(sitting.table.match.story) < lines:
            sitting.bot_plays()
        return {(line.seat, line.played_by) for line in sitting.view(None).play.story}

    assert play_until(4) == {(0, "clock"), (1, None)}
    sitting.ask("Jo", Bot, seat_id=sitting.seat("Jo"), level="easy")
    assert play_until(10) == {(0, "clock"), (0, "stand-in"), (1, None)}


@pytest.mark.parametrize(
    ("draft", "source"),
    [
        (PLAN, "draft"),
        (PLAN | {"finish": None}, "fixed"),
        ({"width": 5, "height": 5}, "clew"),
        (None, "clew"),
    ],
)
def test_when_the_drawing_clock_runs_out_the_draft_is_used_and_the_story_says_how(draft, source):
    sitting = drawing()
    sitting.bot_plays(draft)
    [line], used = sitting.view("Kit").play.story, sitting.table.match.mazes[1]
    assert (line.kind, line.played_by, line.details, problems(used)) == (
        "designed",
        "clock",
        {"source": source},
        [],
    )
    assert (used.plan.walls == maze(LEGAL).plan.walls) == (source != "clew")


def test_a_maze_can_be_taken_back_until_both_are_in():
    sitting = does(drawing(), "Jo", "design", PLAN)
    assert (sitting.view("Jo").play.take_back, sitting.view("Kit").play.take_back) == (
        Action(0, "take-back"),
        None,
    )
    does(sitting, "Jo", "take-back")
    assert (verbs(sitting, "Jo"), sitting.view("Kit").play.drawing) == ({"design"}, (True, True))
    assert [sitting.view(who).play.taken_back for who in ("Jo", "Kit", None)] == [
        maze(LEGAL).plan,
        None,
        None,
    ]
    does(does(sitting, "Jo", "design", PLAN), "Kit", "design", PLAN)
    prompt = sitting.table.prompts[0].number
    assert (
        sitting.refusal("Jo", Act, prompt=prompt, action=Action(0, "take-back"))
        == "minotaur.too-late-to-take-back"
    )


def test_a_maze_that_was_taken_back_is_used_if_time_runs_out():
    sitting = does(does(drawing(), "Jo", "design", PLAN), "Jo", "take-back")
    sitting.bot_plays()
    assert sitting.table.match.mazes[1] == maze(LEGAL)


def finished_first():
    sitting = Sitting("minotaur", "Jo", "Kit").start(
        width=5, height=5, dealt=True, mode="tally", house_rules={"most_minotaurs": 0}
    )
    while sitting.view("Jo").play.actions:
        sitting.act("Jo")
    return sitting


def test_b1_a_runner_who_has_finished_may_still_resign():
    sitting = finished_first()
    assert sitting.ask("Jo", Resign, seat_id=sitting.seat("Jo")).view("Kit").play.maps[0].stage == "resigned"


def test_a_runner_who_has_finished_loses_nothing_by_leaving():
    assert finished_first().ask("Jo", Leave).view("Kit").play.maps[0].stage == "finished"
