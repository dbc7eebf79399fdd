"""Setting up games of Minotaur, and playing them on screen."""

import msgspec

from clew.games import GAMES
from clew.minotaur.classic.view import View
from tests.minotaur.drawn import maze
from tests.serving import eventually

ARROWS = {"N": "ArrowUp", "E": "ArrowRight", "S": "ArrowDown", "W": "ArrowLeft"}

#: The way from the start leads west and north to a fork on B4. A minotaur is north, and a way round is west.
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


def hand_in_a_generated_maze(person):
    person.press("Draw one for me")
    person.sees("meets every rule")
    person.press("Hand it in")


def take_a_step(person, rng):
    """One tap. A bot's head does the thinking, from what the screen was sent."""
    view = msgspec.convert(person.play, View)
    if view.actions[0].verb == "design":
        return hand_in_a_generated_maze(person)
    action = GAMES["minotaur"].bot("medium", rng).choose(view)
    if action.verb == "step":
        return steps(person, action.value)
    return does(person, lambda: person.press(action.verb.title()))
