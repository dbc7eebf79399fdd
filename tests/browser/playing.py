"""Whole games, played on screen. A bot's head does the thinking, from what the screen was sent."""

from random import Random

import msgspec

from clew.enigma.classic.view import View as EnigmaView
from clew.games import GAMES
from clew.minotaur.classic.view import View as MinotaurView
from clew.riddles import builtin_pack
from tests.serving import eventually

VIEWS = {"enigma": EnigmaView, "minotaur": MinotaurView}
ARROWS = {"N": "ArrowUp", "E": "ArrowRight", "S": "ArrowDown", "W": "ArrowLeft"}
LABELS = {"roll": "Roll", "ask": "Ask for a riddle", "stay": "Stay", "fight": "Fight"}


def play_to_the_end(*people):
    rng = Random(0)
    while not (person := next_to_act(people)).play["outcome"]:
        person.until_answered(lambda: take_a_step(person, rng))
    for person in people:
        person.sees("Game over")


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
    game = person.table["game"]
    view = msgspec.convert(person.play, VIEWS[game])
    if view.actions[0].verb == "design":
        return hand_in_a_generated_maze(person)
    if game == "enigma" and view.riddle:
        return person.type("Your answer", answer_to(view.riddle.question))
    return carry_out(person, view, GAMES[game].bot("medium", rng).choose(view))


def carry_out(person, view, action):
    match action.verb:
        case "step":
            person.page.keyboard.press(ARROWS[action.value])
        case "move":
            person.press("Go out!" if action.value == "out" else f"Go to {action.value}")
        case "swap":
            name = view.boards[action.value].name
            person.page.locator(".now .tile", has_text=name).press("Enter")
            person.press(f"Take {name}")
        case "keep":
            person.press(f"Keep {view.boards[view.pieces[action.seat].board].name}")
        case verb:
            person.press(LABELS[verb])


def hand_in_a_generated_maze(person):
    person.press("Draw one for me")
    person.sees("meets every rule")
    person.press("Hand it in")


def answer_to(question):
    return next(card.answer for card in builtin_pack() if card.question == question)


def two_at_a_table(person, game, **second):
    jo, kit = person("Jo"), person("Kit", **second)
    kit.joins(jo.hosts(game))
    return jo, kit
