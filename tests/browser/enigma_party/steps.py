"""A party of Enigma played on screen, a step at a time."""

import msgspec

from clew.enigma.party.view import View
from clew.games import GAMES
from tests.browser.enigma.steps import answer_to, name_of, takes
from tests.serving import eventually


def start(host, *guests, bots=0, levels=None, plays=True, pace="slow", **options):
    """A party that the host begins, with a clock that never runs out. `levels` are by name."""
    code = host.opens("enigma", {"type": "configure", "options": {"mode": "party", **options}})
    if not plays:
        host.ask({"type": "remove", "seat": host.table["seats"][0]["id"]})
    for guest in guests:
        guest.sits_at(code)
        host.catch_up(guest.table["length"])
    ids = {seat["name"]: seat["id"] for seat in host.table["seats"]}
    host.ask(
        *({"type": "pick", "seat": ids[name], "picks": {"level": level}} for name, level in (levels or {}).items()),
        *[{"type": "bot", "level": "medium"}] * bots,
        {"type": "configure", "pace": pace, "clock": 600},
        {"type": "start"},
    )
    return code


def reach(stage, *people):
    for each in people:
        each.page.locator(f"main.at-{stage}").wait_for()


def guesses(person, text=None):
    """The right answer, unless told another."""
    reach("riddle", person)
    person.type("Your answer", text or answer_to(person.play["riddle"]["question"]))
    person.page.get_by_label("Your answer").wait_for(state="detached")
