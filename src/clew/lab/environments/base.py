"""A referee behind PettingZoo's AEC interface, for any game."""

import operator
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]
from pettingzoo.utils.wrappers import OrderEnforcingWrapper  # type: ignore[import-untyped]

from clew.errors import IllegalError, MalformedError
from clew.game import STOPPED, Action, Outcome
from clew.games import Record, game_named
from clew.lab.referee import Referee, in_words
from clew.lab.terms import agree

Planes = NDArray[np.float32]

_RENDER_MODES = ("ansi", "human")


class GameEnv(AECEnv, ABC):  # type: ignore[misc]  # PettingZoo ships no types.
    """Each game says what its actions are, and how a view becomes planes and text. It sees nothing else."""

    game: ClassVar[str]

    def __init__(self, players: int, max_turns: int, render_mode: str | None, options: Mapping[str, Any]):
        self.metadata = {
            "name": f"clew_{self.game}_v0",
            "render_modes": list(_RENDER_MODES),
            "render_fps": 2,
            "is_parallelizable": False,
        }
        if render_mode not in (None, *_RENDER_MODES):
            raise MalformedError(f"The render mode is 'ansi', 'human' or None, not {render_mode!r}.")
        if max_turns < 1:
            raise IllegalError(f"max_turns is at least 1, not {max_turns}.")
        self.render_mode = render_mode
        self._terms = agree(game_named(self.game), players, options)
        self._max_turns = max_turns
        self._rng = Random()
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}

        sample = Referee(self._terms, 0, Random(0)).view()
        self._choices = self._all_choices(sample)
        self._numbers = {choice: number for number, choice in enumerate(self._choices)}
        self.action_names = [in_words(Action(0, *choice)) for choice in self._choices]
        shape, count = self._planes(sample).shape, len(self._choices)
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, shape, np.float32),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self.possible_agents
        }

    @abstractmethod
    def _all_choices(self, view: Any) -> Sequence[tuple[str, Any]]:
        """The verb and value of every action that may ever be on offer."""

    @abstractmethod
    def _planes(self, view: Any) -> Planes:
        """A seat's view as rows, columns and planes."""

    @abstractmethod
    def _text(self, view: Any) -> str:
        """What every seat knows, drawn for a terminal."""

    def wrapped(self) -> AECEnv:
        """The environment, with PettingZoo's usual complaints at a call before `reset`."""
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
        self._referee = Referee(self._terms, rng.randrange(self._terms.players), rng, self._max_turns)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None
        self._go_on()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        """Only the agent whose step it is has anything in its mask."""
        seat = self._seats[agent]
        view = self._referee.view(seat)
        mask = np.zeros(len(self._choices), np.int8)
        if seat == self._referee.turn:
            for action in view.actions:
                mask[self._numbers[action.verb, action.value]] = 1
        return {"observation": self._planes(view), "action_mask": mask}

    def step(self, action: Any) -> None:
        """An action that the mask does not allow raises `IllegalError`, and changes nothing."""
        if self._referee.turn is None:
            self._was_dead_step(action)
            return
        self._referee.act(Action(self._referee.turn, *self._choice(action)))
        self._go_on()

    def render(self) -> str | None:
        if self.render_mode is None:
            return None
        text = self._text(self._referee.view())
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def record(self) -> Record:
        """The game so far."""
        return self._referee.record(self.possible_agents)

    def _choice(self, action: Any) -> tuple[str, Any]:
        with suppress(TypeError):
            if (number := operator.index(action)) in range(len(self._choices)):
                return self._choices[number]
        raise IllegalError(f"An action is a number from 0 to {len(self._choices) - 1}, not {action!r}.")

    def _go_on(self) -> None:
        if self._referee.outcome:
            self._end(self._referee.outcome)
        self.agent_selection = self.agents[self._referee.turn or 0]
        if self.render_mode == "human":
            self.render()

    def _end(self, outcome: Outcome) -> None:
        ended = self.truncations if outcome == STOPPED else self.terminations
        for agent, seat in self._seats.items():
            ended[agent] = True
            self.infos[agent] = {"reason": outcome.reason}
            if outcome.winners:
                self.rewards[agent] = 1.0 if seat in outcome.winners else -1 / (len(self._seats) - 1)
        self._accumulate_rewards()
