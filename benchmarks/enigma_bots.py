"""How often each Enigma bot beats the next weaker one, and how long the solver takes.

Each bot has half of the seats, on the standard boards. Everyone solves 60% of riddles, and the first turn
rotates. The intervals are Wilson's, at 95%.

Run ``python benchmarks/enigma_bots.py [SCALE]``. A scale of 0.1 plays a tenth of the games.
"""

import sys
from time import process_time

from clew.enigma.analysis.solver import Skill, chances
from clew.enigma.boards.sets import shipped_set
from clew.enigma.game import Enigma
from clew.lab.simulation import simulate
from clew.lab.summary import Rate

#: Games by the number of players. The closer two bots are, the more it takes to tell them apart.
GAMES = {
    ("greedy", "random"): {2: 400, 4: 400, 8: 400},
    ("racer", "greedy"): {2: 1_200, 4: 800, 8: 800},
    ("master", "racer"): {2: 8_000, 4: 12_000, 8: 8_000},
}


def wins(bot: str, rival: str, players: int, games: int) -> int:
    """The games won by a bot that has every other seat: the even ones in half the games, then the odd."""
    won = 0
    for seed, pair in enumerate([(bot, rival), (rival, bot)]):
        seats = pair * (players // 2)
        for result in simulate(Enigma(), seats, games // 2, seed):
            won += seats[result.winners[0]] == bot
    return won


def main(scale: float = 1) -> None:
    for rows, skill in (13, Skill(0.6)), (19, Skill(0.6)), (13, Skill(0.02)):
        began = process_time()
        chances(shipped_set(rows).boards[:3], rows, skill)
        print(f"Solving {rows} rows with solve {skill.solve}: {process_time() - began:.2f} CPU seconds")
    for (bot, rival), plan in GAMES.items():
        for players, most in plan.items():
            games, began = 2 * max(1, round(most * scale / 2)), process_time()
            won = Rate.of(wins(bot, rival, players, games), games)
            print(
                f"{bot} against {rival}, {players} players, {games} games: {won.rate:.1%} "
                f"({won.low:.1%} to {won.high:.1%}), {process_time() - began:.0f} CPU seconds",
                flush=True,
            )


if __name__ == "__main__":
    main(*map(float, sys.argv[1:]))
