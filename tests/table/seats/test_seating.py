import pytest

from clew.errors import IllegalError
from clew.table.handlers import bot_turns
from clew.table.requests import Bot, Configure, Leave, Lobby, Promote, Remove, Rename, Resign, Sit, Stop, Take
from tests.table.sitting import Sitting


def test_one_player_holds_several_seats_on_a_shared_device():
    sitting = Sitting("enigma", "Jo", "Kit").ask("Jo", Sit, name="Gran")
    assert [seat.yours for seat in sitting.view("Jo").seats] == [True, False, True]


def test_a_seat_past_the_fortieth_is_refused():
    sitting = Sitting("enigma", *(f"Player {number}" for number in range(40)))
    with pytest.raises(IllegalError, match="All 40 seats"):
        sitting.ask("Kit", Sit, name="Kit")


def test_eleven_bots_have_different_names():
    assert len(set(Sitting("enigma", "Jo", bots=11).names())) == 12


@pytest.mark.parametrize(
    ("kind", "details"),
    [
        (Bot, {"level": "easy"}),
        (Remove, {"seat_id": 1}),
        (Rename, {"seat_id": 1, "name": "Silly"}),
        (Promote, {"seat_id": 2}),
        (Configure, {"pace": "fast", "clock": 30}),
        (Stop, {}),
    ],
)
def test_only_the_host_runs_the_table(kind, details):
    with pytest.raises(IllegalError, match="Only the host"):
        Sitting("enigma", "Jo", "Kit").ask("Kit", kind, **details)


def test_the_host_orders_the_seats():
    sitting = Sitting("enigma", "Jo", "Kit", "Max")
    assert sitting.ask("Jo", Promote, seat_id=sitting.seat("Max")).names() == ["Jo", "Max", "Kit"]


def test_a_person_who_joins_a_game_for_two_plays_before_a_bot():
    sitting = Sitting("minotaur", "Jo", bots=1).ask("Kit", Sit, name="Kit")
    assert [seat.name for seat in sitting.table.lineup] == ["Jo", "Kit"]


def test_people_come_before_bots_when_the_table_turns_to_a_game_for_two():
    sitting = Sitting("enigma", "Jo", bots=1).ask("Kit", Sit, name="Kit").start().ask("Jo", Stop)
    assert sitting.ask("Jo", Lobby, game="minotaur").names()[:2] == ["Jo", "Kit"]


def test_when_the_host_leaves_the_role_passes_on():
    sitting = Sitting("enigma", "Jo", "Kit").ask("Jo", Leave).ask("Kit", Bot, level="hard")
    assert sitting.view("Kit").hosting
    assert not sitting.view("Jo").hosting


def test_an_emptied_table_is_hosted_by_whoever_sits_next():
    assert Sitting("enigma", "Jo").ask("Jo", Leave).ask("Kit", Sit, name="Kit").view("Kit").hosting


def test_while_the_host_is_away_someone_else_has_their_powers():
    sitting = Sitting("enigma", "Jo", "Kit")
    sitting.away = frozenset({"Jo"})
    assert len(sitting.ask("Kit", Bot, level="easy").names()) == 3
    sitting.away = frozenset()
    assert (sitting.view("Jo").hosting, sitting.view("Kit").hosting) == (True, False)


@pytest.mark.parametrize("game", ["enigma", "minotaur"])
def test_leaving_a_game_of_two_is_resigning(game):
    outcome = Sitting(game, "Jo", "Kit").start().ask("Kit", Leave).table.match.outcome
    assert (outcome.winners, outcome.reason) == ((0,), "resigned")


def test_a_bot_takes_over_a_leavers_seat_in_a_larger_game():
    sitting = Sitting("enigma", "Jo", "Kit", "Max").start().ask("Jo", Leave)
    assert sitting.table.playing
    assert bot_turns.next_bot_turn(sitting.table).place == 0


def test_nobody_resigns_from_a_larger_game():
    sitting = Sitting("enigma", "Jo", "Kit", "Max").start()
    assert not sitting.view("Jo").may_resign
    with pytest.raises(IllegalError, match="B1"):
        sitting.ask("Jo", Resign, seat_id=sitting.seat("Jo"))


def test_bots_do_not_play_on_when_the_last_person_has_left():
    assert Sitting("enigma", "Jo", bots=3).start().ask("Jo", Leave).table.match.outcome.reason == "stopped"


def test_a_latecomer_takes_a_bots_seat_and_its_turn():
    sitting = Sitting("enigma", "Jo", bots=1).start().act("Jo", "roll").act("Jo")
    sitting.ask("Kit", Sit, name="Kit").ask("Kit", Take, seat_id=sitting.table.seats[1].id, name="Kit")
    assert sitting.names() == ["Jo", "Kit"]
    assert bot_turns.next_bot_turn(sitting.table) is None
    assert sitting.act("Kit", "roll").view("Kit").play.stage == "move"


def test_a_persons_seat_cannot_be_taken():
    sitting = Sitting("enigma", "Jo", "Kit").start()
    with pytest.raises(IllegalError, match="Someone is in that seat"):
        sitting.ask("Max", Take, seat_id=sitting.seat("Kit"), name="Max")


def test_when_the_reader_leaves_the_card_passes_to_another():
    sitting = Sitting("enigma", "Jo", "Kit", "Max", "Zed").start().act("Jo", "ask")
    assert sitting.view("Jo").play.riddle.reader == 2
    assert sitting.ask("Max", Leave).view("Jo").play.riddle.reader == 3
