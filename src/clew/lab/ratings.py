"""Elo ratings from games between two bots, fitted all at once by the Bradley-Terry model."""

from collections.abc import Mapping
from math import log
from statistics import NormalDist

from msgspec import Struct

AVERAGE = 1500
#: A lead of 400 points is odds of ten to one.
_POINTS_A_LOG_ODDS = 400 / log(10)
#: How many standard deviations a 95% interval reaches each way.
Z = NormalDist().inv_cdf(0.975)
_NEWTON_STEPS = 50


class Rating(Struct, frozen=True):
    """A rating, with its 95% interval."""

    rating: int
    low: int
    high: int


def rate(scores: Mapping[tuple[int, int], float], bots: int) -> list[Rating]:
    """The likeliest ratings, given what each bot scored against each other: 1 for a win, and half for a draw.

    Each bot is also given one drawn game, shared among its opponents, so that a perfect score has a finite
    rating. The intervals are Wald's, of a rating's distance from the average.

    >>> rate({(0, 1): 75, (1, 0): 25}, 2)
    [Rating(rating=1594, low=1555, high=1633), Rating(rating=1406, low=1367, high=1445)]
    """
    import numpy as np  # It is slow to import, and only a round robin needs it.

    scored = (1 - np.eye(bots)) / (2 * (bots - 1))
    for pair, score in scores.items():
        scored[pair] += score
    games, strength = scored + scored.T, np.zeros(bots)
    for _ in range(_NEWTON_STEPS):
        chance = 1 / (1 + np.exp(strength[None, :] - strength[:, None]))
        weight = games * chance * chance.T
        # Only differences count. Adding and removing the mean inverts the matrix with the average held still.
        covariance = np.linalg.inv(np.diag(weight.sum(axis=1)) - weight + 1 / bots) - 1 / bots
        strength += covariance @ (scored - games * chance).sum(axis=1)
    ratings = AVERAGE + _POINTS_A_LOG_ODDS * strength
    margins = Z * _POINTS_A_LOG_ODDS * np.sqrt(covariance.diagonal())
    return [
        Rating(round(rating), round(rating - margin), round(rating + margin))
        for rating, margin in zip(ratings, margins, strict=True)
    ]
