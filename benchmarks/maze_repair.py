"""How much "Fix it for me" changes each kind of draft, and how long it takes.

Usage, from the top of the checkout: python -m benchmarks.maze_repair [--size N] [--drafts N]
"""

import argparse
import time
from random import Random
from statistics import median

from clew.minotaur.house_rules import STANDARD_RULES
from clew.minotaur.mazes.repair import repair
from tests.minotaur.drafts import DRAFTS

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=9)
    parser.add_argument("--drafts", type=int, default=100, help="how many of each kind")
    chosen = parser.parse_args()
    for kind in DRAFTS:
        walls, minotaurs, times = [], [], []
        for rng in map(Random, range(chosen.drafts)):
            draft = kind(rng, chosen.size, chosen.size)
            began = time.process_time()
            fixed = repair(draft, STANDARD_RULES, rng)
            times.append(1_000 * (time.process_time() - began))
            walls.append(len(draft.plan.walls) - len(fixed.plan.walls))
            minotaurs.append(len(draft.minotaurs - fixed.minotaurs))
        print(
            f"{kind.__name__:16} walls {median(walls):g} (at most {max(walls)}), "
            f"minotaurs {median(minotaurs):g} ({max(minotaurs)}), ms {median(times):.0f} ({max(times):.0f})"
        )
