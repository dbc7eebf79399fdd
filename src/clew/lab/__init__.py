"""Playing from Python: single games, simulations between bots, and environments for learning."""

from collections.abc import Iterable
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from clew.errors import IllegalError

if TYPE_CHECKING:
    from pettingzoo import AECEnv  # type: ignore[import-untyped]

    from clew.lab.environments.lone_run import LoneRunEnv
    from clew.minotaur.mazes.maze import Maze

__all__ = ["enigma_env", "lone_run_env", "minotaur_env"]

_MAX_TURNS = 500


def enigma_env(
    players: int = 2,
    *,
    max_turns: int = _MAX_TURNS,
    render_mode: str | None = None,
    opponent: str | None = None,
    turn_discount: float = 1,
    **options: Any,
) -> "AECEnv":
    """Enigma as a PettingZoo AEC environment, with any options that `clew.new_game` takes.

    The actions are roll, ask, stay and keep, a swap for each board in play, a move to each square row by row
    from A1, and the move out. An observation has these planes, with seats in order of play from the agent's
    own:

    - 4 for the stage, one-hot: choose, swap, roll, move.
    - 6 for the roll, one-hot, or all 0.
    - 4 for each board: where a track goes on to the north, east, south and west.
    - For each seat, 3 for its piece, the square at its door and whether it is its turn, and then its board,
      one-hot.
    """
    _require_rl_extra()
    from clew.games import game_named
    from clew.lab.config import make_config
    from clew.lab.environments.enigma import EnigmaEnv

    config = make_config(game_named("enigma"), players, options)
    return EnigmaEnv(config, max_turns, render_mode, opponent, turn_discount).wrapped()


def minotaur_env(
    players: int = 2,
    *,
    max_turns: int = _MAX_TURNS,
    render_mode: str | None = None,
    opponent: str | None = None,
    turn_discount: float = 1,
    mazes: "Iterable[Maze] | None" = None,
    **options: Any,
) -> "AECEnv":
    """Minotaur as a PettingZoo AEC environment, with any options that `clew.new_game` takes.

    The actions are the steps N, E, S and W, roll, and fight. An observation has these planes:

    - 0 to 3: the sides that were seen to be open, north, east, south and west.
    - 4 and 5: the squares that were entered, and the explorer.
    - 6: the thread, with 1 at the explorer and then 1/2, 1/3 and so on back to the start.
    - 7 to 9: the minotaurs met, those passed, and the treasure if it is known.
    - 6 for each seat, from the agent's own: its steps left, knock-backs, turns and squares seen, each as a
      share of the most, then whether it is under way and whether it has finished.
    - With the glint, one more: on each square entered, 1 - steps to the treasure / (width + height - 1).
    """
    _require_rl_extra()
    from clew.lab.environments.minotaur import MinotaurEnv, dealing_config

    if not options.get("dealt", True):
        raise IllegalError("In an environment, Clew always draws the mazes, unless you give mazes=[...].")
    config = dealing_config(players, mazes, options)
    return MinotaurEnv(config, max_turns, render_mode, opponent, turn_discount).wrapped()


def lone_run_env(*, max_turns: int = _MAX_TURNS, **options: Any) -> "LoneRunEnv":
    """One explorer in one maze, as a Gymnasium environment. It takes the keywords of `minotaur_env`."""
    _require_rl_extra()
    from gymnasium.envs.registration import EnvSpec

    from clew.lab.environments.lone_run import LoneRunEnv

    options = {"mode": "tally", "max_turns": max_turns, **options}
    env = LoneRunEnv(minotaur_env(1, **options).unwrapped, max_turns)
    env.spec = EnvSpec("clew/LoneRun-v0", "clew.lab:lone_run_env", kwargs=options)
    return env


def _require_rl_extra() -> None:
    if not (find_spec("pettingzoo") and find_spec("gymnasium")):
        raise ModuleNotFoundError(
            'The environments need the rl extra. In a clone: pip install ".[rl]"',
            name="pettingzoo",
        )
