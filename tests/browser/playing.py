"""Whole games, played on screen. A bot's head does the thinking, from what the screen was sent."""

from random import Random

import msgspec

from clew.games import GAMES
from tests.browser.enigma import steps as enigma
from tests.browser.minotaur import exploring as minotaur
from tests.serving import eventually


def play_to_the_end(*people):
    rng = Random(0)
    while not (person := next_to_act(people)).play["outcome"]:
        person.until_answered(lambda: take_a_step(person, rng))
    for person in people:
        person.page.locator(".result").wait_for()


def skip_ahead(*people, until=lambda _action: False):
    """Plays a game with no bots over the socket, until the next action passes a test or the game is over."""
    programs, rng = [person.program() for person in people], Random(0)
    while True:
        length = max(program.view["length"] for program in programs)
        for program in programs:
            program.until(lambda view, length=length: view["length"] >= length)
        actor = next((program for program in programs if program.view["play"]["actions"]), None)
        if actor is None:
            break
        play = actor.view["play"]
        action = _choice(actor.view["game"], play, rng)
        if until(action):
            break
        assert actor.ask("act", prompt=actor.view["prompts"][action["seat"]], action=action)["type"] == "done"
    for person, program in zip(people, programs, strict=True):
        program.socket.close()
        person.catch_up(length)


def going_out(action):
    return action.get("value") == "out"


def _choice(game, play, rng):
    if riddle := play.get("riddle"):
        return {"seat": play["seat"], "verb": "guess", "value": enigma.answer_to(riddle["question"])}
    view = msgspec.convert(play, {"enigma": enigma.View, "minotaur": minotaur.View}[game])
    return msgspec.to_builtins(GAMES[game].bot("medium", rng).choose(view))


def next_to_act(people):
    """Someone who has a choice or has seen the game end, once every screen is up to date."""

    def someone():
        people[0].page.wait_for_timeout(1)
        length = max(person.table["length"] for person in people)
        for person in people:
            person.catch_up(length)
        return next((person for person in people if person.play["actions"] or person.play["outcome"]), None)

    person = eventually(someone)
    person.catch_up(person.table["length"])
    return person


def take_a_step(person, rng):
    return {"enigma": enigma.take_a_step, "minotaur": minotaur.take_a_step}[person.table["game"]](person, rng)
