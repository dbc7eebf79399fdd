"""The ladder of puzzles, over HTTP."""

import pytest

from tests.enigma.puzzles.solutions import solution
from tests.paper.pages import titled
from tests.server.devices.steps import joins


def rung(client, number=None):
    return client.http("GET", f"api/puzzles/{number}" if number else "api/puzzles").json()


def solve(client, number, swaps=None, **more):
    swaps = solution(rung(client, number)["puzzle"]) if swaps is None else swaps
    return client.http("POST", f"api/puzzles/{number}/solve", json={"swaps": swaps, **more}).json()


def hint(client, number, swaps=()):
    return client.http("POST", f"api/puzzles/{number}/hint", json={"swaps": swaps}).json()


def test_a_solution_opens_the_next_rung_for_its_player_alone(client):
    jo, sam = client(), client()
    assert rung(jo) == rung(sam)
    assert solve(jo, 1)["stars"] == 3
    assert (rung(jo)["number"], rung(jo)["stars"]) == (2, {"1": 3})
    assert (rung(sam)["number"], rung(sam)["stars"]) == (1, {})


def test_what_is_no_solution_counts_for_nothing(client):
    jo = client()
    assert solve(jo, 1, [])["code"] == "puzzle.not-out"
    assert solve(jo, 1, [{"square": "G7", "board": 1}])["code"] == "puzzle.off-track"
    assert solve(jo, 1, hints=-1)["code"] == "unreadable.request"
    assert rung(jo)["stars"] == {}


def test_a_hint_costs_one_star_however_often_it_is_asked_for(client):
    jo = client()
    given = hint(jo, 2)
    assert hint(jo, 2) == given
    assert rung(jo, 2)["hinted"] == [given["swap"]]
    assert solve(jo, 2)["stars"] == 2
    assert solve(jo, 2, hints=1)["stars"] == 2, "sent again, after a lost reply"


def test_a_new_attempt_starts_afresh_and_the_best_stars_are_kept(client):
    jo = client()
    for hinted, best in (True, 2), (False, 3), (True, 3):
        if hinted:
            hint(jo, 1)
        solve(jo, 1)
        assert rung(jo)["stars"] == {"1": best}


@pytest.mark.parametrize("number", ["0", "25", "9" * 30])
def test_a_rung_out_of_reach_is_refused(client, number):
    assert rung(client(), number)["code"] == "puzzle.not-reached"


def test_sheets_of_puzzles_are_made_to_order(client):
    pdf = client().http("GET", "api/kits/puzzles?level=2&count=6").content
    assert len(titled(pdf, "Puzzles, level 2")) == len(titled(pdf, "Solutions")) == 2
    assert client().http("GET", "api/kits/puzzles?level=11").json()["code"] == "puzzle.no-such-level"


def test_two_devices_that_join_keep_the_best_of_each_rung(client):
    phone, laptop = client(), client()
    solve(phone, 1, hints=2)
    solve(phone, 2)
    solve(laptop, 1)
    joins(laptop, phone)
    assert rung(phone)["stars"] == rung(laptop)["stars"] == {"1": 3, "2": 3}
