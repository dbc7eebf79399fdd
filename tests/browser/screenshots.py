"""The README's pictures: each game in mid-play, on a desktop beside a phone."""

import io
import sys
import tempfile
from pathlib import Path
from random import Random

from PIL import Image, ImageOps
from playwright.sync_api import sync_playwright

from tests.browser.people import PHONE, Person
from tests.browser.playing import next_to_act, take_a_step
from tests.needs import find_chromium
from tests.serving import Served

SIZE = {"viewport": {"width": 1200, "height": 800}}


def enigma_is_worth_a_picture(view):
    return (
        view["riddle"] and view["turn"] == 1 and min(piece["square"][0] for piece in view["pieces"][:2]) > "B"
    )


def minotaur_is_worth_a_picture(view):
    own = view["maps"][0] if view["maps"] else None
    return own and own["stage"] == "step" and len(own["thread"]) > 11 and own["minotaurs"]


def play_until(people, worth_a_picture):
    rng, host = Random(), people[0]
    while (person := next_to_act(people)).play["outcome"] or not worth_a_picture(host.play):
        if person.play["outcome"]:
            host.until_answered(lambda: host.press("Rematch"))
        else:
            person.until_answered(lambda: take_a_step(person, rng))


def side_by_side(people, path):
    shots = []
    for person in people:
        person.page.evaluate("document.activeElement.blur()")
        person.page.wait_for_timeout(2000)
        shots.append(
            ImageOps.expand(Image.open(io.BytesIO(person.page.screenshot())).convert("RGB"), 6, "#23283a")
        )
    picture = Image.new("RGB", (sum(shot.width for shot in shots) - 6, shots[0].height))
    picture.paste(shots[0])
    picture.paste(shots[1], (shots[0].width - 6, 0))
    picture.save(path, optimize=True)


def main(folder):
    folder.mkdir(exist_ok=True)
    path = find_chromium()
    games = ("Enigma", 2, enigma_is_worth_a_picture), ("Minotaur", 0, minotaur_is_worth_a_picture)
    with (
        tempfile.TemporaryDirectory() as home,
        Served(Path(home, "clew.db")) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=path)
        for game, bots, worth_a_picture in games:
            people = Person(browser, server.url, "Theseus", SIZE), Person(browser, server.url, "Medea", PHONE)
            people[1].joins(people[0].hosts(game))
            for _ in range(bots):
                people[0].adds_bot()
            people[0].starts()
            play_until(people, worth_a_picture)
            side_by_side(people, folder / f"{game.lower()}.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
