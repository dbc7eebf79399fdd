"""Drives a party of simulated phones and a TV, each on its own socket."""

import asyncio
from functools import cache
from random import Random
from typing import Any

from load.server_process import ServerProcess
from load.socket_client import SocketClient

from clew.minotaur.house_rules import HouseRules
from clew.minotaur.mazes.generator import new_maze
from clew.minotaur.mazes.plan import Plan
from clew.riddles import builtin_pack

#: No clock runs out, and no time goes to reveals.
_SETTINGS = {"options": {"mode": "party"}, "pace": "instant", "clock": 600}


@cache
def mazes() -> list[Plan]:
    """Mazes for a party's usual sheet, drawn beforehand."""
    return [new_maze(Random(seed), 7, 7, None, HouseRules(most_minotaurs=2)).plan for seed in range(40)]


@cache
def _answers() -> dict[str, str]:
    return {card.question: card.answer for card in builtin_pack()}


class Party:
    """A table at which every phone plays at its own pace, game after game."""

    def __init__(self, game: str, people: int, seed: int) -> None:
        self.code, self.actions = "", 0
        self._game, self._rng = game, Random(seed)
        self._phones, self._tv = [SocketClient() for _ in range(people)], SocketClient()

    async def open(self, server: ServerProcess) -> None:
        host = self._phones[0]
        self.code = code = server.api(host.cookie, "tables", {"game": self._game})["code"]
        await self._tv.join(server, code, "tv&patches=all")
        for number, phone in enumerate(self._phones):
            await phone.join(server, code, "patches=all")
            await phone.ask({"type": "sit", "name": f"Player {number}"})
        await host.ask({"type": "configure", **_SETTINGS})
        await host.ask({"type": "start"})

    async def play(self, thinking: float) -> None:
        """Plays until cancelled. Each phone takes `thinking` seconds over an action, on average."""
        async with asyncio.TaskGroup() as phones:
            for phone in self._phones:
                phones.create_task(self._play_on(phone, thinking))

    def close(self) -> None:
        for screen in *self._phones, self._tv:
            screen.transport.close()

    async def _play_on(self, phone: SocketClient, thinking: float) -> None:
        while True:
            await phone.wait_until(has_something_to_do)
            if (play := phone.latest["play"])["outcome"]:
                await phone.ask({"type": "rematch"})
                continue
            await asyncio.sleep(2 * thinking * self._rng.random())
            prompt = phone.latest["prompts"][play["seat"]]
            await phone.ask({"type": "act", "prompt": prompt, "action": choice(play, self._rng)})
            self.actions += 1


def choice(play: dict[str, Any], rng: Random) -> dict[str, Any]:
    """A guess that is right half the time, a maze, or else any action."""
    first = play["actions"][0]
    if first["verb"] == "guess":
        question = rng.choice([play["riddle"]["question"], rng.choice(builtin_pack()).question])
        return {**first, "value": _answers()[question]}
    return (
        {**first, "value": rng.choice(mazes())} if first["verb"] == "design" else rng.choice(play["actions"])
    )


def has_something_to_do(view: dict[str, Any]) -> bool:
    """Whether a screen has an action on offer, or is the host's at the end of a game."""
    play = view["play"]
    return bool(play and (play["actions"] or (play["outcome"] and view["hosting"])))
