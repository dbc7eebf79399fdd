import pytest

from clew.errors import ClewError, IllegalError
from clew.table.requests import Configure, Leave, Lobby, Pick, Rematch, Sit, Start, Stop
from tests.table.sitting import Sitting


def boards_held(sitting):
    view = sitting.view("Jo").play
    return [view.boards[piece.board].name for piece in view.pieces]


def test_a_game_does_not_start_with_too_few():
    sitting = Sitting("enigma", "Jo")
    assert "needs 2 players" in sitting.view("Jo").lobby.obstacle
    with pytest.raises(IllegalError, match="needs 2 players"):
        sitting.ask("Jo", Start)


def test_one_person_can_start_a_tally_and_is_dealt_a_hidden_maze():
    view = Sitting("minotaur", "Jo").start(mode="tally").view("Jo").play
    assert [action.verb for action in view.actions] == ["roll"]
    assert view.keys == (None,)


def test_the_host_says_who_goes_first():
    sitting = Sitting("enigma", "Jo", "Kit", "Max")
    sitting.ask("Jo", Configure, first=sitting.seat("Max")).ask("Jo", Start)
    assert sitting.view("Jo").play.turn == 2


def test_players_start_on_the_boards_that_they_picked():
    sitting = Sitting("enigma", "Jo", "Kit")
    names = [board.name for board in sitting.view("Jo").lobby.preview["set"].boards]
    for name, board in ("Jo", 0), ("Jo", 4), ("Kit", 0):
        sitting.ask(name, Pick, seat_id=sitting.seat(name), picks={"board": board})
    with pytest.raises(IllegalError, match="Someone else has picked"):
        sitting.ask("Kit", Pick, seat_id=sitting.seat("Kit"), picks={"board": 4})
    assert boards_held(sitting.start()) == [names[4], names[0]]


def test_a_pair_shares_the_board_that_either_picked():
    sitting = Sitting("enigma", "Jo", "Kit", bots=5)
    name = sitting.view("Jo").lobby.preview["set"].boards[3].name
    sitting.ask("Kit", Pick, seat_id=sitting.seat("Kit"), picks={"board": 3})
    assert boards_held(sitting.start())[:2] == [name, name]


def test_one_option_is_changed_without_losing_the_others():
    sitting = Sitting("minotaur", "Jo")
    for options in {"house_rules": {"turn_limit": 30}}, {"house_rules": {"free_design": True}}, {"width": 7}:
        sitting.ask("Jo", Configure, options=options)
    sitting.ask("Jo", Configure, game="enigma").ask("Jo", Configure, game="minotaur")
    options = sitting.view("Jo").lobby.options
    assert (options["width"], options["house_rules"]["turn_limit"]) == (7, 30)
    assert options["house_rules"]["free_design"]


@pytest.mark.parametrize(
    ("details", "cause"),
    [
        ({"options": {"rows": 20}}, "7 to 19 rows"),
        ({"options": {"rows": "many"}}, "rows"),
        ({"options": {"colour": 1}}, "colour"),
        ({"game": "chess"}, "no game called 'chess'"),
        ({"game": "minotaur", "options": {"width": 33}}, "5 to 32"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(details, cause):
    with pytest.raises(ClewError, match=cause):
        Sitting("enigma", "Jo").ask("Jo", Configure, **details)


def test_the_rules_do_not_change_during_a_game():
    with pytest.raises(IllegalError, match="already started"):
        Sitting("enigma", "Jo", "Kit").start().ask("Jo", Configure, options={"rows": 9})


def test_in_a_rematch_the_next_seat_goes_first_and_a_latecomer_plays():
    sitting = Sitting("enigma", "Jo", "Kit").start().ask("Max", Sit, name="Max")
    assert sitting.view("Max").play.seat is None
    view = sitting.ask("Jo", Stop).ask("Jo", Rematch).view("Max").play
    assert (view.turn, view.seat, view.outcome) == (1, 2, None)


def test_a_rematch_without_an_opponent_goes_to_the_lobby():
    sitting = Sitting("enigma", "Jo", "Kit").start().ask("Kit", Leave).ask("Jo", Rematch)
    assert sitting.names() == ["Jo"]
    assert sitting.view("Jo").lobby.obstacle


def test_the_same_table_goes_on_to_the_other_game():
    sitting = Sitting("enigma", "Jo", "Kit").start().ask("Jo", Stop).ask("Jo", Lobby, game="minotaur").start()
    assert [action.verb for action in sitting.view("Kit").play.actions] == ["design"]


def test_a_game_under_way_is_not_swept_away_by_a_rematch():
    with pytest.raises(IllegalError, match="no finished game"):
        Sitting("enigma", "Jo", "Kit").start().ask("Jo", Rematch)


def test_whoever_watched_a_game_for_two_plays_the_rematch():
    sitting = Sitting("minotaur", "Jo", "Kit", "Max").start().ask("Jo", Stop).ask("Jo", Rematch)
    assert [seat.name for seat in sitting.table.lineup] == ["Kit", "Max"]
