"""Whole games, played on screen. A bot's head does the thinking, from what the screen was sent."""

from random import Random

from tests.browser.enigma import steps as enigma
from tests.browser.minotaur import exploring as minotaur
from tests.serving import eventually


def play_to_the_end(*people):
    rng = Random(0)
    while not (person := next_to_act(people)).play["outcome"]:
        person.until_answered(lambda: take_a_step(person, rng))
    for person in people:
        person.page.locator(".result").wait_for()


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
