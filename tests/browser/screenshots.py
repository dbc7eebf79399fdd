"""The README's moving picture: a party of each game, on a TV beside one player's phone."""

import sys
import tempfile
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random

import msgspec
from playwright.sync_api import sync_playwright

from clew.enigma.bots.party import BOTS
from clew.enigma.party.view import View as EnigmaView
from clew.games import GAMES
from clew.minotaur.party.view import View as MinotaurView
from tests.browser.enigma.steps import answer_to
from tests.browser.enigma_party.steps import reach, take_a_step
from tests.browser.film import Film
from tests.browser.minotaur.exploring import at_rest, does, steps
from tests.browser.minotaur_party.heats import START, at, party, runs_to_the_end
from tests.browser.people import PHONE, TV, Person, guest
from tests.needs import find_chromium
from tests.serving import Served

LEVELS = "easy", "medium", "hard"
GUESTS = "Theseus", "Medea", "Icarus", "Circe", "Jason"
WRONG_GUESSES = {1: "my sandals", 3: "a goat"}
LIVELY = {"reduced_motion": "no-preference", "color_scheme": "dark"}


def wait(person, seconds):
    person.page.wait_for_timeout(1000 * seconds)


def a_round_of_enigma(film, host, guests):
    rng = Random()
    host.ask(START)
    reach("riddle", host)
    answer = answer_to(host.play["riddle"]["question"])
    with film.clip():
        wait(host, 1)
        for number, each in enumerate(guests):
            each.until(at("riddle"))
            each.act("guess", value=WRONG_GUESSES.get(number, answer))
            wait(host, 0.3)
        field = host.page.get_by_label("Your answer", exact=True)
        field.press_sequentially(answer, delay=70)
        field.press("Enter")
        wait(host, 4)
    for stage in "swap", "move":
        reach(stage, host)
        with film.clip():
            for each in guests:
                if (play := each.until(at(stage))["play"])["actions"]:
                    action = BOTS["racer"](rng).choose(msgspec.convert(play, EnigmaView))
                    each.act(**msgspec.to_builtins(action))
            wait(host, 1)
            if host.play["actions"]:
                take_a_step(host, rng)
            wait(host, 1.5)


def a_heat_of_minotaur(film, host, guests):
    options = {"mode": "party", "dealt": True, "heats": 1}
    host.ask(
        {"type": "stop"},
        {"type": "lobby", "game": "minotaur"},
        {"type": "configure", "options": options},
        START,
    )
    for each, level in zip(guests, cycle(LEVELS)):
        runs_to_the_end(each, level)
    bot = GAMES["minotaur"].bot("hard", Random())

    def run(actions):
        for _ in range(actions):
            if not host.play["actions"]:
                return
            action = bot.choose(msgspec.convert(host.play, MinotaurView))
            if action.verb == "step":
                steps(host, action.value)
            else:
                does(host, partial(host.press, action.verb.title()))
            wait(host, 0.3)
            at_rest(host)

    wait(host, 1)
    with film.clip(speed=3):
        run(12)
    run(500)
    with film.clip(speed=2):
        wait(host, 7)


def main(picture):
    chromium = find_chromium()
    with (
        tempfile.TemporaryDirectory() as home,
        Served(Path(home, "clew.db"), "--public-url", "https://games.example/") as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium)
        host = Person(browser, server.url, "Ariadne", PHONE, **LIVELY)
        tv = Person(browser, server.url, "TV", TV, **LIVELY)
        code = host.opens("enigma", party(pace="normal") | {"clock": 40})
        tv.watches_on_tv(code)
        film, guests = Film(tv.page, host.page), []
        wait(tv, 1)
        with film.clip():
            for name in GUESTS:
                guests.append(guest(server.url, code, name))
                wait(tv, 0.3)
            wait(tv, 0.5)
        a_round_of_enigma(film, host, guests)
        a_heat_of_minotaur(film, host, guests)
    film.save(picture)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
