"""The order of the seats at the end of a game of Enigma."""

from msgspec.structs import replace

from clew.enigma.classic.referee import Match
from clew.enigma.classic.rules import Position
from clew.game import Outcome
from tests.enigma.drawn import ladder


def standing_on(*squares, outcome=None):
    """A match on boards of seven rows, A to G."""
    return Match(position=replace(Position.start(ladder(len(squares))), squares=squares, outcome=outcome))


def ranks(match):
    return [match.rank(seat) for seat in range(len(match.position.squares))]


def test_the_winner_is_first_and_the_others_go_by_the_rows_left_to_their_door():
    match = standing_on("C7", "out", "G7", "C1", outcome=Outcome((1,), "out"))
    assert ranks(match) == [5, 0, 1, 5]


def test_e6_the_second_of_a_pair_counts_the_rows_to_the_bottom_door():
    match = standing_on("out", "B7", "B7", "G7", "G7", "D7", "D7", outcome=Outcome((0,), "out"))
    assert ranks(match) == [0, 2, 6, 7, 1, 4, 4]


def test_b1_a_resigner_is_last_however_near_the_door():
    assert ranks(standing_on("G7", "A7").note("0 resign")) == [1, 0]


def test_a_stopped_game_leaves_everyone_level():
    assert ranks(standing_on("G7", "A7", "C7").stop()) == [0, 0, 0]
