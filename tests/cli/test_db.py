"""``clew db``, beside a server that is running."""

import time

import pytest
from sqlalchemy import func, select, update
from typer.testing import CliRunner

from clew.cli import app
from clew.store.database import open_database
from clew.store.schema import documents, entries, logs, members
from tests.faults.crowd import Crowd
from tests.faults.ledger import Ledger
from tests.server.clients import Client
from tests.server.devices.steps import post, publishes
from tests.serving import Served, eventually


def db(*arguments):
    return CliRunner().invoke(app, ["db", *map(str, arguments)], catch_exceptions=False)


def test_a_backup_made_in_mid_play_holds_every_move_acknowledged_before_it(database, tmp_path):
    copy = tmp_path / "Friday’s copy.db"
    with Served(database) as server, Ledger(database) as ledger, Crowd([server], ledger, tables=1) as crowd:
        [(code, (host, _))] = crowd.regulars.items()
        eventually(lambda: len(host.acknowledged) > 3)
        before = set(host.acknowledged)
        assert db("backup", copy, "--db", database).exit_code == 0
    with Served(copy) as restored, Ledger(str(copy)) as ledger:
        assert before <= {entry.request for entry in ledger.entries(code)}
        host.url = restored.url
        assert host.http("GET", f"api/tables/{code}").json()["seats"][0]["yours"]


def test_pruning_deletes_only_idle_tables_and_tells_anyone_still_at_one(either_database):
    with Served(either_database) as server, Ledger(either_database) as ledger:
        jo, kit = Client(server.url), Client(server.url)
        idle, recent = jo.hosts("enigma"), kit.hosts("minotaur")
        for code, days in (idle, 31), (recent, 29):
            ledger.run(
                update(logs).where(logs.c.log == code).values(touched=int(time.time()) - days * 86_400)
            )

        assert db("prune", "--days", 30, "--db", either_database).stdout == "Tables deleted: 1.\n"
        for table in logs, entries, members:
            assert ledger.run(select(func.distinct(table.c.log))) == [recent]
        assert "cleared away" in jo.ask("bot", level="easy")["message"]
        assert jo.http("GET", "api/tables").json() == []
        assert kit.ask("bot", level="easy")["type"] == "done"


def test_pruning_keeps_a_challenges_scores_and_gives_nobody_a_second_first_attempt(either_database):
    with Served(either_database) as server, Ledger(either_database) as ledger:
        jo = Client(server.url)
        first = jo.http("POST", "api/challenges/daily", json={"name": "Jo"}).json()["code"]
        jo.connect(first)
        jo.ask("resign", seat=0)
        ledger.run(update(logs).values(touched=0))
        assert db("prune", "--days", 1, "--db", either_database).stdout == "Tables deleted: 0.\n"
        assert jo.http("POST", "api/challenges/daily", json={"name": "Jo"}).json()["code"] != first
        assert len(jo.http("GET", "api/challenges/daily").json()["attempts"]) == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("backup", "notes.txt", "--db", "clew.db"), "exists already"),
        (("backup", "no folder/copy.db", "--db", "clew.db"), "The backup failed"),
        (("backup", "notes.txt/copy.db", "--db", "clew.db"), "The backup failed"),
        (("backup", "copy.db", "--db", "notes.txt"), "not a database"),
        (("backup", "copy.db", "--db", "typo.db"), "There is no database"),
        (("backup", "copy.db", "--db", "postgresql://127.0.0.1/clew"), "pg_dump"),
        (("prune", "--days", 1, "--db", "typo.db"), "There is no database"),
        (("prune", "--days", 1, "--db", "notes.txt"), "not a database"),
        (("prune", "--days", 1, "--db", "mysql://127.0.0.1/clew"), "SQLite file or at a postgresql://"),
    ],
)
def test_a_wrong_call_names_its_cause_and_touches_no_file(tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    open_database("clew.db").dispose()
    (tmp_path / "notes.txt").write_text("Buy milk. " * 100)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    result = db(*arguments)
    assert (result.exit_code, cause in result.stderr) == (2, True)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_wrong_password_is_named_and_not_shown(postgres):
    result = db("prune", "--days", 1, "--db", postgres.new_database().replace(postgres.password, "sesame"))
    assert (result.exit_code, "password authentication failed" in result.stderr) == (2, True)
    assert "sesame" not in result.output


def test_pruning_takes_the_runs_of_a_deleted_challenge_and_no_others(either_database):
    with Served(either_database) as server, Ledger(either_database) as ledger:
        jo, kit = Client(server.url), Client(server.url)
        kept, deleted = publishes(jo), publishes(jo)
        runs = [post(kit, challenge, name="Kit")["code"] for challenge in (kept, deleted)]
        post(jo, f"{deleted}/delete")
        assert db("prune", "--days", 1, "--db", either_database).stdout == "Tables deleted: 0.\n"
        ledger.run(update(logs).values(touched=0))
        assert db("prune", "--days", 1, "--db", either_database).stdout == "Tables deleted: 1.\n"
        assert ledger.run(select(logs.c.log)) == runs[:1]


def test_pruning_takes_the_cards_that_nobody_keeps_or_plays(either_database):
    def saves(host, word, **more):
        return post(host, "packs/save", cards=[{"question": f"What is {word}?", "answer": word}], **more)

    def opens_with(pack):
        setup = {"type": "configure", "id": "1", "options": {"riddles": {"pack": pack}}}
        return jo.http("POST", "api/tables", json={"game": "enigma", "requests": [setup]})

    def left_after_pruning():
        assert db("prune", "--days", 1, "--db", either_database).exit_code == 0
        keys = " ".join(ledger.run(select(documents.c.key).where(documents.c.owner == "")))
        return {word for word, pack in packs.items() if pack["key"] in keys}

    with Served(either_database) as server, Ledger(either_database) as ledger:
        jo, kit = Client(server.url), Client(server.url)
        packs = {word: saves(jo, word) for word in ("replaced", "played", "shared", "forgotten", "undoable")}
        saves(kit, "shared")
        assert opens_with(packs["played"]).is_success
        for word in "replaced", "played", "shared":
            packs["edited"] = saves(jo, "edited", replaces=packs[word]["key"])
        for word in "forgotten", "undoable":
            post(jo, "packs/forget", key=packs[word]["key"])
        assert left_after_pruning() == set(packs)
        ledger.run(update(documents).values(touched=0))
        assert left_after_pruning() == {"played", "shared", "undoable", "edited"}
        assert opens_with(packs["replaced"]).json()["code"] == "saved.no-such-pack"
        ledger.run(update(logs).values(touched=0))
        assert left_after_pruning() == {"shared", "undoable", "edited"}
