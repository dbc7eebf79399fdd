"""The points of one heat (P15)."""

from collections.abc import Sequence

from clew.minotaur.run import Run

BEST = 100
#: A runner who scores less than this was stumped, and the designer gets this much for stumping them all.
STUMPED = 50


def heat_points(runs: Sequence[Run | None]) -> list[int]:
    """Each seat's points, in whole numbers, for a heat whose runs have ended. None is the designer."""
    runners = [run for run in runs if run]
    finishes = [run.turns for run in runners if run.stage == "finished"]
    if not finishes:
        return [0] * len(runs)

    def score(run: Run) -> float:
        return BEST * min(finishes) / run.turns if run.stage == "finished" else 0

    designer = sum(score(run) + STUMPED * (score(run) < STUMPED) for run in runners) / len(runners)
    return [int((score(run) if run else designer) + 0.5) for run in runs]
