"""The people of a release's database, who can play any of its games on."""

from random import Random

import msgspec

from clew.enigma.bots.greedy import Greedy
from clew.enigma.bots.party import BOTS
from clew.enigma.classic import view as enigma
from clew.enigma.party import view as enigma_party
from clew.games import GAMES
from clew.minotaur.classic import view as minotaur
from clew.minotaur.party import view as minotaur_party
from tests.server.clients import Client
from tests.server.parties import answers, plan_for
from tests.serving import eventually

NAMES = "jo", "kit", "max"


def player(server, name):
    client = Client(server.url)
    client.cookie = {"cookie": f"clew={name:0<32}"}
    return client


def play_until(people, reached=lambda play: play["outcome"]):
    """Whoever has a choice makes it, until the first person's view has reached something."""
    rng = Random(0)

    def has_a_choice():
        for each in people:
            each.ask("ping")
        if reached(people[0].view["play"]):
            return people[0]
        return next((each for each in people if each.view["play"]["actions"]), None)

    while (person := eventually(has_a_choice)) and not reached(people[0].view["play"]):
        action = _choice(person.view["game"], person.view["play"], rng)
        reply = person.ask("act", prompt=person.view["prompts"][action["seat"]], action=action)
        assert reply["type"] == "done", reply


def _choice(game, play, rng):
    """A sensible move. Riddles are solved, aloud where there is a reader."""
    offered = {action["verb"]: action for action in play["actions"]}
    if aloud := offered.get("right") or offered.get("say"):
        return aloud
    if "guess" in offered:
        return offered["guess"] | {"value": answers().get(play["riddle"]["question"], "a bottle")}
    if "design" in offered:
        return offered["design"] | {"value": plan_for(play, rng)}
    party = play.get("mode") == "party"
    if game == "enigma":
        bot, view = (BOTS["racer"](rng), enigma_party.View) if party else (Greedy(rng), enigma.View)
    else:
        bot, view = GAMES[game].bot("medium", rng), minotaur_party.View if party else minotaur.View
    return msgspec.to_builtins(bot.choose(msgspec.convert(play, view)))
