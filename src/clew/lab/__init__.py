"""Playing from Python: single games, simulations between bots, and PettingZoo environments."""

from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from clew.errors import IllegalError

if TYPE_CHECKING:
    from pettingzoo import AECEnv  # type: ignore[import-untyped]

__all__ = ["enigma_env", "minotaur_env"]

_MAX_TURNS = 500


def enigma_env(
    players: int = 2, *, max_turns: int = _MAX_TURNS, render_mode: str | None = None, **options: Any
) -> "AECEnv":
    """Enigma as a PettingZoo AEC environment, with any options that `clew.new_game` takes."""
    _require_rl_extra()
    from clew.lab.environments.enigma import EnigmaEnv

    return EnigmaEnv(players, max_turns, render_mode, options).wrapped()


def minotaur_env(
    players: int = 2, *, max_turns: int = _MAX_TURNS, render_mode: str | None = None, **options: Any
) -> "AECEnv":
    """Minotaur as a PettingZoo AEC environment, with any options that `clew.new_game` takes."""
    _require_rl_extra()
    from clew.lab.environments.minotaur import MinotaurEnv

    if not options.get("dealt", True):
        raise IllegalError("In an environment, Clew always draws the mazes.")
    return MinotaurEnv(players, max_turns, render_mode, options | {"dealt": True}).wrapped()


def _require_rl_extra() -> None:
    if not (find_spec("pettingzoo") and find_spec("gymnasium")):
        raise ModuleNotFoundError(
            'The environments need the rl extra. In a clone: pip install ".[rl]"',
            name="pettingzoo",
        )
