"""Enigma played on screen, a step at a time, and tables laid for it."""

import msgspec

from clew.enigma.classic.view import View
from clew.games import GAMES
from clew.riddles import builtin_pack

LABELS = {"roll": "Roll", "ask": "Ask for a riddle", "stay": "Stay"}


def take_a_step(person, rng):
    view = msgspec.convert(person.play, View)
    if view.riddle:
        person.type("Your answer", answer_to(view.riddle.question))
        return
    action = GAMES["enigma"].bot("medium", rng).choose(view)
    match action.verb:
        case "move":
            person.press("Go out!" if action.value == "out" else f"Go to {action.value}")
        case "swap":
            takes(person, action.value)
        case "keep":
            person.press(f"Keep {view.boards[view.pieces[action.seat].board].name}")
        case verb:
            person.press(LABELS[verb])


def answer_to(question):
    return next(card.answer for card in builtin_pack() if card.question == question)


def name_of(person, board):
    return person.play["boards"][board]["name"]


def tile(person, board):
    return person.page.locator(f'.tile:has([data-board="{name_of(person, board)}"])')


def takes(person, board):
    tile(person, board).press("Enter")
    person.press(f"Take {name_of(person, board)}")


def asks(person):
    """Asks for a riddle, and gives its answer."""
    person.until_answered(lambda: person.press("Ask for a riddle"))
    return answer_to(person.play["riddle"]["question"])


def solves(person):
    answer = asks(person)
    person.until_answered(lambda: person.type("Your answer", answer))


def start(host, *guests, here=(), bots=0, pace="instant", **options):
    """A game that the host begins. Guests sit next, then those `here` at the host's device, then bots."""
    code = host.opens("enigma")
    for guest in guests:
        guest.sits_at(code)
    host.ask(
        *({"type": "sit", "name": name} for name in here),
        *[{"type": "bot", "level": "easy"}] * bots,
        {"type": "configure", "first": host.table["seats"][0]["id"], "pace": pace, "options": options},
        {"type": "start"},
    )
    for guest in guests:
        guest.catch_up(host.table["length"])
    return code
