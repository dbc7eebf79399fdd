"""A party over real sockets: phones, a TV, and players who know only their own view."""

import time
from functools import cache
from random import Random

import msgspec

from clew.minotaur.house_rules import HouseRules
from clew.minotaur.mazes.generator import new_maze
from clew.riddles import builtin_pack

#: Options for a party that is soon over.
SHORT = {
    "enigma": {"mode": "party", "rows": 7, "rounds": 3},
    "minotaur": {"mode": "party", "width": 5, "height": 5, "heats": 2, "house_rules": {"turn_limit": 3}},
}


@cache
def answers():
    return {card.question: card.answer for card in builtin_pack()}


def plan_for(play, rng):
    """A legal maze for this game, as JSON."""
    maze = new_maze(rng, play["width"], play["height"], None, msgspec.convert(play["rules"], HouseRules))
    return msgspec.to_builtins(maze.plan)


def choice(play, rng):
    """Any action on offer. About half of the guesses are right."""
    action = rng.choice(play["actions"])
    if action["verb"] == "design":
        return action | {"value": plan_for(play, rng)}
    if action["verb"] in ("guess", "give-up"):
        right = answers()[play["riddle"]["question"]]
        return action | {"verb": "guess", "value": rng.choice([right, "a wet sock"])}
    return action


class Party:
    """The first phone hosts. Each is made by `client`, and opens its socket with the next of `queries`."""

    def __init__(self, client, game, people, queries=("?patches=all",)):
        self.game, self.rng = game, Random(0)
        self.phones = [client() for _ in range(people)]
        self.host, self.tv = self.phones[0], client()
        self.code = self.host.http("POST", "api/tables", json={"game": game}).json()["code"]
        self.tv.connect(self.code, "?tv&patches=all")
        for number, phone in enumerate(self.phones):
            phone.connect(self.code, queries[number % len(queries)])
            assert phone.ask("sit", name=f"Player {number}")["type"] == "done"

    @property
    def screens(self):
        return [*self.phones, self.tv]

    def start(self, bots=0, **settings):
        for _ in range(bots):
            self.host.ask("bot", level="medium")
        self.host.starts(**{"options": SHORT[self.game], "clock": 600, **settings})
        return self

    def reach(self, stage):
        """Waits until every screen shows a stage."""
        for screen in self.screens:
            screen.until(lambda view: view["play"] and view["play"]["stage"] == stage)
        return self

    def play(self):
        """Everyone plays to the end, and no request may be refused. Gives the outcome."""
        while not self.host.view["play"]["outcome"]:
            time.sleep(0.02)  # The game may be waiting for a bot.
            for phone in self.phones:
                phone.ask("ping")
                if (play := phone.view["play"]) and play["actions"]:
                    prompt = phone.view["prompts"][play["seat"]]
                    reply = phone.ask("act", prompt=prompt, action=choice(play, self.rng))
                    assert reply["type"] == "done", reply
        return self.tv.until(lambda view: view["play"] and view["play"]["outcome"])["play"]["outcome"]
