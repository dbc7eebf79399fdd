"""The README's pictures: each game in mid-play, on a TV beside a phone."""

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

SIZE = {"viewport": {"width": 1422, "height": 800}}


def enigma_is_worth_a_picture(view):
    climbed = min(piece["square"][0] for piece in view["pieces"][:2]) > "B"
    return view["riddle"] and view["turn"] == 0 and climbed


def minotaur_is_worth_a_picture(view):
    own = view["maps"][0] if view["maps"] else None
    return own and own["stage"] == "step" and len(own["seen"]) > 14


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
            host, guest = (Person(browser, server.url, name, PHONE) for name in ("Theseus", "Medea"))
            tv = Person(browser, server.url, "TV", SIZE)
            guest.joins(code := host.hosts(game))
            for _ in range(bots):
                host.adds_bot()
            host.starts()
            play_until((host, guest), worth_a_picture)
            tv.watches_on_tv(code)
            side_by_side((tv, host), folder / f"{game.lower()}.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
