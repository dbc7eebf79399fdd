"""Who is given a report, and what is left once its table is deleted."""

from pathlib import Path

import pytest
from sqlalchemy import func, select
from websockets.exceptions import ConnectionClosed

from clew.store import schema
from clew.store.database import open_database
from tests.pruning import prune
from tests.server.clients import Client
from tests.serving import Served

GUESSES = {"Philippa": "a purple walrus", "Quentin": "an orange yak"}


class Lesson:
    """One round, in which both pupils are wrong. The teacher does not play."""

    def __init__(self, teacher, *pupils):
        self.teacher, self.pupils = teacher, pupils
        self.code = teacher.http("POST", "api/tables", json={"game": "enigma"}).json()["code"]
        self.path = f"api/tables/{self.code}"
        teacher.connect(self.code)
        for pupil, name in zip(pupils, GUESSES, strict=True):
            pupil.joins(self.code, name)
        teacher.until(lambda view: view["players"] == 2)
        teacher.starts(options={"mode": "party", "rounds": 1, "hide_wrong": True}, clock=600)
        for pupil, guess in zip(pupils, GUESSES.values(), strict=True):
            pupil.until(lambda view: view["play"] and view["play"]["actions"])
            pupil.act("guess", value=guess)
        teacher.until(lambda view: view["play"]["stage"] != "riddle" and view["play"]["reveal"])
        teacher.ask("stop")
        self.began = teacher.view["began"]


def rows(database):
    """How many rows there are in each table that can hold a name or a guess."""
    engine = open_database(str(database))
    tables = schema.logs, schema.entries, schema.members, schema.drafts, schema.results, schema.result_members
    with engine.connect() as connection:
        counts = [connection.scalar(select(func.count()).select_from(table)) for table in tables]
    engine.dispose()
    return counts


def test_only_the_teacher_gets_the_report_even_once_a_pupil_is_the_host(client):
    lesson, stranger = Lesson(client(), client(), client()), client()
    teacher, (heir, pupil) = lesson.teacher, lesson.pupils
    teacher.ask("leave")
    heir.until(lambda view: view["access"]["real_host"])
    for route in "", f"/{lesson.began}", f"/{lesson.began}/csv", f"/{lesson.began}/xlsx":
        answers = [
            each.http("GET", f"{lesson.path}/reports{route}") for each in (teacher, heir, pupil, stranger)
        ]
        assert [answer.status_code for answer in answers] == [200, 403, 403, 403]
        assert answers[0].headers["cache-control"] == "no-store"
    for other in heir, pupil, stranger:
        assert other.http("POST", f"{lesson.path}/delete").json()["code"] == "table.owner-only"
    assert "a purple walrus" in teacher.http("GET", f"{lesson.path}/reports/{lesson.began}").text
    listed = [[each["owner"] for each in who.http("GET", "api/results").json()] for who in (teacher, heir)]
    assert listed == [[True], [False]]


def test_no_route_or_message_gives_a_pupil_anothers_hidden_guess(client):
    lesson, stranger = Lesson(client(), client(), client()), client()
    for reader, own in (*zip(lesson.pupils, GUESSES.values(), strict=True), (stranger, None)):
        routes = "", *(f"/{route}/{lesson.began}" for route in ("records", "highlights", "misses"))
        answers = [reader.http("GET", lesson.path + route) for route in routes]
        answers.append(reader.http("POST", "api/review", content=answers[1].content))
        assert all(answer.is_success for answer in answers)
        assert [miss["guess"] for each in answers[3].json() for miss in each["missed"]] == [own] * bool(own)
        seen = " ".join([*(answer.text for answer in answers), *reader.received])
        assert [guess for guess in GUESSES.values() if guess in seen] == [own] * bool(own)


def test_deleting_leaves_no_row_and_tells_the_screens_on_every_server(either_database):
    with Served(either_database) as one, Served(either_database) as other:
        bystander = Lesson(Client(one.url), Client(one.url), Client(one.url))
        before = rows(either_database)
        lesson = Lesson(Client(one.url), Client(one.url), Client(other.url))
        assert lesson.teacher.http("POST", f"{lesson.path}/delete").is_success
        for screen in lesson.teacher, *lesson.pupils:
            reply = screen.reply()
            assert (reply["type"], reply["id"], reply["code"]) == ("refused", None, "table.pruned")
            with pytest.raises(ConnectionClosed):
                screen.next()
            assert screen.http("GET", f"{lesson.path}/misses/{lesson.began}").status_code == 404
            assert screen.http("GET", "api/results").json() == []
        assert rows(either_database) == before
        assert bystander.teacher.http("GET", f"{bystander.path}/reports/{bystander.began}").is_success
        assert one.log + other.log == ""


def test_sqlites_files_hold_no_name_or_guess_of_a_deleted_table(database):
    def held():
        data = b"".join(file.read_bytes() for file in Path(database).parent.iterdir())
        return [text for text in (*GUESSES, *GUESSES.values()) if text.encode() in data]

    with Served(database) as server:
        lesson = Lesson(*(Client(server.url) for _ in range(3)))
        assert len(held()) == 4
        lesson.teacher.http("POST", f"{lesson.path}/delete")
        assert held() == []


def test_the_results_of_a_pruned_table_can_still_be_deleted_by_its_owner(database):
    with Served(database) as server:
        lesson = Lesson(*(Client(server.url) for _ in range(3)))
        prune(database, days=-1, spared="challenge ")
        assert lesson.pupils[0].http("POST", f"{lesson.path}/delete").status_code == 404
        assert any(rows(database))
        assert lesson.teacher.http("POST", f"{lesson.path}/delete").is_success
        assert not any(rows(database))


def test_a_lesson_or_a_run_at_a_challenge_has_no_owner_to_delete_it(client):
    jo = client()
    code = jo.http("POST", "api/lessons/minotaur", json={"name": "Jo"}).json()["code"]
    assert jo.http("POST", f"api/tables/{code}/delete").json()["code"] == "table.owner-only"


@pytest.mark.parametrize("pruned", [False, True])
def test_a_classs_report_lists_its_pairs_games_and_deleting_takes_them_too(pruned, database):
    with Served(database) as server:
        lesson = Lesson(*(Client(server.url) for _ in range(3)))
        teacher, path = lesson.teacher, lesson.path
        teacher.ask("lobby", game="enigma")
        assert teacher.ask("configure", classroom={})["type"] == "done"
        for route in "pairs", "pairs/end", "pairs":
            assert teacher.http("POST", f"{path}/{route}", json={"game": "enigma"}).is_success
        own, pair = teacher.http("GET", f"{path}/reports").json()
        assert (own["code"], sorted(pair["names"])) == (lesson.code, list(GUESSES))
        report = f"api/tables/{pair['code']}/reports/{pair['began']}"
        assert [who.http("GET", report).status_code for who in (teacher, *lesson.pupils)] == [200, 403, 403]
        if pruned:
            prune(database, days=-1, spared="challenge ")
        assert not lesson.pupils[0].http("POST", f"{path}/delete").is_success
        assert teacher.http("POST", f"{path}/delete").is_success
        assert not any(rows(database))
