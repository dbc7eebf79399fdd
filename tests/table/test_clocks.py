from clew.table.handlers import bot_turns
from clew.table.requests import Configure, Sit
from tests.table.sitting import Sitting


def clocked(game, *people):
    return Sitting(game, *people).ask(people[0], Configure, clock=30).start()


def bots_play_until(sitting, time):
    while bot_turns.next_bot_turn(sitting.table).due <= time:
        sitting.bot_plays()


def test_there_is_no_clock_unless_the_host_sets_one():
    sitting = Sitting("enigma", "Jo", "Kit").start()
    assert bot_turns.next_bot_turn(sitting.table) is None
    assert sitting.view("Jo").seats[0].time_left is None


def test_the_clock_runs_through_a_whole_turn_and_starts_afresh_for_the_next():
    sitting = clocked("enigma", "Jo", "Kit")
    sitting.now = 20_000
    assert [seat.time_left for seat in sitting.act("Jo", "roll").view("Kit").seats] == [10_000, None]
    assert [seat.time_left for seat in sitting.act("Jo").view("Kit").seats] == [None, 30_000]


def test_when_it_runs_out_a_bot_finishes_that_turn_and_no_more():
    sitting = clocked("enigma", "Jo", "Kit")
    assert bot_turns.next_bot_turn(sitting.table).due == 30_000
    bots_play_until(sitting, 45_000)
    view = sitting.view("Jo")
    assert (view.play.turn, view.play.stage, view.seats[0].bot) == (1, "choose", None)


def test_a_design_gets_five_clocks_and_then_a_bot_draws():
    sitting = clocked("minotaur", "Jo", "Kit").act("Jo")
    assert bot_turns.next_bot_turn(sitting.table).due == 150_000
    bots_play_until(sitting, 150_000)
    assert sitting.view("Jo").play.drawing == (False, False)


def test_a_reader_who_lets_the_clock_run_out_does_not_cost_the_asker_the_riddle():
    sitting = clocked("enigma", "Jo", "Kit", "Max").act("Jo", "ask").act("Jo", "say")
    bots_play_until(sitting, 30_000)
    view = sitting.view("Jo")
    assert (view.play.riddle.reader, view.play.riddle.waits_for, view.seats[0].time_left) == (
        None,
        "guess",
        30_000,
    )


def test_a_slow_reader_does_not_cost_the_asker_their_clue():
    sitting = clocked("enigma", "Jo", "Kit").act("Jo", "ask")
    sitting.now = 25_000
    bots_play_until(sitting.act("Jo", "clue"), 60_000)
    view = sitting.view("Jo")
    assert view.play.riddle.clue
    assert view.seats[0].time_left >= 30_000


def test_at_one_device_the_second_designer_has_their_whole_time():
    sitting = Sitting("minotaur", "Jo").ask("Jo", Sit, name="Gran").ask("Jo", Configure, clock=30).start()
    sitting.now = 100_000
    assert sitting.act("Jo").view("Jo").seats[1].time_left == 150_000
