"""A party's steps and their clock (P1, P2)."""

import pytest

from clew.table.entries import decode_entry
from clew.table.handlers.bot_turns import next_bot_turn
from clew.table.requests import Act, Configure, Direct, Remove
from clew.table.state import Table, replayed
from tests.table.party_sitting import PartySitting
from tests.table.sitting import Sitting


@pytest.fixture
def party():
    """Jo, who hosts, Kit and Max have just been dealt a riddle, with 20 seconds for it."""
    return PartySitting("enigma", "Jo", "Kit", "Max").start().wait_for("riddle")


def test_a_step_has_one_clock_which_no_action_moves(party):
    party.wait(3_000).guess("Jo").wait(2_000).act("Kit", "clue")
    views = [party.view(person) for person in ("Jo", "Kit", "Max", None)]
    assert {(view.step.length, view.step.time_left) for view in views} == {(20_000, 15_000)}
    assert {seat.time_left for view in views for seat in view.seats} == {None}


def test_a_party_has_a_clock_even_if_the_host_set_none():
    assert PartySitting("enigma", "Jo", "Kit").start(clock=None).wait_for("riddle").step.length == 40_000


def test_a_step_ends_when_all_have_acted(party):
    assert party.guess("Jo").guess("Kit").stage == "riddle"
    assert party.act("Max", "give-up").stage == "reveal"


def test_a_step_ends_when_its_clock_runs_out_and_all_timeouts_are_one_entry(party):
    length = party.table.length
    assert party.wait(19_999).stage == "riddle"
    assert (party.wait(1).stage, party.table.length) == ("reveal", length + 1)


def test_a_step_does_not_wait_for_someone_who_is_away(party):
    assert party.guess("Jo").guess("Kit").without("Max").stage == "reveal"


def test_a_step_waits_for_a_bot():
    party = PartySitting("enigma", "Jo", bots=1).start().wait_for("riddle").guess("Jo")
    assert party.stage == "riddle"
    while next_bot_turn(party.table):
        party.bot_plays()
    assert party.wait(0).stage == "reveal"


def test_with_nobody_present_the_game_pauses_until_someone_is_back(party):
    party.wait(5_000).without("Jo", "Kit", "Max").wait(600_000)
    assert (party.stage, party.step.paused) == ("riddle", "absence")
    assert (party.without("Jo", "Max").step.paused, party.step.time_left) == (None, 15_000)


def test_the_first_to_come_back_from_a_pause_does_not_close_the_step_on_the_rest(party):
    party.guess("Jo").without("Jo", "Kit", "Max").wait(60_000).without("Kit", "Max")
    assert party.wait(5_999).stage == "riddle"
    assert party.wait(1).stage == "reveal"


def test_the_host_pauses_and_nobody_can_act_or_gains_time(party):
    party.wait(5_000).direct("pause").wait(600_000)
    assert (party.stage, party.step.paused, party.step.time_left) == ("riddle", "host", 15_000)
    late = {"prompt": party.table.prompts[1].number, "action": party.action("Kit", "give-up")}
    assert party.refusal("Kit", Act, **late) == "table.paused"
    assert party.direct("resume").wait(1_000).step.time_left == 14_000
    assert party.guess("Kit").table.match.answers.guesses[1].ms == 6_000


def test_the_hosts_pause_outlasts_everyone_going_and_coming_back(party):
    assert party.direct("pause").without("Jo", "Kit", "Max").without().step.paused == "host"


def test_a_pause_that_lands_as_a_heat_ends_holds_the_replay_back_and_resuming_shows_it_at_once():
    party = PartySitting("minotaur", "Jo", "Kit").start(dealt=True).wait_for("heat")
    party.now += party.step.time_left  # The heat is due to close, and the pause gets there first.
    party.direct("pause").wait(60_000)
    assert (party.stage, party.step.paused, party.step.time_left) == ("heat", "host", 0)
    assert (party.direct("resume").stage, party.step.time_left) == ("replay", party.step.length)


def test_bots_wait_through_a_pause():
    party = PartySitting("enigma", "Jo", bots=1).start().wait_for("riddle")
    assert next_bot_turn(party.direct("pause").table) is None
    assert next_bot_turn(party.direct("resume").table).place == 1


