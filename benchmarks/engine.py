"""Times the game engines against other libraries, in CPU time. It needs the `bench` extra.

Everything runs in one process. A rate is the median of the rounds, and a ratio is the median of the rounds'
ratios. Events come from whole two-player games at random. OpenSpiel's backgammon is driven from Python by the
same loop, and makes no observations. Clew's mazes have no level and are held to M1 to M6, while mazelib runs
its backtracker and its shortest-path solver on mazes that have one route.

Usage: python benchmarks/engine.py [--json] [--rounds N]
"""

import argparse
import json
import os
import statistics
from collections.abc import Callable
from functools import partial
from random import Random
from time import process_time
from typing import Any, TypeAlias

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"  # PettingZoo's tictactoe imports pygame, which would print.

import clew

try:
    import mazelib
    import pyspiel
    from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator
    from mazelib.solve.ShortestPath import ShortestPath
    from pettingzoo.classic.tictactoe import tictactoe
except ModuleNotFoundError as missing:
    raise SystemExit(f"This benchmark needs {missing.name}. Run: scripts/setup bench") from None

#: Does one game or one maze, and says how many events, steps or mazes that was.
Work: TypeAlias = Callable[[Random], int]

SECONDS_PER_ROUND = 0.15  # The CPU seconds that each kind of work gets in a round.
LONGEST_GAME = 20_000

#: Each ratio, as one rate over another. A growth is how many times the cost at 9 × 9 it is at 32 × 32.
RATIOS = {
    "enigma": ("enigma events", "backgammon events"),
    "minotaur": ("minotaur events", "backgammon events"),
    "mazes": ("mazes", "mazelib mazes"),
    "enigma_referee": ("enigma events, with referee and views", "backgammon events"),
    "minotaur_referee": ("minotaur events, with referee and views", "backgammon events"),
    "enigma_env": ("enigma_env steps", "tictactoe steps"),
    "minotaur_env": ("minotaur_env steps", "tictactoe steps"),
    "event_growth": ("minotaur events", "minotaur events, 32 × 32"),
    "maze_growth": ("mazes, 9 × 9", "mazes, 32 × 32"),
    "env_growth": ("minotaur_env steps", "minotaur_env steps, 32 × 32"),
}


def bare_rules(game: str, rng: Random, **options: Any) -> int:
    """A game at random, dealing included. Every event is checked as it is applied."""
    position = clew.new_game(game, seed=rng.getrandbits(32), **options).position
    events = 0
    while not position.outcome and events < LONGEST_GAME:
        position = position.apply(rng.choice(position.legal()))
        events += 1
    return events


def with_referee(game: str, rng: Random) -> int:
    referee = clew.new_game(game, seed=rng.getrandbits(32))
    while not referee.outcome:
        referee.act(rng.choice(referee.view().actions))
    return len(referee.record().events)


def open_spiel(game: Any, rng: Random) -> int:
    """The same loop. Chance is drawn evenly, which is cheaper for the peer than by its weights."""
    state = game.new_initial_state()
    events = 0
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
        events += 1
    return events


def clew_maze(size: int, rng: Random) -> int:
    if clew.maze_problems(clew.new_maze(size, seed=rng.getrandbits(32))):
        raise SystemExit("A generated maze is not legal.")
    return 1


def mazelib_maze(size: int, rng: Random) -> int:
    maze = mazelib.Maze()
    maze.generator = BacktrackingGenerator(size, size)
    maze.generate()
    maze.generate_entrances()
    maze.solver = ShortestPath()
    maze.solve()
    return 1


def episode(env: Any, rng: Random) -> int:
    """An episode at random, with an observation at each step."""
    env.reset(seed=rng.getrandbits(32))
    steps = 0
    for _ in env.agent_iter():
        observation, _, terminated, truncated, _ = env.last()
        allowed = observation["action_mask"].nonzero()[0].tolist()
        env.step(None if terminated or truncated else rng.choice(allowed))
        steps += 1
    return steps


def all_work() -> dict[str, Work]:
    large = {"width": 32, "height": 32}
    return {
        "enigma events": partial(bare_rules, "enigma"),
        "backgammon events": partial(open_spiel, pyspiel.load_game("backgammon")),
        "minotaur events": partial(bare_rules, "minotaur", dealt=True),
        "minotaur events, 32 × 32": partial(bare_rules, "minotaur", dealt=True, **large),
        "enigma events, with referee and views": partial(with_referee, "enigma"),
        "minotaur events, with referee and views": partial(with_referee, "minotaur"),
        "mazes": partial(clew_maze, 10),
        "mazelib mazes": partial(mazelib_maze, 10),
        "mazes, 9 × 9": partial(clew_maze, 9),
        "mazes, 32 × 32": partial(clew_maze, 32),
        "enigma_env steps": partial(episode, clew.lab.enigma_env()),
        "tictactoe steps": partial(episode, tictactoe.env()),
        "minotaur_env steps": partial(episode, clew.lab.minotaur_env()),
        "minotaur_env steps, 32 × 32": partial(episode, clew.lab.minotaur_env(**large)),
    }


def rate(work: Work, rng: Random) -> float:
    """How much is done in a CPU second, over one round."""
    done, began = 0, process_time()
    while (spent := process_time() - began) < SECONDS_PER_ROUND:
        done += work(rng)
    return done / spent


def measure(rounds: int) -> list[dict[str, float]]:
    """Each round's rates, after one to warm up. All work takes turns, so a busy machine slows all alike."""
    mazelib.Maze.set_seed(1)
    work, rng = all_work(), Random(1)
    return [{name: rate(one, rng) for name, one in work.items()} for _ in range(1 + rounds)][1:]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true", help="print the rates, then the ratios, as JSON lines")
    parser.add_argument("--rounds", type=int, default=15, help="each figure is the median of this many")
    options = parser.parse_args()
    if options.rounds < 1:
        parser.error("there is at least 1 round")
    rounds = measure(options.rounds)
    rates = {name: round(statistics.median(one[name] for one in rounds)) for name in rounds[0]}
    ratios = {
        name: round(statistics.median(one[ours] / one[other] for one in rounds), 2)
        for name, (ours, other) in RATIOS.items()
    }
    if options.json:
        print(json.dumps({"per_cpu_second": rates}), json.dumps(ratios), sep="\n")
        return
    for name, figure in rates.items():
        print(f"{name:42}{figure:>10,} a CPU second")
    for name, (ours, other) in RATIOS.items():
        print(f"{name:18}{ratios[name]:6.2f}  {ours} / {other}")


if __name__ == "__main__":
    main()
