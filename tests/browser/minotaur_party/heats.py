"""Setting up parties of Minotaur, and holding them at a step so that it can be looked at."""

from random import Random

import msgspec

from clew.games import GAMES
from clew.minotaur.party.view import View
from tests.minotaur.drawn import maze

#: Long enough that no step in which people act ends by its clock.
LONG_CLOCK = 600
START = {"type": "start"}
PAUSE = {"type": "direct", "verb": "pause"}
RESUME = {"type": "direct", "verb": "resume"}


def party(pace="fast", **options):
    return {"type": "configure", "pace": pace, "clock": LONG_CLOCK, "options": {"mode": "party", **options}}


def at(stage):
    return lambda view: view["play"] and view["play"]["stage"] == stage


def hands_in(client, drawing):
    client.until(at("draw"))
    assert client.act("design", value=msgspec.to_builtins(maze(drawing).plan))["type"] == "done"


def walks(client, sides):
    for side in sides:
        if client.until(at("heat"))["play"]["actions"][0]["verb"] == "roll":
            client.act("roll")
        assert client.act("step", value=side)["type"] == "done"


def runs_to_the_end(client, level="medium"):
    bot = GAMES["minotaur"].bot(level, Random(0))
    while (play := client.until(at("heat"))["play"])["actions"]:
        action = msgspec.to_builtins(bot.choose(msgspec.convert(play, View)))
        client.ask("act", prompt=client.view["prompts"][play["seat"]], action=action)
        if not at("heat")(client.view):
            return