def test_the_host_can_end_a_step_once_half_its_time_has_gone(party):
    assert party.wait(9_999).refusal("Jo", Direct, verb="end-step") == "table.too-soon-to-end"
    assert party.wait(1).direct("end-step").stage == "reveal"


def test_time_in_a_pause_does_not_count_toward_the_half(party):
    assert (
        party.direct("pause").wait(60_000).refusal("Jo", Direct, verb="end-step") == "table.too-soon-to-end"
    )


def test_a_request_that_names_a_step_does_not_touch_the_next(party):
    number = party.step.number
    party.wait(20_000 + 4_000)
    assert party.refusal("Jo", Direct, verb="end-step", step=number) == "table.moved-on"


@pytest.mark.parametrize("verb", ["pause", "resume", "end-step", "call-time"])
def test_only_the_host_directs(party, verb):
    assert party.wait(15_000).refusal("Kit", Direct, verb=verb) == "table.host-only"


def test_only_the_host_sets_a_partys_pace(party):
    assert party.refusal("Kit", Configure, pace="instant") == "table.host-only"


def test_there_is_nothing_to_direct_in_a_classic_game_or_with_an_unknown_verb(party):
    assert Sitting("enigma", "Jo", "Kit").start().refusal("Jo", Direct, verb="pause") == "table.no-step"
    assert party.refusal("Jo", Direct, verb="juggle") == "game.not-for-the-host"


def test_a_reveal_lasts_by_the_pace_and_goes_on_by_itself():
    lengths = []
    for pace in "fast", "normal", "slow":
        party = (
            PartySitting("enigma", "Jo", "Kit").start(pace=pace).wait_for("riddle").guess("Jo").guess("Kit")
        )
        lengths.append(party.step.length)
        assert not party.step.acting
        assert (party.wait(lengths[-1] - 1).stage, party.wait(1).stage) == ("reveal", "swap")
    assert lengths == sorted(set(lengths))


def test_at_the_pace_instant_a_step_in_which_nobody_acts_takes_no_time():
    party = PartySitting("enigma", "Jo", "Kit").start(pace="instant")
    assert (party.stage, party.step.length) == ("riddle", 20_000)
    assert (party.guess("Jo").guess("Kit").stage, party.now) == ("swap", 0)


def test_a_late_guess_never_answers_the_next_riddle(party):
    late = {"prompt": party.view("Kit").prompts[1], "action": party.action("Kit", "give-up")}
    party.wait_for("reveal").wait_for("riddle")
    assert late["action"] in party.view("Kit").play.actions
    assert party.refusal("Kit", Act, **late) == "table.moved-on"


def test_others_who_act_meanwhile_do_not_make_a_guess_stale(party):
    prompt = party.view("Kit").prompts[1]
    party.guess("Jo").act("Max", "clue").direct("pause").direct("resume").direct("hide-wrong")
    assert party.view("Kit").prompts[1] == prompt


def test_a_host_who_does_not_play_runs_the_game():
    party = PartySitting("enigma", "Jo", "Kit", "Max")
    party.ask("Jo", Remove, seat_id=party.seat("Jo")).start().wait_for("riddle")
    party.direct("pause").direct("resume").guess("Kit", "a wet sock").wait(10_000).direct("end-step")
    host = party.view("Jo")
    assert (host.hosting, host.play.seat, party.view("Kit").host_view) == (True, None, None)
    (guess,) = host.host_view.guesses
    assert party.direct("allow", value=guess.id).wait_for("swap").view("Kit").play.actions


def test_a_host_who_does_not_play_is_not_enough_to_keep_the_game_going():
    party = PartySitting("enigma", "Jo", "Kit", "Max")
    party.ask("Jo", Remove, seat_id=party.seat("Jo")).start()
    assert party.without("Kit", "Max").step.paused == "absence"


def test_the_log_gives_back_the_clock_and_the_guesses(party):
    party.wait(4_000).guess("Kit").direct("pause").wait(9_000).direct("resume")
    assert replayed(Table(party.table.code), map(decode_entry, party.log)) == party.table
