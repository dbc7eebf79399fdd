"""No byte that is sent to a seat or to the TV depends on another's secret.

Two servers have the same dice and a stopped clock. The same people do the same things on both, but for one
secret, and all that their sockets receive is compared.
"""

from contextlib import ExitStack
from itertools import count
from random import Random

import pytest

from tests.server.clients import Client
from tests.server.parties import Party, answers, plan_for
from tests.serving import Served, afresh_after

RIGGED = """
import random
dice = random.Random(0)
random.SystemRandom = lambda: dice
from clew.club.clock import Clock
Clock.now = lambda self: 0
"""
#: Every kind of socket is among those that must not notice.
QUERIES = ["?patches=all", "?patches=all", "", "?patches", "?patches=all"]


class Twin(Client):
    """A client whose secret and request ids are the same on either server."""

    def __init__(self, url, number):
        super().__init__(url)
        self.cookie = {"cookie": f"clew={number:032}"}
        self._ids = count()

    def new_id(self):
        return str(next(self._ids))


@pytest.fixture(scope="module")
def servers(tmp_path_factory):
    with ExitStack() as stack:
        databases = [tmp_path_factory.mktemp("twin") / "clew.db" for _ in range(2)]
        yield [stack.enter_context(Served(each, command=afresh_after(RIGGED))) for each in databases]


@pytest.fixture
def noticing(servers):
    """Plays a script on both servers. Gives the screens whose bytes differ, and what the script returned."""

    def play(game, script):
        received = []
        for variant, server in enumerate(servers):
            numbers = count()
            party = Party(lambda: Twin(server.url, next(numbers)), game, 5, QUERIES).start()  # noqa: B023
            returned = script(party, variant)
            for screen in party.screens:
                screen.ask("ping")
                screen.received.append(screen.http("GET", f"api/tables/{party.code}").text)
            received.append([screen.received for screen in party.screens])
            for screen in party.screens:
                screen.socket.close()
        return {
            index for index, (one, other) in enumerate(zip(*received, strict=True)) if one != other
        }, returned

    return play


def does(phone, verb=None, **details):
    assert phone.act(verb, **details)["type"] == "done"


def answers_right(phone):
    does(phone, "guess", value=answers()[phone.view["play"]["riddle"]["question"]])


def choose(phone, variant):
    """Takes the first action on offer on one server, and the last on the other."""
    action = phone.view["play"]["actions"][-variant]
    assert phone.ask("act", prompt=phone.view["prompts"][action["seat"]], action=action)["type"] == "done"


@pytest.mark.parametrize("other", [{"verb": "guess", "value": "a wet sock"}, {"verb": "give-up"}])
def test_a_guess_is_secret_and_so_is_whether_it_was_right(noticing, other):
    def script(party, variant):
        kit = party.reach("riddle").phones[1]
        does(kit, **other) if variant else answers_right(kit)
        answers_right(party.host)

    assert noticing("enigma", script)[0] == {1}


def test_everyone_notices_a_guess_once_it_is_revealed(noticing):
    def script(party, variant):
        for phone in party.reach("riddle").phones:
            does(phone, "guess", value=["a wet sock", "a dry sock"][variant])
        party.reach("move")

    assert noticing("enigma", script)[0] == set(range(6))


def test_a_picked_board_is_secret(noticing):
    def script(party, variant):
        for phone in party.reach("riddle").phones:
            answers_right(phone)
        choose(party.reach("swap").phones[1], variant)
        choose(party.host, 0)

    assert noticing("enigma", script)[0] == {1}


def test_a_move_is_secret(noticing):
    def script(party, variant):
        for phone in party.reach("riddle").phones:
            does(phone, "give-up")
        mover = next(phone for phone in party.reach("move").phones if len(phone.view["play"]["actions"]) > 1)
        choose(mover, variant)
        return mover.view["play"]["seat"]

    differing, mover = noticing("enigma", script)
    assert differing == {mover}


def test_a_maze_and_its_drafts_are_secret(noticing):
    def script(party, variant):
        kit = party.reach("draw").phones[1]
        design = kit.view["play"]["actions"][0] | {"value": plan_for(kit.view["play"], Random(variant))}
        for _ in range(1 + variant):
            assert kit.ask("draft", prompt=kit.view["prompts"][1], action=design)["type"] == "done"
        does(kit, value=design["value"])
        does(party.host, value=plan_for(kit.view["play"], Random(2)))

    assert noticing("minotaur", script)[0] == {1}


def test_the_tv_learns_nothing_of_a_maze_from_its_heat(noticing):
    def script(party, variant):
        for phone in party.reach("draw").phones:
            does(phone, value=plan_for(phone.view["play"], Random(variant)))
        does(next(phone for phone in party.reach("heat").phones if phone.view["play"]["actions"]), "roll")

    assert noticing("minotaur", script)[0] == set(range(5))


def test_a_path_is_known_only_to_its_runner_and_the_designer(noticing):
    def forks_at_once(plan):
        return all(plan["start"] not in wall for wall in plan["walls"])

    def script(party, variant):
        play = party.reach("draw").host.view["play"]
        plan = next(filter(forks_at_once, (plan_for(play, Random(seed)) for seed in count())))
        for phone in party.phones:
            does(phone, value=plan)
        runner, rival, *_ = (phone for phone in party.reach("heat").phones if phone.view["play"]["actions"])
        does(runner, "roll")
        choose(runner, variant)
        does(rival, "roll")
        return {runner.view["play"]["seat"], runner.view["play"]["designers"][0]}

    differing, in_the_know = noticing("minotaur", script)
    assert differing == in_the_know
