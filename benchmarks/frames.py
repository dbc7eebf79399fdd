"""Frames a second in each moment of real games, with Chromium's CPU slowed four times.

Run it from the repository's root, as ``python -m benchmarks.frames``: it plays with the browser tests' steps.
"""

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from tests.browser.enigma import steps as enigma
from tests.browser.minotaur import exploring as minotaur
from tests.browser.people import PHONE, TV, Person
from tests.browser.playing import next_to_act, take_a_step
from tests.needs import find_chromium
from tests.serving import AFRESH, Served

SLOWDOWN = 4
SCREENS = {"phone": PHONE, "TV": TV}

#: Notes the time between frames, from each moment's first frame to its last.
_COUNT_FRAMES = """
window.frameTimes = {};
window.moving = () => [".moment", "[data-moment]"].map((each) => document.querySelector(each)).find(
    (each) => each?.matches(".moment") || each?.getAnimations({subtree: true}).some(
        (motion) => motion.playState === "running" && motion.effect.getTiming().iterations < Infinity)
)?.dataset.moment;
let last = {};
requestAnimationFrame(function frame(now) {
    const name = moving();
    if (name && name === last.name) (frameTimes[name] ??= []).push(now - last.now);
    last = {name, now};
    requestAnimationFrame(frame);
});
"""
_EMPTY_PAGE_RATE = """() => new Promise((done) => {
    let frames = 0;
    requestAnimationFrame(function frame() { frames++; requestAnimationFrame(frame); });
    setTimeout(() => done(frames / 2), 2000);
})"""


def slowed(browser: Browser, url: str, device: dict[str, Any]) -> Person:
    """Someone whose screen has motion on and is measured."""
    person = Person(browser, url, "Medea", device, reduced_motion="no-preference")
    person.context.add_init_script(_COUNT_FRAMES)
    person.context.new_cdp_session(person.page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    return person


def frame_times(browser: Browser, url: str, screen: str, begin: Callable[..., str]) -> dict[str, list[float]]:
    """Plays one game, waiting out each moment, and gives the milliseconds of its frames by moment."""
    measured, host = slowed(browser, url, SCREENS[screen]), Person(browser, url, "Theseus", PHONE)
    people = [host, Person(browser, url, "Medea", PHONE) if screen == "TV" else measured]
    code, rng = begin(*people), Random(0)
    if screen == "TV":
        measured.watches_on_tv(code)
    while True:
        person = next_to_act(people)
        measured.catch_up(person.table["length"])
        measured.page.wait_for_function("() => !moving()", polling=250)
        if person.play["outcome"]:
            break
        person.until_answered(lambda: take_a_step(person, rng))  # noqa: B023
    measured.page.wait_for_timeout(3000)
    times: dict[str, list[float]] = measured.page.evaluate("frameTimes")
    for each in {measured, *people}:
        each.context.close()
    return times


def main() -> None:
    games = (lambda *people: enigma.start(*people, rows=7), minotaur.begin)
    with (
        TemporaryDirectory() as home,
        Served(Path(home, "clew.db"), command=AFRESH) as server,
        sync_playwright() as driver,
    ):
        browser = driver.chromium.launch(executable_path=find_chromium())
        empty = slowed(browser, server.url, PHONE)
        most = empty.page.evaluate(_EMPTY_PAGE_RATE)
        empty.context.close()
        print(f"An empty page: {most:.0f} frames a second")
        for screen in SCREENS:
            moments: dict[str, list[float]] = defaultdict(list)
            for begin in games:
                for name, times in frame_times(browser, server.url, screen, begin).items():
                    moments[name] += times
            for name, times in sorted(moments.items()):
                rate = 1000 * len(times) / sum(times)
                print(
                    f"{screen:6}{name:10}{rate:4.0f} a second, {rate / most:.2f} of it, {len(times)} frames"
                )


if __name__ == "__main__":
    main()
