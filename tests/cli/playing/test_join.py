"""``clew join``, against a real server."""

import signal
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from typer.testing import CliRunner

from clew.cli import app
from clew.lab.live.link import socket_address
from tests.server.clients import Client
from tests.server.parties import SHORT
from tests.serving import Served

SMALL = {"enigma": {"rows": 7}, "minotaur": {"width": 5, "height": 5, "house_rules": {"turn_limit": 6}}}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Served(tmp_path_factory.mktemp("club") / "clew.db") as served:
        yield served


class Host(Client):
    """Opens a table without sitting at it, and runs the command with its link."""

    def __init__(self, server, game, cleanup):
        super().__init__(server.url)
        self.cleanup = cleanup
        self.code = self.http("POST", "api/tables", json={"game": game}).json()["code"]
        self.connect(self.code)
        cleanup.callback(lambda: self.socket.close())
        self.link = f"{server.url}{self.code}?key={self.view['key']}"

    def invites(self, bot):
        command = [sys.executable, "-m", "clew", "join", self.link, "--bot", bot]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
        run = self.cleanup.enter_context(subprocess.Popen(command, cwd=Path(__file__).parent, **pipes))
        self.cleanup.callback(run.kill)
        return run

    def seats_against_a_bot(self, bot):
        run = self.invites(bot)
        assert "Waiting for the host to start" in run.stdout.readline()
        self.ask("bot", level="easy")
        return run

    def outcome(self):
        return self.until(lambda view: view["play"]["outcome"])["play"]["outcome"]


@pytest.fixture
def host(server):
    with ExitStack() as cleanup:
        yield lambda game="minotaur": Host(server, game, cleanup)


def ending(run):
    said, _ = run.communicate(timeout=60)
    assert "Traceback" not in said
    return run.returncode, said.splitlines()[-1]


@pytest.mark.parametrize(("game", "options"), [*SMALL.items(), *SHORT.items()])
def test_a_bot_plays_one_game_with_the_views_of_a_simulation_and_leaves(game, options, host):
    table = host(game)
    run = table.seats_against_a_bot("own_bots:Typed")
    assert [seat["name"] for seat in table.view["seats"] if seat["program"]] == ["Typed"]
    table.starts(options=options)
    outcome = table.outcome()
    status, said = ending(run)
    assert (status, said.startswith("The bot won")) == (0, 0 in outcome["winners"])
    assert outcome["reason"] != "resigned"
    table.until(lambda view: view["seats"][0]["left"])


def test_it_comes_back_to_its_seat_after_a_restart_and_acts_once(host, server, tmp_path, monkeypatch):
    monkeypatch.setenv("GATE", str(gate := tmp_path / "gate"))
    table = host()
    run = table.invites("own_bots:Gated")
    run.stdout.readline()
    table.until(lambda view: view["seats"])
    table.starts(options=SMALL["minotaur"] | {"mode": "tally"})
    assert [run.stdout.readline(), run.stdout.readline()] == ["Playing Minotaur.\n", "Chose roll\n"]
    server.kill()
    gate.touch()
    server.start()
    said = run.stdout.read()
    assert (run.wait(), "Connected again." in said) == (0, True)
    table.socket.close()
    table.connect(table.code)
    record = table.http("GET", f"api/tables/{table.code}/records/{table.view['began']}").json()
    assert (len(table.view["seats"]), len(record["events"])) == (1, 1 + said.count("Chose"))


def test_it_waits_out_a_pause(host):
    table = host("enigma")
    run = table.seats_against_a_bot("greedy")
    table.starts(options=SHORT["enigma"])
    assert table.ask("direct", verb="pause")["type"] == "done"
    assert run.stdout.readline() == "Playing Enigma.\n"
    table.ask("direct", verb="resume")
    assert ending(run)[0] == 0


@pytest.mark.parametrize("granted", [True, False])
def test_it_waits_for_approval(granted, host):
    table = host()
    table.ask("configure", admission="approve")
    run = table.invites("master")
    (application,) = table.until(lambda view: view["access"]["to_answer"])["access"]["to_answer"]
    assert "let the bot in" in run.stdout.readline()
    table.ask("grant", application=application["id"], granted=granted)
    if granted:
        table.ask("remove", seat=table.view["seats"][0]["id"])
    assert ending(run) == (
        1,
        "The host has removed the bot." if granted else "The host did not let the bot in.",
    )


@pytest.mark.parametrize(("bot", "cause"), [("Stumped", "own_bots.py, line"), ("Cheat", "cannot fly now")])
def test_a_bot_that_fails_is_named_and_resigns(bot, cause, host):
    table = host()
    run = table.seats_against_a_bot(f"own_bots:{bot}")
    table.ask("sit", name="Jo")
    table.starts(options=SMALL["minotaur"])
    status, said = ending(run)
    assert (status, f"own_bots:{bot} failed" in said, cause in said) == (1, True, True)
    assert table.outcome() == {"winners": [1], "reason": "resigned"}


@pytest.mark.skipif(sys.platform == "win32", reason="It has no signal for one process.")
def test_ctrl_c_frees_the_seat(host):
    table = host()
    run = table.seats_against_a_bot("master")
    run.send_signal(signal.SIGINT)
    assert ending(run) == (130, "Interrupted. The bot has stopped playing.")
    table.until(lambda view: len(view["seats"]) == 1)


def test_it_ends_when_the_table_is_deleted(host):
    table = host()
    run = table.seats_against_a_bot("master")
    assert table.http("POST", f"api/tables/{table.code}/delete").is_success
    status, said = ending(run)
    assert (status, "gone" in said) == (2, True)


def refusal(link, bot="master"):
    result = CliRunner().invoke(app, ["join", link, "--bot", bot], catch_exceptions=False)
    return result.exit_code, result.stderr


def test_a_locked_or_full_table_says_so(host):
    table = host("enigma")
    table.ask("configure", admission="locked")
    assert refusal(table.link) == (1, "The host has locked this table. You can still watch.\n")
    table.ask("configure", admission="open", options={"mode": "party"})
    while not table.view["full"]:
        table.ask("bot", level="easy")
    assert refusal(table.link) == (1, "All 40 seats are taken. You can still watch.\n")


def test_a_wrong_call_gets_its_cause_and_status_2(host, server):
    link = host().link
    for call, cause in [
        ([f"{server.url}CCCCCC"], "No table has that code"),
        ([f"{server.url}elsewhere/KTRW"], "No Clew server at 127.0.0.1"),
        ([server.url], "no link to a table"),
        (["KTRW"], "no link to a table"),
        (["http://127.0.0.1:port/KTRW"], "no link to a table"),
        ([link, "greedy"], "no bot 'greedy'"),
        ([link, "nowhere:Bot"], "no module 'nowhere'"),
    ]:
        status, said = refusal(*call)
        assert (status, cause in said) == (2, True), said


def test_a_link_may_lack_its_scheme_and_its_key():
    assert socket_address(" 127.0.0.1:8000/KTRW#top ") == "ws://127.0.0.1:8000/api/tables/KTRW/socket"
