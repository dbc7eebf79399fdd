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
    """Enigma as a PettingZoo AEC environment, with any options that `clew.new_game` takes."""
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
    """Minotaur as a PettingZoo AEC environment, with any options that `clew.new_game` takes."""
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
