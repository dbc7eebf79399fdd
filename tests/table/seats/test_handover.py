import pytest

from clew.errors import IllegalError
from clew.table.handlers import bot_turns
from clew.table.requests import Bot, Claim, Grant, Remove, Resume, Take
from tests.table.sitting import Sitting


@pytest.fixture
def sitting():
    return Sitting("enigma", "Jo", "Kit").start().act("Jo", "roll").act("Jo")


def test_a_bot_stands_in_until_the_host_hands_the_seat_back(sitting):
    kit = sitting.seat("Kit")
    assert bot_turns.next_bot_turn(sitting.ask("Jo", Bot, seat_id=kit, level="easy").table).place == 1
    with pytest.raises(IllegalError, match="Someone is in that seat"):
        sitting.ask("Max", Take, seat_id=kit, name="Max")
    assert bot_turns.next_bot_turn(sitting.ask("Jo", Resume, seat_id=kit).table) is None


def test_a_player_who_acts_has_their_seat_back_at_once(sitting):
    sitting.ask("Jo", Bot, seat_id=sitting.seat("Kit"), level="easy").act("Kit", "ask")
    view = sitting.view("Kit")
    assert (view.seats[1].bot, view.play.riddle.reader) == (None, 0)


def test_the_host_hands_a_seat_to_its_player_in_a_new_browser(sitting):
    kit = sitting.seat("Kit")
    sitting.ask("Kit's tablet", Claim, seat_id=kit)
    with pytest.raises(IllegalError, match="Only the host"):
        sitting.ask("Kit's tablet", Grant, seat_id=kit, granted=True)
    with pytest.raises(IllegalError, match="Kit is here"):
        sitting.ask("Jo", Grant, seat_id=kit, granted=True)
    sitting.away = frozenset({"Kit"})
    sitting.ask("Jo", Grant, seat_id=kit, granted=True).act("Kit's tablet", "roll")
    assert sitting.view("Kit").play.seat is None


def test_a_claim_can_be_turned_down(sitting):
    kit = sitting.seat("Kit")
    assert sitting.ask("Max", Claim, seat_id=kit).view("Jo").seats[1].claimed == "by-another"
    assert sitting.ask("Kit", Grant, seat_id=kit, granted=False).view("Max").seats[1].claimed is None


def test_a_host_who_moves_to_another_browser_is_still_the_host(sitting):
    jo = sitting.seat("Jo")
    sitting.away = frozenset({"Jo"})
    sitting.ask("Jo's phone", Claim, seat_id=jo).ask("Kit", Grant, seat_id=jo, granted=True)
    assert sitting.view("Jo's phone").hosting


def test_a_bot_plays_on_for_a_player_whom_the_host_removes(sitting):
    sitting.ask("Jo", Remove, seat_id=sitting.seat("Kit"))
    assert sitting.table.playing
    assert bot_turns.next_bot_turn(sitting.table).place == 1


def test_a_short_code_is_no_proof_even_at_a_table_for_one():
    sitting = Sitting("enigma", "Jo", bots=1).start().without("Jo")
    view = sitting.ask("Eve", Claim, seat_id=sitting.seat("Jo")).view("Eve")
    assert (view.hosting, view.play.seat, view.access.own.state) == (False, None, "waiting")


def test_someone_alone_against_bots_has_their_seat_in_a_new_browser_without_asking():
    sitting = Sitting("enigma", "Jo", bots=1, code="KTRWKTRWKTRW").start()
    sitting.away = frozenset({"Jo"})
    view = sitting.ask("Jo's phone", Claim, seat_id=sitting.seat("Jo")).view("Jo's phone")
    assert (view.hosting, view.play.seat) == (True, 0)


def test_a_second_browser_does_not_show_a_player_the_maze_that_they_explore():
    sitting = Sitting("minotaur", "Jo", bots=1).start().act("Jo")
    sitting.bot_plays()
    sitting.ask("Jo's private window", Take, seat_id=sitting.table.seats[1].id, name="Spy")
    assert sitting.view("Jo's private window").play.keys == (None, None)
    assert sitting.view("Jo").play.keys[1]
