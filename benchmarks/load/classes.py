"""Drives one party of a school: forty seats and a TV, whose people take as long as real ones do."""

import asyncio
import csv
import io
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from random import Random
from typing import Any

import msgspec
from load.parties import choice, has_something_to_do
from load.server_process import ServerProcess
from load.socket_client import AS_A_BROWSER
from load.step_times import Delay, StepId, StepTimes, TimedScreen

from clew.riddles import builtin_pack

SEATS = 40
_BOTS = 2
_CLOCK = 15
#: The least and most seconds that a person takes over an action, by the stage of the game.
_THINKING = {"riddle": (2, 12), "swap": (1, 6), "move": (1, 5), "heat": (0, 1), "draw": (1, 5)}
#: How often a person pauses while drawing. At each pause the editor checks the maze and saves a draft.
_PAUSES_IN_A_DRAWING = 8


class Class:
    """A party whose game and habits follow from its number, so that a school has every mixture."""

    def __init__(self, server: ServerProcess, number: int) -> None:
        self.counts: Counter[str] = Counter()
        self._server, self._rng = server, Random(number)
        self._game = "minotaur" if number % 2 else "enigma"
        self._has_a_dreamer = number % 4 >= 2  # One phone never acts, so the clock ends its steps.
        self._is_prepared = number % 3 == 0  # With the host's own pack, or with Clew's mazes.
        self._steps: defaultdict[StepId, StepTimes] = defaultdict(StepTimes)
        self._phones = [TimedScreen(self._steps) for _ in range(SEATS - _BOTS * self._has_a_dreamer)]
        self._tv = TimedScreen(self._steps)

    async def sit_down(self) -> None:
        host = self._phones[0]
        party = {"type": "configure", "id": "first", "options": {"mode": "party"}, "clock": _CLOCK}
        code = self._server.api(host.cookie, "tables", {"game": self._game, "requests": [party]})["code"]
        await self._tv.join(self._server, code, f"{AS_A_BROWSER}&tv")
        for number, phone in enumerate(self._phones):
            await phone.join(self._server, code, AS_A_BROWSER)
            await phone.ask({"type": "sit", "name": f"Player {number}"})
        for _ in range(SEATS - len(self._phones)):
            await host.ask({"type": "bot", "level": "medium"})

    async def play(self, after: float) -> None:
        """Starts after so many seconds, and plays game after game until cancelled."""
        await asyncio.sleep(after)
        if self._is_prepared:
            await self._phones[0].ask({"type": "configure", "options": await self._preparations()})
        await self._phones[0].ask({"type": "start"})
        async with asyncio.TaskGroup() as phones:
            for phone in self._phones[:-1] if self._has_a_dreamer else self._phones:
                phones.create_task(self._play_on(phone))

    def delays(self) -> Iterator[Delay]:
        """The delay of each step that has ended."""
        for times in self._steps.values():
            seen = times.by_the_clock or not self._has_a_dreamer  # A bot may be last.
            if seen and (delay := times.delay()):
                yield delay

    async def _preparations(self) -> dict[str, Any]:
        if self._game == "minotaur":
            return {"dealt": True}
        _, pack = await self._server.post(self._phones[0].cookie, "packs?name=quiz.csv", _pack())
        return {"riddles": {"pack": msgspec.json.decode(pack)}}

    async def _play_on(self, phone: TimedScreen) -> None:
        while True:
            await phone.wait_until(has_something_to_do)
            if (play := phone.latest["play"])["outcome"]:
                await phone.ask({"type": "rematch"})
                continue
            step = phone.step
            answer = {"prompt": phone.latest["prompts"][play["seat"]], "action": choice(play, self._rng)}
            if play["stage"] == "draw":
                await self._draw(phone, answer)
            await self._think(play["stage"])
            sent = time.monotonic()
            reply = await phone.reply_to({"type": "act", **answer})
            self.counts[f"actions_{reply['type']}"] += 1
            if step and reply["type"] == "done":
                self._steps[step].last_action = max(sent, self._steps[step].last_action or 0)

    async def _draw(self, phone: TimedScreen, answer: dict[str, Any]) -> None:
        """Asks what the maze editor does, which is also for a rating once the maze is playable."""
        rules = phone.latest["play"]["rules"]
        draft = msgspec.json.encode({"plan": answer["action"]["value"], "house_rules": rules})
        for _ in range(_PAUSES_IN_A_DRAWING):
            await self._think("draw")
            await self._ask_editor(phone, "check", draft)
            self.counts[f"drafts_{(await phone.reply_to({'type': 'draft', **answer}))['type']}"] += 1
        await self._ask_editor(phone, "rate", draft)

    async def _ask_editor(self, phone: TimedScreen, route: str, draft: bytes) -> None:
        status, _ = await self._server.post(phone.cookie, f"minotaur/{route}", draft)
        self.counts[f"{route}_{status}"] += 1

    async def _think(self, stage: str) -> None:
        await asyncio.sleep(self._rng.uniform(*_THINKING[stage]))


@cache
def _pack() -> bytes:
    """A host's own pack, as a CSV file. It has the built-in cards, so that phones know the answers."""
    csv.writer(file := io.StringIO()).writerows(
        [("question", "answer"), *((card.question, card.answer) for card in builtin_pack())]
    )
    return file.getvalue().encode()
