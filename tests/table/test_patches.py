"""A patch laid over a screen's last view gives exactly its next one."""

import json
from random import Random

import msgspec
import pytest

from clew.table.handlers import bot_turns
from clew.table.requests import Act, Bot, Configure, Rematch, Rename, Resign, Sit, Stop
from clew.table.views.patches import advance
from tests.patches import following
from tests.table.sitting import Sitting

SMALL = {"width": 5, "height": 5}
FIERCE = {"minotaurs_stay": True, "knockback_limit": 2, "survivor_must_finish": True}

#: The game, the people, the bots and the options.
TABLES = {
    "enigma": ("enigma", ["Jo", "Kit"], 0, {"rows": 7}),
    "enigma for twelve": ("enigma", ["Jo", "Kit", "Lou"], 9, {}),
    "race": ("minotaur", ["Jo", "Kit"], 0, SMALL),
    "fierce race": ("minotaur", ["Jo"], 1, SMALL | {"house_rules": FIERCE}),
    "glint": ("minotaur", ["Jo", "Kit"], 0, SMALL | {"house_rules": {"glint": True}}),
    "tally": ("minotaur", ["Jo", "Kit"], 0, SMALL | {"mode": "tally"}),
}


def as_json(message):
    return json.loads(msgspec.json.encode(message))


class Screens:
    """What each of some people, and a spectator, has on screen."""

    def __init__(self, sitting, people):
        self.sitting, self.table, self.patches = sitting, sitting.table, 0
        self.views = {person: as_json(sitting.view(person)) for person in (*people, None)}

    def follow(self):
        before, self.table = self.table, self.sitting.table
        step = advance(before, self.table, self.sitting.now)
        for person, shown in self.views.items():
            self.views[person] = as_json(self.sitting.view(person))
            if patch := step and step.patch(
                [at for at, seat in enumerate(before.lineup) if person and seat.player == person]
            ):
                assert following(shown, as_json(patch)) == self.views[person]
                self.patches += 1


def anyone_acts(sitting, people, rng):
    """A person's choice at random, or else the move of whichever bot or clock is next."""
    sitting.now += rng.randrange(4_000)
    offered = [(person, action) for person in people for action in sitting.view(person).play.actions]
    if not offered or (bot_turns.next_bot_turn(sitting.table) and rng.random() < 0.1):
        return sitting.bot_plays()
    person, action = rng.choice(offered)
    if action.verb == "design":
        return sitting.act(person)
    if action.verb in ("guess", "give-clue"):
        action = msgspec.structs.replace(action, value="a glacier")
    return sitting.ask(person, Act, prompt=sitting.table.prompts[action.seat].number, action=action)


@pytest.mark.parametrize(("clock", "most_at_once"), [(None, 1), (30, 1), (30, 25)])
@pytest.mark.parametrize("name", TABLES)
def test_patches_follow_a_game(name, clock, most_at_once):
    game, people, bots, options = TABLES[name]
    sitting, rng = Sitting(game, *people, bots=bots).ask("Jo", Configure, clock=clock), Random(name)
    screens = Screens(sitting.start(**options), people)
    while sitting.table.length < 200 and not sitting.table.match.outcome:
        for _ in range(rng.randint(1, most_at_once)):
            if not sitting.table.match.outcome:
                anyone_acts(sitting, people, rng)
        screens.follow()
    assert screens.patches


@pytest.mark.parametrize(
    ("game", "options"), [("enigma", {"rows": 7}), ("minotaur", SMALL | {"mode": "tally"})]
)
def test_patches_follow_two_seats_on_one_device(game, options):
    sitting, rng = Sitting(game, "Jo").ask("Jo", Sit, name="Kit").start(**options), Random(1)
    screens = Screens(sitting, ["Jo"])
    while sitting.table.length < 100 and not sitting.table.match.outcome:
        anyone_acts(sitting, ["Jo"], rng)
        screens.follow()
    assert screens.patches


def test_a_screen_stays_true_when_one_resigns_from_a_tally():
    sitting = Sitting("minotaur", "Jo", "Kit").start(**SMALL, mode="tally").act("Jo").act("Kit")
    screens = Screens(sitting, ["Jo", "Kit"])
    sitting.ask("Jo", Resign, seat_id=sitting.seat("Jo"))
    screens.follow()
    assert [screens.views[person]["may_resign"] for person in ("Jo", "Kit")] == [False, True]


@pytest.mark.parametrize(
    "change",
    [
        lambda sitting: sitting.ask("Jo", Rename, seat_id=sitting.seat("Jo"), name="Joanna"),
        lambda sitting: sitting.ask("Jo", Bot, seat_id=sitting.seat("Kit"), level="easy"),
        lambda sitting: sitting.ask("Jo", Configure, pace="fast"),
        lambda sitting: sitting.ask("Jo", Stop),
        lambda sitting: sitting.ask("Jo", Stop).ask("Jo", Rematch),
    ],
)
def test_anything_but_a_move_needs_the_whole_view(change):
    sitting = Sitting("enigma", "Jo", "Kit").start()
    before = sitting.table
    assert advance(before, change(sitting.act("Jo", "roll")).table, 0) is None
