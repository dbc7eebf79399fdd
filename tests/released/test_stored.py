"""Each folder here holds what one release stored, and the answers that it gave. Those must never change."""

import json
import shutil
import subprocess
import sys
from operator import itemgetter
from pathlib import Path

import msgspec
import pytest

from clew.games import Record
from clew.terminal.save import Save
from clew.terminal.sitting import Sitting
from tests.released.players import NAMES, play_until, player
from tests.server.clients import Client
from tests.server.devices.steps import joins
from tests.serving import Served, setting

#: However slow the machine is, nobody comes to count as away, which would change the answers.
PATIENT = setting({"clew.club.live.presence.GRACE": 600})


@pytest.fixture(params=sorted(path.name for path in Path(__file__).parent.glob("[0-9]*")))
def release(request, tmp_path):
    return shutil.copytree(Path(__file__).parent / request.param, tmp_path / "release")


def cases(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def as_then(now, then):
    """An answer without the keys that were added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_then(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_then, now, then))
    return now


def test_its_database_opens_with_every_table_record_pack_maze_and_challenge(release):
    with Served(release / "clew.sqlite", prepare=PATIENT) as server:
        for case in cases(release / "routes.jsonl"):
            answer = player(server, case["player"]).http("GET", case["path"]).json()
            assert as_then(answer, case["answer"]) == case["answer"]


def test_its_unfinished_games_are_played_to_their_ends(release):
    views = [case["answer"] for case in cases(release / "routes.jsonl") if "play" in case["answer"]]
    tables = sorted({view["code"] for view in views if not view["play"].get("outcome")})
    assert tables
    with Served(release / "clew.sqlite", prepare=PATIENT) as server:
        for code in tables:
            people = [player(server, name) for name in NAMES]
            for each in people:
                each.connect(code)
            play_until(people)
            record = people[0].http("GET", f"api/tables/{code}/records/{people[0].view['began']}").json()
            end = msgspec.convert(record, Record).replay()
            assert list(end.outcome.winners) == people[0].view["play"]["outcome"]["winners"]


def test_its_players_get_the_same_answers_in_a_browser_that_they_have_joined(release):
    with Served(release / "clew.sqlite", prepare=PATIENT) as server:
        joined = {}
        for case in cases(release / "routes.jsonl"):
            if case["player"] not in joined:
                joined[case["player"]] = Client(server.url)
                joins(player(server, case["player"]), joined[case["player"]])
            answer, then = joined[case["player"]].http("GET", case["path"]).json(), case["answer"]
            if "length" in then:  # A table's log has gained the entry that tells it of the join.
                then["length"] = answer["length"]
            if case["path"] == "api/tables":  # That also counts as its latest use.
                answer, then = (sorted(lines, key=itemgetter("code")) for lines in (answer, then))
            assert as_then(answer, then) == then


def test_its_records_boards_drawing_and_pack_read_the_same(release):
    for case in cases(release / "commands.jsonl"):
        printed = subprocess.check_output(
            [sys.executable, "-m", "clew", *case["command"], "--json"], cwd=release
        )
        assert as_then(json.loads(printed), case["answer"]) == case["answer"]


def test_its_terminal_game_resumes_in_the_middle_of_a_riddle(release):
    view = Sitting.saved_in(Save(release / "terminal.jsonl")).view()
    assert [seat.name for seat in view.seats] == ["Jo", "Kit"]
    assert view.play.riddle.question in (release / "terminal.jsonl").read_text(encoding="utf-8")
