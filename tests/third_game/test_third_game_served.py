"""A game that the table, the store, the club and the server have never heard of plays at a real server."""

import json
import sys
from pathlib import Path

import pytest

from clew.games import GAMES, read_record
from tests.server.clients import Client
from tests.serving import Served
from tests.third_game.dozen import GOAL
from tests.third_game.dozen_party import DozenInBothModes

#: The `clew` command with one more line in `GAMES`. Workers import the main script, so they have it too.
CLEW = f"""
import sys
sys.path.append({str(Path(__file__).parents[2])!r})
from clew.games import GAMES
from tests.third_game.dozen_party import DozenInBothModes
GAMES["dozen"] = DozenInBothModes()
if __name__ == "__main__":
    from clew.cli import main
    main()
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    home = tmp_path_factory.mktemp("club")
    (home / "with_dozen.py").write_text(CLEW, "utf-8")
    with Served(home / "clew.db", command=(sys.executable, str(home / "with_dozen.py"))) as served:
        yield served


class Table:
    """Jo, Sam and a bot play, and a spectator watches. Each screen asks for another kind of update."""

    def __init__(self, server, **settings):
        self.server = server
        self.screens = self.jo, self.sam, self.spectator = [Client(server.url) for _ in range(3)]
        self.code = self.jo.http("POST", "api/tables", json={"game": "dozen"}).json()["code"]
        self.connect()
        self.jo.ask("sit", name="Jo")
        self.sam.ask("sit", name="Sam")
        self.jo.ask("bot", level="easy")
        self.jo.starts(**settings)

    def connect(self):
        for screen, query in zip(self.screens, ("?patches=all", "", "?patches"), strict=True):
            screen.connect(self.code, query)

    def restart(self):
        self.server.kill()
        self.__exit__()
        self.server.start()
        self.connect()

    def takes_turn(self, person, verb):
        """Acts when it is this person's turn, unless the game ends first."""
        person.ask("ping")
        play = person.until(lambda view: view["play"]["actions"] or view["play"]["outcome"])["play"]
        assert play["outcome"] or person.act(verb)["type"] == "done"

    def play_to_the_end(self):
        """Jo always creeps, and Sam always rolls. Gives the game as the spectator has it."""
        while not self.jo.view["play"]["outcome"]:
            self.takes_turn(self.jo, "creep")
            self.takes_turn(self.sam, "roll")
        return self.spectator.until(lambda view: view["play"]["outcome"])["play"]

    def get(self, path):
        return self.jo.http("GET", path).raise_for_status()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for screen in self.screens:
            screen.socket.close()


@pytest.mark.parametrize("mode", ["classic", "party"])
def test_two_people_and_a_bot_play_it_through_a_restart_to_its_record_and_review(mode, server, monkeypatch):
    with Table(server, options={"mode": mode}, clock=600) as table:
        table.takes_turn(table.jo, "creep")
        table.takes_turn(table.sam, "creep")
        before = table.jo.until(lambda view: view["play"]["scores"][1] and view["play"]["actions"])["play"]
        assert before["scores"][:2] == [1, 1]
        table.restart()
        assert table.jo.view["play"] == before
        end = table.play_to_the_end()

    record = table.get(f"api/tables/{table.code}/records/{table.jo.view['began']}").content
    monkeypatch.setitem(GAMES, "dozen", DozenInBothModes())
    replayed = read_record(record).replay()
    assert (list(replayed.scores), list(replayed.outcome.winners)) == (
        end["scores"],
        end["outcome"]["winners"],
    )
    assert max(replayed.scores) >= GOAL
    assert replayed.scores[0] == replayed.turns[0]

    review = table.jo.http("POST", "api/review", content=record).json()
    assert (review["names"][:2], review["party"]) == (["Jo", "Sam"], mode == "party")
    assert len(review["events"]) == len(json.loads(record)["events"])
    [result] = table.get("api/results").json()
    assert (result["game"], result["mode"]) == ("dozen", mode)
    assert "Traceback" not in server.log


def test_in_its_party_a_choice_waits_in_secret_through_a_restart_until_the_step_closes(server):
    with Table(server, options={"mode": "party"}, clock=600) as table:
        table.takes_turn(table.jo, "creep")
        table.restart()
        assert (table.jo.view["play"]["actions"], table.spectator.view["play"]["scores"]) == ([], [0, 0, 0])
        table.takes_turn(table.sam, "creep")
        assert table.spectator.until(lambda view: any(view["play"]["scores"]))["play"]["scores"][:2] == [1, 1]


def test_the_pages_are_served_though_it_has_no_screens(server):
    assert Client(server.url).http("GET", "").status_code == 200
