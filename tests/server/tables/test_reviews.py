import json

import pytest
from msgspec.structs import replace

from clew.enigma.boards.sets import shipped_set
from clew.games import GAMES, read_record
from clew.lab.simulation import simulate
from clew.table.creatures import CREATURES


@pytest.fixture
def game(client):
    jo, kit = client(), client()
    code = jo.hosts("enigma")
    kit.joins(code, "Kit")
    return jo, kit, f"api/tables/{code}"


def test_a_record_is_given_once_the_game_is_over_and_still_after_a_rematch(game, client):
    jo, _, table = game
    jo.starts()
    path = f"{table}/records/{jo.view['began']}"
    jo.act("roll")
    assert jo.http("GET", path).status_code == 422
    jo.ask("resign", seat=jo.view["seats"][0]["id"])
    jo.ask("rematch")
    record = read_record(client().http("GET", path).content)
    assert (record.names, len(record.events), record.replay().outcome.winners) == (["Jo", "Kit"], 2, (1,))


@pytest.mark.parametrize(
    ("body", "cause"), [(b"", "not JSON"), (b'{"format": 1}', "game"), (b"[" * 99_999, "nested")]
)
def test_a_file_that_is_no_record_is_explained(client, body, cause):
    assert cause in client().http("POST", "api/review", content=body).json()["error"]


def test_hints_are_given_only_where_the_table_allows_them_and_only_to_whoever_chooses(game):
    jo, kit, table = game
    jo.starts()
    assert "does not allow" in jo.http("GET", f"{table}/hint").json()["error"]
    jo.ask("stop")
    jo.ask("lobby", game="enigma")
    jo.starts(options={"hints": True})
    assert jo.http("GET", f"{table}/hint").json()["action"] in jo.view["play"]["actions"]
    assert kit.http("GET", f"{table}/hint").status_code == 422


def test_a_table_plays_fresh_boards(game):
    jo, _, _ = game
    fresh = jo.http("POST", "api/enigma/boards/new", json={"rows": 7}).json()
    jo.starts(options={"rows": 7, "boards": fresh})
    assert all(board in fresh["boards"] for board in jo.view["play"]["boards"])
    assert fresh["boards"][0]["tracks"] != list(shipped_set(7).boards[0].tracks)


def test_a_table_refuses_boards_that_cannot_be_won(game):
    jo, _, _ = game
    squares = [f"{row}{column}" for row in "ABCDEFG" for column in range(1, 14)]
    boards = [
        {
            "tracks": [
                f"C{n} C{n + 1}",
                *(square for square in squares if square not in (f"C{n}", f"C{n + 1}")),
            ]
        }
        for n in range(1, 7)
    ]
    hopeless = {"format": 1, "rows": 7, "boards": boards}
    assert (
        "cannot be won"
        in jo.http("POST", "api/enigma/boards/read", content=json.dumps(hopeless)).json()["error"]
    )
    assert "cannot be won" in jo.ask("configure", options={"rows": 7, "boards": hopeless})["message"]


def test_a_record_keeps_the_creatures_and_says_that_the_host_ended_the_game(game):
    jo, _, table = game
    jo.ask("prefer", seat=jo.view["seats"][0]["id"], creature="whale")
    jo.starts()
    jo.ask("stop")
    record = jo.http("GET", f"{table}/records/{jo.view['began']}").content
    review = jo.http("POST", "api/review", content=record).json()
    assert (review["creatures"], review["stopped"]) == (["whale", jo.view["seats"][1]["creature"]], True)


@pytest.mark.parametrize("creatures", [None, "owl", ["fox", "fox"], [["owl"], "dragon", "bee"]])
def test_a_review_gives_distinct_creatures_whatever_the_record_says(client, creatures):
    record = next(iter(simulate(GAMES["minotaur"], ["explorer"] * 2, 1, seed=3))).record
    sent = replace(record, creatures=creatures, stopped=True).to_json()
    review = client().http("POST", "api/review", content=sent).json()
    assert len(set(review["creatures"]) & set(CREATURES)) == 2
    assert not review["stopped"]  # It was played to its end.


def test_a_minotaur_review_says_how_far_the_treasure_was_at_each_step(client):
    record = next(iter(simulate(GAMES["minotaur"], ["explorer"] * 2, 1, seed=3))).record
    review = client().http("POST", "api/review", content=record.to_json()).json()
    distances, last = review["commentary"]["distances"], record.replay()
    assert len(distances) == len(record.events) + 1
    assert distances[0] == [len(run.maze.shortest_route) - 1 for run in last.runs]
    assert [steps == 0 for steps in distances[-1]] == [run.stage == "finished" for run in last.runs]
