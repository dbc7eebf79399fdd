"""Who plays on which board, from where, and in what order (E5 to E7), and resigning (B1)."""

from random import Random

import pytest
from msgspec.structs import replace

from clew.enigma.boards.sets import shipped_set
from clew.enigma.classic.rules import Position
from clew.errors import IllegalError
from clew.games import GAMES
from tests.enigma.drawn import board, position, setup
from tests.playing import legal, play, refusal

ENIGMA = GAMES["enigma"]


def test_e5_two_players_use_three_boards_and_the_third_is_the_spare():
    start = position(players=2)
    assert (len(start.began.boards), start.holds) == (3, (0, 1))


@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_e5_three_to_six_players_use_one_board_each(players):
    start = position(players=players)
    assert (len(start.began.boards), start.holds) == (players, tuple(range(players)))


@pytest.mark.parametrize(("players", "boards"), [(2, 2), (2, 4), (3, 4), (6, 5), (7, 3), (8, 5), (12, 12)])
def test_e5_no_other_number_of_boards_will_do(players, boards):
    with pytest.raises(IllegalError, match="E5, E6"):
        Position.start(replace(setup(players=players), boards=(board(),) * boards))


@pytest.mark.parametrize("players", [0, 1, 13])
def test_enigma_is_for_two_to_twelve(players):
    with pytest.raises(IllegalError, match="2 to 12"):
        Position.start(replace(setup(), players=players))


def test_e6_seven_to_twelve_players_share_boards_in_pairs():
    assert position(players=8).holds == (0, 0, 1, 1, 2, 2, 3, 3)
    assert position(players=12).holds == (0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5)


def test_e6_with_an_odd_count_the_last_seat_has_a_board_alone():
    assert position(players=7).holds == (0, 0, 1, 1, 2, 2, 3)


def test_e6_a_pair_starts_at_opposite_doors_and_each_heads_for_the_other():
    start = position(players=7, rows=9)
    assert start.squares == ("A7", "I7", "A7", "I7", "A7", "I7", "A7")
    assert start.goals == ("I7", "A7", "I7", "A7", "I7", "A7", "I7")


@pytest.mark.parametrize("players", [2, 3, 6])
def test_e7_everyone_else_starts_on_a7_and_heads_for_the_top_door(players):
    start = position(players=players)
    assert (start.squares, start.goals) == (("A7",) * players, ("M7",) * players)


def test_e7_turns_go_round_the_seats_from_whoever_was_agreed():
    game, order = position(players=4, first=2), []
    for _ in range(6):
        order.append(seat := game.legal()[0].seat)
        game = play(game, f"{seat} ask, {seat} wrong")
    assert order == [2, 3, 0, 1, 2, 3]
    assert game.turns == (1, 1, 2, 2)


def test_e7_nobody_plays_out_of_turn():
    assert "(E7)" in refusal(position(), "1 roll 3")


@pytest.mark.parametrize("first", [-1, 2])
def test_e7_the_first_turn_belongs_to_a_seat(first):
    with pytest.raises(IllegalError, match="E7"):
        position(first=first)


def test_e7_players_pick_their_boards_and_the_rest_are_dealt():
    options = ENIGMA.options({})
    picks = ENIGMA.pick(options, [{}, {}], 1, {"board": 4})
    boards = ENIGMA.deal(options, picks, 0, Random(0)).setup.boards
    assert boards[1] == shipped_set().boards[4]
    assert len(set(boards)) == 3
    with pytest.raises(IllegalError, match="Someone else"):
        ENIGMA.pick(options, picks, 0, {"board": 4})


def test_a_turn_is_either_a_roll_or_a_riddle():
    assert legal(position()) == {"0 ask", *(f"0 roll {face}" for face in range(1, 7))}


@pytest.mark.parametrize("resigner", [0, 1])
@pytest.mark.parametrize("so_far", [(), ("0 roll 2",), ("0 ask",), ("0 ask, 0 right",)])
def test_b1_either_of_two_players_may_resign_at_any_time_and_loses(resigner, so_far):
    assert play(position(), *so_far, f"{resigner} resign").outcome.winners == (1 - resigner,)


def test_b1_nobody_resigns_from_a_larger_game():
    assert "(B1)" in refusal(position(players=3), "0 resign")
