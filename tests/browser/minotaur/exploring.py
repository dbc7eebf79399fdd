"""Setting up games of Minotaur, and playing them on screen."""

from random import Random

import msgspec

from clew.games import GAMES
from clew.minotaur.classic.view import View
from tests.minotaur.drawn import maze
from tests.serving import eventually

ARROWS = {"N": "ArrowUp", "E": "ArrowRight", "S": "ArrowDown", "W": "ArrowLeft"}

#: From the start, a corridor of five steps to a fork on B4. North of that is a minotaur, and west a way round.
CORRIDOR = """
    +---+---+---+---+---+
    |             F     |
    +   +---+---+   +   +
    |       |   |   |   |
    +   +---+   +   +---+
    |   |       | M |   |
    +   +   +---+   +   +
    |               |   |
    +---+---+---+   +   +
    |                 S |
    +---+---+---+---+---+
"""


def configure(**options):
    """The host, whose seat has the id 1, goes first."""
    return {"type": "configure", "first": 1, "pace": "instant", "options": options}


def hands_in(person, seat, drawing):
    action = {"seat": seat, "verb": "design", "value": msgspec.to_builtins(maze(drawing).plan)}
    person.ask({"type": "act", "prompt": person.table["prompts"][seat], "action": action})


def begin(first, second, drawing=CORRIDOR, **options):
    """A game in which both explore one drawing. `second` is a person, or a name on the first's device."""
    size = {"width": maze(drawing).width, "height": maze(drawing).height}
    code = first.opens("minotaur", configure(**size, **options))
    if isinstance(second, str):
        first.ask({"type": "sit", "name": second})
        second = first
    else:
        second.sits_at(code)
    first.ask({"type": "start"})
    second.catch_up(first.table["length"])
    hands_in(first, 0, drawing)
    hands_in(second, 1, drawing)
    first.catch_up(second.table["length"])
    return code


def at_rest(person):
    """Waits until the walking has stopped, and the screen shows all that it was sent."""
    resting = """() => !document.querySelector("[data-walking], [data-unsettled]")
        && Number(document.querySelector(".table-page").dataset.length)"""
    eventually(lambda: person.page.evaluate(resting) == person.table["length"])


def does(person, act):
    person.until_answered(act)
    at_rest(person)


def steps(person, side):
    does(person, lambda: person.page.keyboard.press(ARROWS[side]))


def square_of(person, seat=0):
    return person.play["maps"][seat]["thread"][-1]


def take_a_turn(person, rng):
    """One tap. A bot's head does the thinking, from what the screen was sent."""
    view = msgspec.convert(person.play, View)
    action = GAMES["minotaur"].bot("medium", rng).choose(view)
    if action.verb == "step":
        return steps(person, action.value)
    return does(person, lambda: person.press(action.verb.title()))


def play_until(people, done, turn=take_a_turn):
    rng = Random(0)

    def someone():
        people[0].page.wait_for_timeout(1)
        length = max(person.table["length"] for person in people)
        for person in people:
            person.catch_up(length)
        return next((each for each in people if each.play["actions"] or each.play["outcome"]), None)

    while not (person := eventually(someone)).play["outcome"] and not done(person.play):
        turn(person, rng)
    return person


def play_to_the_end(*people, turn=take_a_turn):
    play_until(people, lambda _: False, turn)
    for person in people:
        person.page.locator(".mazes-revealed").wait_for()
