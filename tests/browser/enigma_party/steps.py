"""A party of Enigma played on screen, a step at a time, and tables laid for it."""

from concurrent.futures import ThreadPoolExecutor

import msgspec

from clew.enigma.bots.party import BOTS
from clew.enigma.party.view import View
from tests.browser.enigma.steps import answer_to, name_of, takes


def start(host, *guests, bots=0, levels=None, plays=True, pace="instant", **options):
    """A party that the host begins, with a clock that never runs out. `levels` are by name."""
    code = host.opens("enigma", {"type": "configure", "options": {"mode": "party", **options}})
    if not plays:
        host.ask({"type": "remove", "seat": host.table["seats"][0]["id"]})
    for guest in guests:
        guest.sits_at(code)
        host.catch_up(guest.table["length"])
    ids = {seat["name"]: seat["id"] for seat in host.table["seats"]}
    host.ask(
        *(
            {"type": "pick", "seat": ids[name], "picks": {"level": own}}
            for name, own in (levels or {}).items()
        ),
        *[{"type": "bot", "level": "medium"}] * bots,
        {"type": "configure", "pace": pace, "clock": 600},
        {"type": "start"},
    )
    return code


def reach(step, *people):
    for each in people:
        each.page.locator(f"main.at-{step}").wait_for()


def guesses(person, text=None):
    """The right answer, unless told another."""
    reach("riddle", person)
    person.until_answered(
        lambda: person.type("Your answer", text or answer_to(person.play["riddle"]["question"]))
    )


def holds_the_reveal(host, last_answer):
    """Pauses the game in the reveal that follows the last answer."""
    client = host.program()
    client.ask("configure", pace="fast")

    def pause():
        client.until(lambda view: view["play"]["stage"] == "reveal")
        client.ask("direct", verb="pause")

    with client.socket, ThreadPoolExecutor() as meanwhile:  # The reveal does not wait for a slow screen.
        paused = meanwhile.submit(pause)
        last_answer()
        paused.result()


def goes_on(host):
    host.ask({"type": "configure", "pace": "instant"}, {"type": "direct", "verb": "resume"})


def take_a_step(person, rng):
    view = msgspec.convert(person.play, View)
    if view.stage == "riddle":
        return person.type("Your answer", answer_to(view.riddle.question))
    action = BOTS["racer"](rng).choose(view)
    if action.verb == "swap":
        return takes(person, action.value)
    labels = {
        "keep": f"Keep {name_of(person, view.pieces[view.seat].board)}",
        "stay": "Stay",
        "move": "Go out!" if action.value == "out" else f"Go to {action.value}",
    }
    return person.press(labels[action.verb])
