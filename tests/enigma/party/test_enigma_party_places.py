"""How a party of Enigma ends, who is placed where (P10), and its awards."""

from itertools import accumulate

import pytest

from clew.enigma.boards.movement import Leg
from clew.enigma.game import EnigmaParty
from clew.game import Award, Event, Outcome
from tests.enigma.party.drawn_party import Party, answered, party, round_over
from tests.playing import legal, play, refusal

DOOR = """
       6   7
    G      0
           |
    F  2---1
"""
ROWS = """
       3   4
    E  2
    D  0   1
    C  3
"""


def highlights(start, script):
    events = [Event.parse(text) for text in script.split(",")]
    positions = accumulate(events, lambda position, event: position.apply(event), initial=start)
    return EnigmaParty().highlights(list(positions), events)


def test_p10_the_round_in_which_someone_goes_out_is_played_to_its_end():
    one_out = play(answered(party(DOOR, players=3)), "0 roll 1, 0 move out")
    assert one_out.outcome is None
    over = play(one_out, "1 roll 1, 1 stay, 2 roll 2, 2 move G7")
    assert over.outcome == Outcome((0,), "out", (1, 3, 2))
    assert (legal(over), [each["place"] for each in over.standings()]) == (set(), [1, 3, 2])
    assert "over" in refusal(over, "0 right")


def test_p10_two_who_go_out_together_are_placed_by_their_riddles():
    moving = play(answered(party(DOOR), "1 right 9000"), "1 keep")
    assert play(moving, "0 roll 6, 0 move out, 1 roll 2, 1 move out").outcome == Outcome((1,), "out", (2, 1))


def test_p10_the_game_ends_after_thirty_rounds():
    position = party(ROWS, players=4)
    for _ in range(30):
        position = round_over(answered(position))
    assert (position.outcome, position.turns) == (Outcome((2,), "rounds", (2, 2, 1, 4)), (30,) * 4)


@pytest.mark.parametrize(
    ("answers", "places"),
    [
        ("3 right 1", (2, 2, 1, 4)),
        ("1 right 9000", (3, 2, 1, 4)),
        ("1 clue, 1 right 1", (2, 2, 1, 4)),
        ("0 right 4000, 1 right 9000", (2, 3, 1, 4)),
        ("0 right 4000, 1 right 4000", (2, 2, 1, 4)),
    ],
)
def test_p10_places_go_by_row_then_riddles_solved_unaided_then_time(answers, places):
    assert answered(party(ROWS, players=4), answers).places == places


def test_p10_the_time_that_parts_two_players_is_that_of_all_their_solved_riddles():
    second = round_over(play(party(), "0 right 9000, 1 right 1000, 0 keep, 1 keep"))
    assert play(second, "0 right 2000, 1 right 3000").places == (2, 1)


def test_p10_if_all_are_level_nobody_wins():
    assert round_over(answered(party(rounds=1))).outcome == Outcome((), "rounds", (1, 1))


@pytest.fixture
def playing_on():
    """The second round, after seat 0 went out in the first."""
    start = party(DOOR, players=3, play_on=True, rounds=1)
    return round_over(play(answered(start), "0 roll 1, 0 move out"))


def test_p10_under_play_on_all_go_out_and_are_placed_by_round(playing_on):
    third = round_over(play(answered(playing_on), "2 roll 3, 2 move out"))
    over = play(answered(third, "1 right"), "1 keep, 1 roll 2, 1 move out")
    assert (over.outcome, over.turns) == (Outcome((0,), "out", (1, 3, 2)), (1, 3, 2))


def test_p10_whoever_is_out_still_answers_but_neither_picks_nor_moves(playing_on):
    moving = answered(playing_on, "0 right")
    assert (moving.stage, moving.waiting, moving.pieces[0].solved) == ("move", {1, 2}, 1)


def test_p10_whoever_is_out_is_not_robbed():
    start = party(DOOR.replace("1", "o"), play_on=True)
    again = round_over(play(answered(start), "0 roll 1, 0 move out"))
    assert play(answered(again, "1 right"), "1 swap 0").stage == "move"


def test_p10_calling_time_places_everyone_as_they_stand(playing_on):
    assert play(playing_on, "0 time").outcome == Outcome((0,), "time", (1, 2, 2))


def test_only_one_of_two_may_resign():
    assert play(party(), "0 resign").outcome == Outcome((1,), "resigned", (2, 1))
    assert "resign" in refusal(party(players=3), "0 resign")


def test_a_screen_shows_whoever_resigned_in_last_place():
    logged = Party(party(ROWS.replace("1", "o")))
    assert logged.view().places == (1, 2)
    assert logged.note("0 resign").view().places == (2, 1)


def test_the_awards_count_what_happened():
    found = highlights(
        party(players=3), "0 right 7340, 1 wrong, 2 clue, 2 right 900, 0 swap 1, 2 keep, 0 rob 1, 0 time"
    )
    assert found.awards == (
        Award("riddler", 0, 1),
        Award("robbed", 1, 1),
        Award("quickest", 0, 7.3),
        Award("robber", 0, 1),
    )
    assert found.details is None


def test_an_award_that_would_be_shared_is_not_given():
    assert highlights(party(), "0 right 5, 1 right 5, 0 keep, 1 keep, 0 time").awards == ()


def test_of_five_awards_the_one_left_out_is_of_someone_who_has_another():
    robbery = "0 right 5000, 1 wrong, 2 wrong, 0 swap 1, 0 rob 1"
    moves, misses = "0 roll 1, 0 stay, 1 roll 1, 1 stay, 2 roll 6, 2 stay", "0 wrong, 1 wrong, 2 wrong"
    found = highlights(party(players=3), ",".join([robbery, moves, misses, moves, misses, moves]))
    assert [(award.kind, award.seat) for award in found.awards] == [
        ("riddler", 0),
        ("robbed", 1),
        ("quickest", 0),
        ("lucky", 2),
    ]


def test_the_ending_shows_the_way_of_a_winner_who_came_late():
    low = """
           6   7
        E  1---o
               |
        D      o
    """
    high = """
           7
        G  0
           |
        F  o
           |
        E  o
    """
    first = "2 join, 0 wrong, 1 wrong, 2 wrong, 0 roll 1, 0 stay, 1 roll 1, 1 stay, 2 roll 1, 2 move E7"
    second = "0 right, 1 wrong, 2 right, 0 keep, 2 swap 1, 0 roll 1, 0 stay, 1 roll 1, 1 stay"
    ways = highlights(party(low, high), f"{first}, {second}, 2 roll 3, 2 move out").details
    assert (ways.seat, ways.taken) == (2, (Leg(0, ("E6", "E7")), Leg(1, ("E7", "F7", "G7"))))
    assert ways.shortest == ways.taken
