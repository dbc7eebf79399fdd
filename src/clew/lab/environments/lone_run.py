"""Minotaur's lone run as a Gymnasium environment, in which the only choice is where to step."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from clew.errors import IllegalError
from clew.game import STOPPED
from clew.games import Record
from clew.grid import DIRECTIONS
from clew.lab.environments.base import Planes, action_number
from clew.lab.environments.minotaur import MinotaurEnv
from clew.minotaur.die import FACES

_AGENT = "player_0"
_STEPS = len(DIRECTIONS)


class LoneRunEnv(gymnasium.Env[Planes, Any]):
    """Wraps a tally for one, and rolls and fights for the agent.

    Gymnasium's tools know no masks, so a step into a wall is no error here: it changes nothing.
    """

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 2}  # noqa: RUF012  (Gymnasium's own type)

    def __init__(self, tally: MinotaurEnv, max_turns: int) -> None:
        self._tally = tally
        self._most_actions = max_turns * max(FACES)
        self._actions_taken = 0
        self._mask = np.zeros(_STEPS, np.int8)
        self._under_way = False
        self.render_mode = tally.render_mode
        self.action_names = tally.action_names[:_STEPS]
        self.action_space = gymnasium.spaces.Discrete(_STEPS)
        self.observation_space = tally.observation_spaces[_AGENT]["observation"]

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Planes, dict[str, Any]]:
        """Deals a new maze. A seed fixes this episode and those that follow it."""
        super().reset(seed=seed)
        self._tally.reset(seed=int(self.np_random.integers(2**63)))
        self._actions_taken, self._under_way = 0, True
        return self._play_to_next_choice(), {"action_mask": self._mask.copy()}

    def step(self, action: Any) -> tuple[Planes, float, bool, bool, dict[str, Any]]:
        """Steps north, east, south or west, and then makes any fight or roll that follows."""
        if not self._under_way:
            raise IllegalError("No run is under way. Call reset first.")
        if self._mask[side := action_number(action, _STEPS)]:
            self._tally.step(side)
        self._actions_taken += 1
        planes = self._play_to_next_choice()
        _, reward, terminated, truncated, info = self._tally.last(observe=False)
        if not terminated and self._actions_taken >= self._most_actions:
            truncated, info = True, {"reason": STOPPED.reason}
        self._under_way = not (terminated or truncated)
        return planes, reward, terminated, truncated, {"action_mask": self._mask.copy(), **info}

    def action_masks(self) -> NDArray[np.bool_]:
        """Which sides are open, under the name by which masking algorithms ask."""
        return self._mask.astype(bool)

    def render(self) -> Any:
        return self._tally.render()

    def record(self) -> Record:
        """The run so far."""
        return self._tally.record()

    def _play_to_next_choice(self) -> Planes:
        while (seen := self._tally.observe(_AGENT))["action_mask"][_STEPS:].any():
            self._tally.step(seen["action_mask"].argmax())
        self._mask = seen["action_mask"][:_STEPS]
        return seen["observation"]
