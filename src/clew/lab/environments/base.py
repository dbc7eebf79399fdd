"""The base class that adapts a `Referee` to PettingZoo's AEC interface, for any game."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]
from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]

from clew.errors import IllegalError, MalformedError
from clew.game import STOPPED, Action, Outcome
from clew.games import Record
from clew.lab.config import GameConfig
from clew.lab.referee import Referee, describe_action

Planes = NDArray[np.float32]

_RENDER_MODES = ("ansi", "human")


class GameEnv(AECEnv, ABC):  # type: ignore[misc]  # PettingZoo ships no types.
    """A PettingZoo environment. A subclass lists its game's actions, and encodes and renders its views."""

    def __init__(
        self,
        config: GameConfig,
        max_turns: int,
        render_mode: str | None,
        opponent: str | None,
        turn_discount: float,
    ) -> None:
        self.metadata = {
            "name": f"clew_{config.game.name}_v0",
            "render_modes": list(_RENDER_MODES),
            "render_fps": 2,
            "is_parallelizable": False,
        }
        if render_mode not in (None, *_RENDER_MODES):
            raise MalformedError(f"The render mode is 'ansi', 'human' or None, not {render_mode!r}.")
        if max_turns < 1:
            raise IllegalError(f"max_turns is at least 1, not {max_turns}.")
        if not 0 < turn_discount <= 1:
            raise IllegalError(f"turn_discount is above 0 and at most 1, not {turn_discount}.")
        if opponent is not None and config.players == 1:
            raise IllegalError("A lone run has no opponent.")
        self.render_mode = render_mode
        self._config = config
        if self._config.is_party:
            raise IllegalError("The environments play the classic games. For a party, use clew.new_game.")
        self._max_turns = max_turns
        self._turn_discount = turn_discount
        self._make_opponent = None if opponent is None else config.game.bot_maker(str(opponent))
        self._rng = Random()
        self.possible_agents = [f"player_{seat}" for seat in range(1 if opponent else config.players)]
        self._names = self.possible_agents + [str(opponent)] * (config.players - len(self.possible_agents))
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}

        sample = Referee(self._config, 0, Random(0)).view()
        self._actions = self._all_actions(sample)
        self._action_numbers = {verb_and_value: number for number, verb_and_value in enumerate(self._actions)}
        self.action_names = [describe_action(Action(0, *verb_and_value)) for verb_and_value in self._actions]
        shape, count = self._observation(sample).shape, len(self._actions)
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, shape, np.float32),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self.possible_agents
        }

    @abstractmethod
    def _all_actions(self, view: Any) -> Sequence[tuple[str, Any]]:
        """The verb and value of every action that may ever be on offer."""

    @abstractmethod
    def _observation(self, view: Any) -> Planes:
        """Encodes a seat's view as an array of rows, columns and planes."""

    @abstractmethod
    def _render_text(self, view: Any) -> str:
        """Draws what every seat knows, as text for a terminal."""

    def wrapped(self) -> AECEnv:
        """The environment in PettingZoo's wrapper that refuses calls before `reset`."""
        return OrderEnforcingWrapper(self)

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """Deals a new game. A seed fixes this one and those that follow it."""
        if seed is not None:
            self._rng = Random(operator.index(seed))
        rng = Random(self._rng.getrandbits(64))
        self._referee = Referee(self._config, rng.randrange(self._config.players), rng, self._max_turns)
        make, seats = self._make_opponent, range(1, self._config.players)
        self._opponents = {seat: make(Random(rng.getrandbits(64))) for seat in seats} if make else {}
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._select_next_agent()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """An agent's observation and action mask. The mask is all zeros unless the agent is to act."""
        seat = self._seats[agent]
        view = self._referee.view(seat)
        mask = np.zeros(len(self._actions), np.int8)
        if seat == self._referee.turn:
            for action in view.actions:
                mask[self._action_numbers[action.verb, action.value]] = 1
        return {"observation": self._observation(view), "action_mask": mask}

    def step(self, action: Any) -> None:
        """Plays an action by its number. One outside the mask raises `IllegalError`, and changes nothing."""
        if self._referee.turn is None:
            self._was_dead_step(action)
            return
        self._referee.act(
            Action(self._referee.turn, *self._actions[action_number(action, len(self._actions))])
        )
        self._select_next_agent()

    def render(self) -> str | None:
        if self.render_mode is None:
            return None
        text = self._render_text(self._referee.view())
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def record(self) -> Record:
        """The game so far."""
        return self._referee.record(self._names)

    def _select_next_agent(self) -> None:
        """Plays any opponents, selects the agent to act or ends the episode, and renders in human mode."""
        while (seat := self._referee.turn) is not None and seat in self._opponents:
            self._referee.act(self._opponents[seat].choose(self._referee.view()))
        if self._referee.outcome:
            self._end_episode(self._referee.outcome)
        self.agent_selection = self.agents[self._referee.turn or 0]
        if self.render_mode == "human":
            self.render()

    def _end_episode(self, outcome: Outcome) -> None:
        ended = self.truncations if outcome == STOPPED else self.terminations
        for agent, seat in self._seats.items():
            ended[agent] = True
            self.infos[agent] = {"reason": outcome.reason}
            if seat in outcome.winners:
                self.rewards[agent] = float(self._turn_discount ** self._referee.position.turns[seat])
            elif outcome.winners:
                self.rewards[agent] = -1 / (self._config.players - 1)
        self._accumulate_rewards()


def action_number(action: Any, count: int) -> int:
    """An agent's action as a Python number. Raises `IllegalError` unless it is one of so many."""
    with suppress(TypeError):
        if (number := operator.index(action)) in range(count):
            return number
    raise IllegalError(f"An action is a number from 0 to {count - 1}, not {action!r}.")
