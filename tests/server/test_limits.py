"""Each limit refuses clearly, and a class or a household behind one address meets none."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from itertools import count, product
from pathlib import Path
from types import SimpleNamespace

import pytest
from websockets.exceptions import InvalidStatus

from clew.server import limits
from clew.server.limits import MOST_SOCKETS, RATES, Limits
from clew.table.codes import LETTERS
from tests.records import ENIGMA_WON, enigma
from tests.server.clients import Client
from tests.serving import Served, setting

CLASS = 30
#: Codes that could be right, and are too long to be.
WRONG_CODES = ("".join(letters) for letters in product(LETTERS, repeat=9))


@pytest.fixture
def server(new_server):
    return new_server


def until_refused(ask):
    for _ in range(100):
        if (answer := ask()).status_code == 429:
            return answer.json()["error"]
    return "Never refused."


def test_a_class_of_thirty_hosts_draws_uploads_and_mistypes_all_at_once(client):
    pupils = [client() for _ in range(CLASS)]
    typos = {pupil: [next(WRONG_CODES) for _ in range(4)] for pupil in pupils}

    def lesson(pupil):
        for typo in *typos[pupil], "hello", "XXXXXXXXXXXX":
            assert "No table has that code" in pupil.http("GET", f"api/tables/{typo}").text
        pupil.hosts("minotaur")
        draft = pupil.http("POST", "api/minotaur/generate", json={"width": 5, "height": 5}).json()
        answers = [pupil.http("POST", f"api/minotaur/{path}", json=draft) for path in ("check", "kept")]
        answers.append(pupil.http("POST", "api/minotaur/try", json=draft | {"name": "Jo"}))
        answers.append(pupil.http("POST", "api/packs?name=own.csv", content="question,answer\nWhy?,Because"))
        assert [answer.text for answer in answers if not answer.is_success] == []
        return pupil.view["code"]

    with ThreadPoolExecutor(CLASS) as threads:
        assert len(set(threads.map(lesson, pupils))) == CLASS


def test_an_hour_of_a_busy_class_stays_within_every_allowance(monkeypatch):
    now = SimpleNamespace(monotonic=lambda: second)
    monkeypatch.setattr(limits, "time", now)
    #: What each pupil spends at once, and every how many seconds.
    habits = [
        ("requests", 8, 1),  # The editor checks a maze 120 ms after each stroke,
        ("costly jobs", 1, 1),  # and rates it after each pause.
        ("costly jobs", 40, 300),  # A new set of boards.
        ("new tables", 5, 300),
        ("uploads", 10, 300),
        ("wrong codes", 2, 300),
    ]
    allowances = Limits()
    for second in range(3600):
        for kind, amount, interval in habits:
            for _ in range(CLASS if second % interval == 0 else 0):
                assert not allowances.check(kind, "school").wait_for(amount), (kind, second)
                allowances.spend(kind, "school", amount)


def test_twelve_phones_and_a_tv_play_at_one_table(client):
    host, *guests, tv = (client() for _ in range(13))
    code = host.hosts("enigma")
    for guest in guests:
        guest.joins(code, "Kit")
    tv.connect(code, "?tv")
    host.starts()
    for turn, phone in enumerate([host, *guests]):
        phone.until(lambda view: view["play"] and view["play"]["actions"])
        while phone.view["play"]["turn"] == turn:
            assert phone.act()["type"] == "done"
    assert tv.until(lambda view: view["length"] == phone.view["length"])["players"] == 12
    assert tv.ask("sit", name="TV")["message"] == "This screen only watches."


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    """Makes a client at an address, as a proxy names it, of a server whose allowances are tiny."""
    rates = dict.fromkeys(RATES, (3, 0.001)) | {"messages": (3, 50), "requests": (40, 1e-3)}
    prepare = setting({"clew.server.limits.RATES": rates, "clew.server.limits.MOST_SOCKETS": 2})
    with Served(tmp_path_factory.mktemp("strict") / "clew.db", prepare=prepare) as server:

        def at(address):
            made = Client(server.url)
            made.cookie["x-forwarded-for"] = address
            return made

        yield at
    assert "ERROR" not in server.log


@pytest.mark.parametrize(
    ("kind", "path", "body"),
    [
        ("requests", "minotaur/check", '{"plan": {"width": 5, "height": 5}}'),
        ("new tables", "tables", '{"game": "enigma"}'),
        ("uploads", "minotaur/kept", '{"plan": {"width": 5, "height": 5}, "name": ""}'),
        ("costly jobs", "review", json.dumps(enigma(*ENIGMA_WON[:1]))),
    ],
    ids=lambda value: value[:12],
)
def test_a_limit_names_itself_and_spares_other_addresses(strict, kind, path, body):
    network = f"2001:db8:{list(RATES).index(kind)}"
    household = (strict(f"{network}::{device}") for device in count(1))
    message = until_refused(lambda: next(household).http("POST", f"api/{path}", content=body))
    assert re.fullmatch(
        rf"There have been too many {kind} from your network. Try again in [\d,]+ seconds.", message
    )
    assert strict(f"{network}:1::1").http("POST", f"api/{path}", content=body).is_success


def test_a_large_upload_counts_for_its_size(strict):
    jo = strict("192.0.2.1")
    assert jo.http("POST", "api/packs/preview", content=b" " * 2_900_000).status_code != 429
    assert "too many uploads" in jo.http("POST", "api/packs/preview", content=b" ").text


def test_a_link_gets_through_from_an_address_that_guesses_at_codes(strict):
    jo, pupil = strict("192.0.2.77"), strict("192.0.2.78")
    code = jo.hosts("enigma")
    until_refused(lambda: pupil.http("GET", f"api/tables/{next(WRONG_CODES)}"))
    assert pupil.http("GET", f"api/tables/{code}?key=0123456789ab").status_code == 429
    assert pupil.connect(code, f"?key={jo.view['key']}")["type"] == "view"
    lesson = pupil.http("POST", "api/lessons/enigma", json={"name": "Kit"}).json()["code"]
    assert jo.http("GET", f"api/tables/{lesson}").status_code == 200


def test_someone_who_guesses_at_codes_cannot_tell_a_right_one_and_shuts_no_player_out(strict):
    jo, guesser = strict("192.0.2.2"), strict("192.0.2.2")
    code = jo.hosts("enigma")
    assert "wrong codes" in until_refused(lambda: guesser.http("GET", f"api/tables/{next(WRONG_CODES)}"))
    assert guesser.http("GET", f"api/tables/{code}").status_code == 429
    assert "wrong codes" in guesser.connect(code)["message"]
    assert jo.connect(code)["type"] == "view"


def test_a_screen_too_many_is_told_so_until_another_closes(strict):
    jo, kit, third = (strict("192.0.2.3") for _ in range(3))
    code = jo.hosts("enigma")
    kit.connect(code)
    assert "Too many screens" in third.connect(code)["message"]
    kit.socket.close()
    assert "view" in (third.connect(code)["type"] for _ in range(20))


def test_an_address_that_floods_is_refused_a_socket_with_the_reason(strict):
    jo = strict("192.0.2.4")
    until_refused(lambda: jo.http("GET", "api/tables"))
    with pytest.raises(InvalidStatus) as refused:
        jo.connect("KTRW")
    assert b"too many requests" in refused.value.response.body


def test_a_flood_of_messages_is_slowed_and_none_is_lost(strict):
    jo = strict("192.0.2.5")
    jo.hosts("enigma")
    for number in range(20):
        jo.socket.send(json.dumps({"type": "configure", "id": str(number), "clock": 60 + number}))
    assert [jo.reply()["id"] for _ in range(20)] == [str(number) for number in range(20)]
    assert jo.view["lobby"]["clock"] == 79


def test_the_manual_states_each_limit_as_it_is():
    page = (Path(__file__).parents[2] / "docs" / "hosts" / "limits.md").read_text(encoding="utf-8")
    for kind, (burst, each_second) in RATES.items():
        assert f"| {kind.capitalize()} | {burst:,} | {each_second} |" in page
    assert f"| Open sockets | {MOST_SOCKETS} |" in page
