"""Ratings and their intervals."""

from itertools import combinations
from random import Random

from clew.lab.ratings import rate


def test_odds_of_ten_to_one_are_400_points():
    better, worse = rate({(0, 1): 10_000, (1, 0): 1_000}, 2)
    assert (better.rating, worse.rating) == (1700, 1300)


def test_perfect_scores_have_finite_ratings_in_their_order():
    ratings = [each.rating for each in rate(dict.fromkeys(combinations(range(12), 2), 10_000), 12)]
    assert ratings == sorted(set(ratings), reverse=True)


def test_about_95_intervals_in_100_hold_the_true_rating():
    truth, rng, held = [1300, 1450, 1550, 1700], Random(1), 0
    for _ in range(100):
        scores = {}
        for a, b in combinations(range(4), 2):
            won = sum(rng.random() < 1 / (1 + 10 ** ((truth[b] - truth[a]) / 400)) for _ in range(40))
            scores |= {(a, b): won, (b, a): 40 - won}
        held += sum(each.low <= true <= each.high for each, true in zip(rate(scores, 4), truth, strict=True))
    assert 0.92 < held / 400 < 0.98
