"""The figures of many games."""

import pytest

from clew.lab.simulation import Result
from clew.lab.summary import Lengths, Rate, summarise


def game(winner, first, turns=10, cut_off=False):
    return Result(() if winner is None else (winner,), turns, first, cut_off, record=None)


@pytest.mark.parametrize(
    ("count", "tries", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (10, 10, 0.7225, 1), (1, 29, 0.0061, 0.1718)],
)
def test_an_interval_is_wilsons(count, tries, low, high):
    assert Rate.of(count, tries) == Rate(round(count / tries, 4), low, high)


def test_wins_draws_and_lengths_are_counted():
    games = [game(0, 0, turns) for turns in range(8, 0, -1)] + [game(None, 0, 20), game(None, 1, 44, True)]
    found = summarise(games, players=2)
    assert (found.games, found.wins, found.draws, found.cut_off) == (10, [8, 0], 2, 1)
    assert [rate.rate for rate in found.win_rates] == [0.8, 0]
    assert (found.mean_turns, found.lengths) == (10, Lengths(1, 5.5, 20, 44))


def test_the_first_players_advantage_is_over_a_fair_share_of_the_games_that_were_won():
    games = [game(0, 0), game(1, 1), game(2, 2), game(0, 3), game(None, 0)]
    edge = summarise(games, players=4).first_player_advantage
    assert edge.low < edge.rate == 3 / 4 - 1 / 4 < edge.high


@pytest.mark.parametrize("only", [game(None, 0), game(0, None)])
def test_there_is_no_advantage_without_a_winner_and_a_first_player(only):
    assert summarise([only], players=2).first_player_advantage is None
