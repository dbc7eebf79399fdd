"""The review of a party, whose steps take everyone's events together."""

import json

import pytest

from clew.errors import IllegalError, MalformedError
from clew.games import GAMES, read_record
from clew.lab.simulation import simulate
from clew.table.requests import Sit, Stop
from clew.table.views import review as reviews
from clew.table.views.records import finished_game
from tests.records import enigma_party, minotaur_party
from tests.server.parties import Party
from tests.table.party_sitting import PartySitting


def laid_over(old, change):
    """A view after a change, as the browser works it out."""
    if not isinstance(change, dict) or not isinstance(old, dict | list):
        return change
    if isinstance(old, dict):
        return old | {key: laid_over(old.get(key), part) for key, part in change.items()}
    items = laid_over({str(index): item for index, item in enumerate(old)}, change)
    return [items[str(index)] for index in range(change.get("length", len(old)))]


def stepped(record):
    """A record's review, the verb of each step, and every view."""
    review = json.loads(reviews.review(record if isinstance(record, bytes) else json.dumps(record).encode()))
    views = [review["first"]]
    for change in review["changes"]:
        views.append(laid_over(views[-1], change))
    return review, [event["verb"] for event in review["events"]], views


@pytest.mark.parametrize("game", GAMES)
def test_a_tables_party_has_a_record_that_replays_and_is_reviewed_to_the_same_end(client, game):
    party = Party(client, game, people=3).start(pace="instant")
    outcome = party.play()
    data = party.tv.http("GET", f"api/tables/{party.code}/records/{party.host.view['began']}").content
    assert list(read_record(data).replay().outcome.places) == outcome["places"]
    review = party.tv.http("POST", "api/review", content=data).json()
    assert (review["party"], review["names"]) == (True, ["Player 0", "Player 1", "Player 2"])
    assert stepped(data)[2][-1]["outcome"] == outcome


@pytest.mark.parametrize(
    ("game", "options", "stage"), [("enigma", {}, "riddle"), ("minotaur", {"dealt": True}, "heat")]
)
def test_a_record_names_a_latecomer_and_says_that_the_host_ended_the_party(game, options, stage):
    sitting = PartySitting(game, "Jo", "Kit").start(**options).ask("Max", Sit, name="Max").wait_for(stage)
    record = finished_game(sitting.ask("Jo", Stop).log, sitting.table.began)
    review, _, views = stepped(record.to_json())
    assert (record.events, review["names"], review["stopped"]) == (("2 join",), ["Jo", "Kit", "Max"], True)
    assert len(views[-1]["places"]) == 3


@pytest.mark.parametrize(("game", "most_steps"), [("enigma", 3 * 30), ("minotaur", 5 * 22)])
def test_the_review_of_forty_is_short_and_small(game, most_steps):
    record = next(simulate(GAMES[game], ["random"] * 40, 1, 1, {"mode": "party"})).record
    review, verbs, views = stepped(record.to_json())
    assert len(verbs) <= most_steps
    assert len(reviews.review(record.to_json())) < 500_000
    assert views[-1]["places"] == list(record.replay().outcome.places)
    assert review["rolls"][7] == [int(event[-1]) for event in record.events if event.startswith("7 roll")]


def test_a_round_of_enigma_is_its_riddle_its_swaps_and_its_moves():
    riddle = "1 clue", "0 right 900", "1 wrong", "2 wrong"
    moves = [f"{seat} {move}" for seat in range(3) for move in (f"roll {seat + 1}", "stay")]
    review, verbs, views = stepped(enigma_party(*riddle, "0 swap 2", "0 rob 2", *moves, "3 join", "0 time"))
    assert verbs == ["riddle", "swap", "move", "riddle", "time"]
    assert [view["round"] for view in views] == [1, 1, 1, 1, 2, 2]
    assert views[3]["parts"] == [
        {"clued": False, "right": True, "victim": 2, "robber": None, "roll": 1},
        {"clued": True, "right": False, "victim": None, "robber": None, "roll": 2},
        {"clued": False, "right": False, "victim": None, "robber": 0, "roll": 3},
    ]
    assert [len(view["pieces"]) for view in views] == [3, 3, 3, 3, 4, 4]
    assert len(review["names"]) == 4


def test_a_heat_is_shown_turn_by_turn_in_whatever_order_it_was_run():
    slow = "0 roll 1", "0 step N", "0 roll 2", "0 step S", "0 step E"
    record = minotaur_party(*slow, "1 roll 1", "1 step E", "0 next", "3 join", designers=[2, 0])
    record["setup"]["mazes"] *= 2
    _, verbs, views = stepped(record)
    assert verbs == ["turn", "turn", "points", "heat"]
    assert [[run and run["thread"][-1] for run in view["runs"]] for view in views] == [
        ["A1", "A1", None],
        ["B1", "A2", None],
        ["A2", "A2", None],
        ["A2", "A2", None],
        [None, "A1", "A1", "A1"],
    ]
    assert [view["points"][:2] for view in views] == [[0, 0]] * 3 + [[50, 100]] * 2
    assert views[-1]["runs"][1]["seen"] == ["A1"]


@pytest.mark.parametrize("party", [enigma_party, minotaur_party])
def test_a_review_ends_with_a_resignation_or_has_no_steps(party):
    _, verbs, views = stepped(party("1 resign", players=2))
    assert (verbs, views[0]["outcome"], views[1]["places"]) == (["resign"], None, [1, 2])
    assert stepped(party())[1] == []


def test_a_party_that_is_tampered_with_or_too_long_is_refused(monkeypatch):
    with pytest.raises(IllegalError, match="P13"):
        stepped(minotaur_party("0 roll 1", "1 roll 2"))
    monkeypatch.setattr(reviews, "MOST_PARTY_EVENTS", 1)
    with pytest.raises(MalformedError, match="at most 1 events"):
        stepped(enigma_party("0 wrong", "1 wrong"))
