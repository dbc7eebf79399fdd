"""The points of a heat (P15)."""

from collections.abc import Sequence

from clew.minotaur.run import Run

BEST = 100
#: A runner who scores less than this was stumped, and the designer gets this much for stumping them all.
STUMPED = 50


def heat_points(runs: Sequence[Run | None]) -> list[int]:
    """Each seat's points, in whole numbers, for a heat whose runs have ended. None is the designer."""
    runners = [run for run in runs if run]
    if (fewest := fewest_turns(runs)) is None:
        return [0] * len(runs)
    designer = (sum(_score(run, fewest) for run in runners) + STUMPED * stumped(runs)) / len(runners)
    return [_rounded(_score(run, fewest) if run else designer) for run in runs]


def duel_points(runs: Sequence[Run | None], first_heat: Sequence[Run | None]) -> list[int]:
    """The points of a heat between two who run each other's mazes, where only turns count (M15).

    The first heat sets the mark, so whoever beats it in the second scores over 100.
    """
    mark = fewest_turns(first_heat) or fewest_turns(runs) or 0
    return [_rounded(_score(run, mark)) if run else 0 for run in runs]


def fewest_turns(runs: Sequence[Run | None]) -> int | None:
    """The turns of the quickest run to the treasure, if any reached it."""
    return min((run.turns for run in runs if run and run.stage == "finished"), default=None)


def stumped(runs: Sequence[Run | None]) -> int:
    """How many runners a maze stumped. One that nobody solved gets no credit for any."""
    fewest = fewest_turns(runs)
    return sum(_score(run, fewest) < STUMPED for run in runs if run) if fewest else 0


def _score(run: Run, mark: int) -> float:
    return BEST * mark / run.turns if run.stage == "finished" else 0


def _rounded(points: float) -> int:
    return int(points + 0.5)
