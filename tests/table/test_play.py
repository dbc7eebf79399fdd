import msgspec
import pytest

from clew.errors import IllegalError
from clew.table.entries import decode_entry
from clew.table.handlers import bot_turns
from clew.table.handlers.play import StaleError
from clew.table.requests import Act, Bot, Configure, Sit, Take
from clew.table.state import Table, replayed
from tests.table.sitting import Sitting


def test_a_double_tap_acts_once():
    sitting = Sitting("enigma", "Jo", "Kit").start()
    tap = {"prompt": sitting.view("Jo").prompts[0], "action": sitting.action("Jo", "roll")}
    sitting.ask("Jo", Act, **tap)
    with pytest.raises(StaleError):
        sitting.ask("Jo", Act, **tap)


def test_a_request_that_is_sent_again_acts_once():
    sitting = Sitting("enigma", "Jo")
    for _ in range(2):
        sitting.ask("Jo", Bot, level="easy", id="same")
    assert len(sitting.names()) == 2


def test_two_players_may_use_the_same_request_id():
    sitting = Sitting("enigma", "Jo").ask("Kit", Sit, name="Kit", id="1").ask("Max", Sit, name="Max", id="1")
    assert sitting.names() == ["Jo", "Kit", "Max"]


def test_two_seats_that_act_independently_never_trip_each_other():
    sitting = Sitting("minotaur", "Jo", "Kit").start(mode="tally")
    kits = sitting.view("Kit").prompts[1]
    sitting.act("Jo").act("Kit", prompt=kits)
    kits = sitting.view("Kit").prompts[1]
    sitting.act("Jo", "roll").act("Jo").ask("Max", Sit, name="Max").act("Kit", "roll", prompt=kits)
    assert [known.turns for known in sitting.view("Max").play.maps] == [1, 1]


def test_nobody_acts_for_another_seat():
    sitting = Sitting("enigma", "Jo", "Kit").start()
    with pytest.raises(IllegalError, match="not your seat"):
        sitting.ask("Kit", Act, prompt=sitting.view("Jo").prompts[0], action=sitting.action("Jo", "roll"))


def test_a_bot_is_due_a_pause_after_its_choice_came_up():
    sitting = Sitting("enigma", "Jo", bots=1).start()
    assert bot_turns.next_bot_turn(sitting.table) is None
    sitting.now = 5_000
    sitting.act("Jo", "roll").act("Jo")
    assert 5_500 < bot_turns.next_bot_turn(sitting.table).due < 7_000
    assert bot_turns.next_bot_turn(sitting.ask("Jo", Configure, pace="instant").table).due == 5_000


def test_a_bot_does_not_move_for_someone_who_took_its_seat_while_it_thought():
    sitting = Sitting("enigma", "Jo", bots=1).start().act("Jo", "roll").act("Jo")
    turn = bot_turns.next_bot_turn(sitting.table)
    sitting.ask("Kit", Take, seat_id=sitting.table.seats[1].id, name="Kit")
    with pytest.raises(StaleError):
        bot_turns.bot_acts(
            sitting.table, turn, bot_turns.BotChoice(sitting.action("Kit", "roll")), sitting.requester(None)
        )


@pytest.mark.parametrize(("game", "bots"), [("enigma", 1), ("enigma", 8), ("minotaur", 1)])
def test_a_table_is_what_replaying_its_log_gives(game, bots):
    sitting = Sitting(game, "Jo", bots=bots).start()
    while sitting.table.playing:
        sitting.bot_plays() if bot_turns.next_bot_turn(sitting.table) else sitting.act("Jo")
    assert replayed(Table("KTRW"), map(decode_entry, sitting.log)) == sitting.table


def test_no_view_names_a_player_by_id():
    sitting = Sitting("enigma", "Jo").ask("the-id-of-kit", Sit, name="Kit").start()
    assert b"the-id-of-kit" not in msgspec.json.encode(sitting.view("Jo"))


def test_a_readers_late_yes_does_not_settle_the_next_riddle():
    sitting = Sitting("enigma", "Jo", "Kit", "Max", bots=2).start().act("Jo", "ask")
    view = sitting.view("Max")
    sitting.act("Jo", "give-up").act("Kit", "ask")
    assert sitting.view("Max").play.riddle.heard == view.play.riddle.heard is not None
    with pytest.raises(StaleError):
        sitting.ask("Max", Act, prompt=view.prompts[2], action=view.play.riddle.heard)
