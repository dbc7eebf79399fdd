"""Dealing a class into pairs."""

from concurrent.futures import ThreadPoolExecutor

import pytest


@pytest.fixture
def a_class(client):
    """Makes a class of so many, and gives its teacher, its pupils and its path."""

    def make(size, names="filtered"):
        teacher, pupils = client(), [client() for _ in range(size)]
        setup = {"type": "configure", "id": "1", "classroom": {"names": names}, "options": {"mode": "party"}}
        code = teacher.http("POST", "api/tables", json={"game": "enigma", "requests": [setup]}).json()["code"]
        teacher.connect(code, "?patches=all")
        for number, pupil in enumerate(pupils):
            pupil.connect(code, "?patches=all")
            pupil.ask("sit", name=f"Pupil {number}")
        return teacher, pupils, f"api/tables/{code}"

    return make


def deal(teacher, path, game="enigma"):
    assert teacher.http("POST", f"{path}/pairs", json={"game": game}).status_code == 200
    return [view_at(teacher, pair["code"]) for pair in teacher.http("GET", path).json()["pairs"]]


def view_at(player, code):
    return player.http("GET", f"api/tables/{code}").json()


def own_code(pupil):
    [code] = [pair["code"] for pair in pupil.until(lambda view: view["pairs"])["pairs"] if pair["code"]]
    return code


@pytest.mark.parametrize(("game", "sizes", "bots"), [("enigma", [2, 3], 0), ("minotaur", [2, 2, 2], 1)])
def test_everyone_gets_a_classic_game_and_the_odd_pupil_a_three_or_a_bot(game, sizes, bots, a_class):
    teacher, pupils, path = a_class(5)
    tables = deal(teacher, path, game)
    assert [table["players"] for table in tables] == sizes
    assert sum(bool(seat["bot"]) for table in tables for seat in table["seats"]) == bots
    assert all(table["hosting"] and table["game"] == game and table["step"] is None for table in tables)
    for number, pupil in enumerate(pupils):
        view = view_at(pupil, own_code(pupil))
        assert [seat["name"] for seat in view["seats"] if seat["yours"]] == [f"Pupil {number}"]
        assert view["play"]


def test_a_pairs_table_is_as_safe_as_its_class(a_class, client):
    teacher, [pupil], path = a_class(1, "creatures")
    [table] = deal(teacher, path)
    assert [seat["name"] for seat in table["seats"]] == ["Owl", "Fish"]
    pupil.socket.close()
    pupil.connect(table["code"])
    assert pupil.ask("stop")["code"] == "class.teacher-only"
    (stranger := client()).connect(table["code"])
    assert stranger.ask("sit", name="Di")["code"] == "table.locked"
    assert [pair["code"] for pair in stranger.http("GET", path).json()["pairs"]] == [None]


def test_only_the_teacher_deals_and_calls_back(a_class):
    _, [pupil], path = a_class(1)
    for route in "pairs", "pairs/end":
        assert (
            pupil.http("POST", f"{path}/{route}", json={"game": "enigma"}).json()["code"]
            == "class.teacher-only"
        )


def test_a_double_tap_deals_once_and_a_later_one_deals_the_latecomers(a_class, client):
    teacher, _, path = a_class(4)
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda _: deal(teacher, path), range(3)))
    assert len(teacher.http("GET", "api/tables").json()) == 1 + 2
    client().joins(teacher.view["code"], "Late")
    assert [table["seats"][0]["name"] for table in deal(teacher, path)][2:] == ["Late"]


def test_calling_back_ends_every_game_and_frees_the_class(a_class):
    teacher, pupils, path = a_class(4)
    tables = deal(teacher, path)
    assert teacher.ask("start")["code"] == "class.in-pairs"
    teacher.http("POST", f"{path}/pairs/end")
    for table in tables:
        view = view_at(pupils[0], table["code"])
        assert view["play"]["outcome"]["reason"] == "stopped"
        assert view["pair_of"] == {"code": teacher.view["code"], "dismissed": True}
    assert teacher.ask("start")["type"] == "done"


def test_deleting_a_class_deletes_its_pairs_tables_and_results_past_ones_too(a_class):
    teacher, pupils, path = a_class(2)
    tables = deal(teacher, path)
    teacher.http("POST", f"{path}/pairs/end")
    tables += deal(teacher, path)
    assert teacher.http("POST", f"{path}/delete").is_success
    assert [view_at(teacher, table["code"])["code"] for table in tables] == ["table.missing"] * 2
    assert pupils[0].http("GET", "api/results").json() == []
