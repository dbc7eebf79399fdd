"""A party through a restart, and across two servers."""

import time
from itertools import cycle, pairwise
from random import Random

import pytest

from clew.store.writes import LONGEST_BEAT
from tests.server.parties import SHORT, Party, answers, plan_for


def restart(server, party):
    server.kill()
    server.start()
    for phone in party.phones:
        phone.socket.close()
        phone.connect(party.code, "?patches=all")


def test_a_restart_in_mid_step_loses_no_guess_and_gives_nobody_more_time(serve, database, client):
    server = serve(database)
    party = Party(lambda: client(server), "enigma", 3).start().reach("riddle")
    jo, kit, lou = party.phones
    question, prompt = jo.view["play"]["riddle"]["question"], lou.view["prompts"][2]
    jo.act("guess", value=answers()[question])
    time.sleep(1)  # A clock that began again would give this second back.
    asked = time.monotonic()
    kit.act("guess", value="a wet sock")
    before = kit.view["step"]

    restart(server, party)
    after = lou.view["step"]
    assert (after["number"], after["length"], lou.view["prompts"][2]) == (
        before["number"],
        before["length"],
        prompt,
    )
    assert 0 <= before["time_left"] - after["time_left"] <= 1000 * (time.monotonic() - asked) + LONGEST_BEAT
    assert [phone.view["play"]["riddle"]["guess"] for phone in party.phones] == [
        answers()[question],
        "a wet sock",
        None,
    ]
    lou.act("give-up")
    reveal = lou.until(lambda view: view["play"]["reveal"])["play"]["reveal"]
    assert [(guess["seats"], guess["right"]) for guess in reveal["guesses"]] == [([0], True), ([1], False)]


def test_a_pause_and_a_half_drawn_maze_outlast_a_restart(serve, database, client):
    server = serve(database)
    party = Party(lambda: client(server), "minotaur", 2).start(clock=1).reach("draw")
    jo, kit = party.phones
    assert jo.ask("direct", verb="pause")["type"] == "done"
    design = kit.view["play"]["actions"][0] | {"value": plan_for(kit.view["play"], Random(0))}
    assert kit.ask("draft", prompt=kit.view["prompts"][1], action=design)["type"] == "done"
    paused = jo.view["step"]

    restart(server, party)
    assert jo.view["step"] == paused
    jo.ask("direct", verb="resume")
    sources = [phone.until(lambda view: view["play"]["heat"])["play"]["own_source"] for phone in party.phones]
    assert sources == ["clew", "draft"]


@pytest.mark.parametrize("game", SHORT)
def test_a_party_is_played_across_two_servers(game, serve, postgres, client, ledger):
    database = postgres.new_database()
    servers = cycle([serve(database), serve(database)])
    party = Party(lambda: client(next(servers)), game, 4)
    party.host.until(lambda view: len(view["seats"]) == 4)
    outcome = party.start(bots=1).play()
    assert len(outcome["places"]) == 5
    for screen in party.screens:
        assert screen.until(lambda view: view["play"]["outcome"])["play"]["outcome"] == outcome
    facts = [
        fact
        for entry in ledger(database).entries(party.code)
        for change in entry.changes
        for fact in getattr(change, "facts", ())
    ]
    assert not [fact for fact in facts if isinstance(fact, str) and fact.endswith(" time")]
    phases = [fact["phase"] for fact in facts if isinstance(fact, dict) and fact["fact"] == "entered"]
    assert all(one != following for one, following in pairwise(phases)), "A step was closed twice."
