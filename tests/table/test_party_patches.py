"""Following a party by patches of either kind always gives the whole view."""

import json
from random import Random

import msgspec
import pytest

from clew.table.handlers.bot_turns import next_bot_turn
from clew.table.requests import Act, Claim, Configure, Leave, Rematch, Rename, Sit, Withdraw
from clew.table.views.screen import Reaction
from clew.table.views.snapshot import Snapshot
from clew.table.views.updates import ALL_PATCHES, GAME_PATCHES, WHOLE_VIEWS, update
from tests.patches import following
from tests.server.parties import SHORT
from tests.table.party_sitting import PartySitting

PEOPLE = "Jo", "Kit", "Max", "Late"
KINDS = WHOLE_VIEWS, GAME_PATCHES, ALL_PATCHES


def settled(view):
    """A view without the two things that are not worth a message of their own."""
    return view | {"length": 0, "step": view["step"] | {"time_left": 0}} if view["step"] else view


class Screens:
    """A screen of each kind for each person, a stranger and the TV."""

    def __init__(self, party):
        self.party, self.reactions = party, {}
        self.shown, self.views, self.sent = None, {}, {takes: [] for takes in KINDS}

    def follow(self):
        party, old = self.party, self.shown
        moment = party.table, party.away, party.now, self.reactions
        afresh = Snapshot(*moment)
        self.shown = old.followed_by(*moment, old.version + 1) if old else afresh
        for person in (*PEOPLE, "Stranger", None):
            whole = json.loads(msgspec.json.encode(afresh.view(person)))
            for takes in KINDS:
                if news := update(old, self.shown, person, takes):
                    message = json.loads(news)
                    self.views[person, takes] = following(self.views.get((person, takes)), message)
                    self.sent[takes].append(message)
                assert settled(self.views[person, takes]) == settled(whole)


def someone_acts(party, rng):
    views = {person: party.view(person).play for person in PEOPLE if person in party.table.people}
    offered = [(person, action) for person, view in views.items() for action in view.actions]
    offered += [
        (person, view.take_back) for person, view in views.items() if getattr(view, "take_back", None)
    ]
    if next_bot_turn(party.table) and (not offered or rng.random() < 0.3):
        party.bot_plays()
        return party.wait(0)
    if not offered:
        return party.wait(party.step.time_left)
    person, action = rng.choice(offered)
    if action.verb == "design":
        return party.act(person)
    if action.verb in ("guess", "give-up"):
        return party.guess(person, rng.choice([None, None, "a wet sock"]))
    return party.ask(person, Act, prompt=party.table.prompts[action.seat].number, action=action)


def something_happens(screens, rng):
    party, roll = screens.party, rng.random()
    if party.step.paused:
        party.without().direct("resume")
    elif roll < 0.8:
        someone_acts(party, rng)
    elif roll < 0.85:
        screens.reactions = {rng.choice(PEOPLE): Reaction(rng.randrange(999), "clap")}
    elif roll < 0.88:
        party.without(*rng.sample(PEOPLE[1:], rng.randrange(3)))
    elif roll < 0.9:
        party.direct("pause")
    elif roll < 0.92:
        own = next(seat for seat in party.view("Kit").seats if seat.yours)
        party.ask("Kit", Rename, seat_id=own.id, name=f"Kit {rng.randrange(99)}")
    elif roll < 0.94:
        waiting = party.view("Stranger").access.own
        party.ask("Stranger", Withdraw) if waiting else party.ask("Stranger", Claim, seat_id=party.seat("Jo"))
    elif roll < 0.96 and "Late" not in party.table.people:
        party.ask("Late", Sit, name="Late")
    elif (shown := party.view("Jo").host_view) and shown.guesses:
        party.direct("reject" if shown.guesses[0].right else "allow", value=shown.guesses[0].id)
    else:
        party.wait(rng.randrange(5_000))


@pytest.mark.parametrize("most_at_once", [1, 8])
@pytest.mark.parametrize("game", SHORT)
def test_patches_follow_a_party_from_its_lobby_to_the_next(game, most_at_once):
    party, rng = PartySitting(game, "Jo", bots=1), Random(most_at_once)
    screens = Screens(party)
    for name in "Kit", "Max":
        screens.follow()
        party.ask(name, Sit, name=name)
    party.ask("Jo", Configure, options=SHORT[game])
    screens.follow()
    party.start(clock=60)
    while party.table.playing:
        screens.follow()
        for _ in range(rng.randint(1, most_at_once)):
            if party.table.playing:
                something_happens(screens, rng)
    for change in party.without, lambda: party.ask("Max", Leave), lambda: party.ask("Jo", Rematch):
        change()
        screens.follow()

    patches = {takes: [m for m in sent if m["type"] == "patch"] for takes, sent in screens.sent.items()}
    assert 0 == len(patches[WHOLE_VIEWS]) < len(patches[GAME_PATCHES]) < len(patches[ALL_PATCHES])


@pytest.mark.parametrize("game", SHORT)
def test_an_action_among_forty_costs_every_other_screen_one_small_patch(game):
    party = PartySitting(game, *map(str, range(40))).start(pace="instant")
    old = Snapshot(party.table, version=0)
    party.guess("7") if game == "enigma" else party.act("7")
    new = Snapshot(party.table, version=1)
    (patch,) = {update(old, new, person, ALL_PATCHES) for person in ("0", "8", "39", None)}
    assert len(patch) < 150
