"""Who is told what, by real servers. To show that a notice did not come, a test waits for a later one."""

import shutil
from queue import Queue

import pytest

from clew.i18n import LOCALES
from tests.server.devices.steps import joins, post, signs_out_the_other
from tests.server.parties import SHORT
from tests.serving import Served, afresh_after, eventually


def subscribed(player, service, query=""):
    inbox = service.inbox()
    assert player.http("POST", f"api/notices/on{query}", json=inbox.subscription).json()["on"]
    return inbox


def begin(jo, kit, **settings):
    """A game of Enigma in which Jo goes first."""
    code = jo.hosts("enigma")
    kit.joins(code, "Kit")
    jo.starts(**settings)
    return code


def leaves(player, watcher, place):
    player.socket.close()
    watcher.until(lambda view: view["seats"][place]["away"])


def plays_a_turn(player):
    player.until(lambda view: view["play"] and view["play"]["actions"])
    while player.view["play"]["actions"]:
        assert player.act("roll" if player.view["play"]["stage"] == "choose" else None)["type"] == "done"


def resigns(player):
    assert (
        player.ask("resign", seat=next(seat["id"] for seat in player.view["seats"] if seat["yours"]))["type"]
        == "done"
    )


def test_someone_away_is_told_of_each_turn_once_and_someone_here_never(client, service):
    jo, kit = client(), client()
    jos, kits = subscribed(jo, service), subscribed(kit, service)
    code = begin(jo, kit, clock=3 * 86_400)
    leaves(kit, jo, 1)
    plays_a_turn(jo)
    kits.titles(1)
    assert kits.notices == [{"title": "Your turn", "body": "Enigma with Jo", "lang": "en", "page": code}]
    assert int(kits.posts[0]["ttl"]) == pytest.approx(3 * 86_400, abs=60)

    kit.connect(code)
    kit.act("roll")
    leaves(kit, jo, 1)  # In the middle of the same turn.
    kit.connect(code)
    plays_a_turn(kit)
    plays_a_turn(jo)
    leaves(kit, jo, 1)  # After the next has begun.
    kits.titles(2)
    resigns(jo)
    assert (kits.titles(3), jos.notices) == (["Your turn", "Your turn", "You won"], [])


def test_a_claim_is_told_and_a_result_that_was_seen_is_not(client, service):
    jo, kit, sam = client(), client(), client()
    inbox = subscribed(kit, service)
    code = begin(jo, kit)
    resigns(kit)
    leaves(kit, jo, 1)
    sam.connect(code)
    sam.ask("claim", seat=sam.view["seats"][1]["id"])
    assert inbox.titles(1) == ["Someone is asking for a seat"]


def test_a_party_is_one_notice(client, service):
    jo, kit = client(), client()
    inbox = subscribed(kit, service)
    code = begin(jo, kit, options=SHORT["enigma"])
    leaves(kit, jo, 1)
    inbox.titles(1)
    kit.connect(code)
    jo.until(lambda view: not view["seats"][1]["away"])
    leaves(kit, jo, 1)
    step = jo.view["step"]["number"]
    jo.act(**{"value": "a guess"} if jo.view["play"]["actions"][0]["verb"] == "guess" else {})
    jo.until(lambda view: view["step"]["number"] > step and view["seats"][1]["awaited"])
    jo.ask("stop")
    assert inbox.titles(2) == ["The party is waiting for you", "The game is over"]


def test_turns_that_a_short_clock_takes_are_not_a_flood(client, service):
    jo, kit = client(), client()
    inbox = subscribed(kit, service)
    begin(jo, kit, clock=2)
    leaves(kit, jo, 1)
    inbox.titles(1)
    for awaited in False, True, False:
        jo.until(lambda view, awaited=awaited: view["seats"][1]["awaited"] == awaited)
    resigns(jo)
    assert inbox.titles(2) == ["Your turn", "You won"]


def test_two_servers_share_a_key_and_send_once_also_across_a_restart(client, service, either_database):
    with (
        Served(either_database, prepare=service.trusted) as one,
        Served(either_database, prepare=service.trusted) as other,
    ):
        jo, kit, tv = client(one.url), client(other.url), client(other.url)
        keys = [player.http("GET", "api/notices").json()["key"] for player in (jo, kit)]
        inbox = subscribed(kit, service)
        code = begin(jo, kit)
        tv.connect(code, "?tv")
        leaves(kit, jo, 1)
        plays_a_turn(jo)
        inbox.titles(1)
        one.kill()
        one.start()
        jo.connect(code)
        jo.until(lambda view: view["seats"][1]["away"])
        resigns(jo)
        assert inbox.titles(2) == ["Your turn", "You won"]
        assert keys == [jo.http("GET", "api/notices").json()["key"]] * 2


def test_someone_who_does_not_come_back_after_a_restart_is_told(client, service, database):
    with Served(database, prepare=service.trusted) as server:
        jo, kit = client(server.url), client(server.url)
        inbox = subscribed(jo, service)
        begin(jo, kit)
        server.kill()
        server.start()
        assert inbox.titles(1) == ["Your turn"]


def test_each_device_is_told_in_its_own_language(client, service, database, tmp_path):
    locales = shutil.copytree(LOCALES, tmp_path / "locales")
    (locales / "eo.json").write_text('{"notice.turn": "Via vico"}')
    prepare = f"import clew.i18n, pathlib; clew.i18n.LOCALES = pathlib.Path({str(locales)!r})"
    with Served(database, command=afresh_after(prepare + service.trusted)) as server:
        laptop, phone, tablet, kit = (client(server.url) for _ in range(4))
        inboxes = (
            subscribed(laptop, service),
            subscribed(phone, service, "?lang=eo"),
            subscribed(tablet, service),
        )
        post(tablet, "notices/language?lang=eo")
        begin(laptop, kit)
        joins(laptop, phone)  # The table still knows the player by the laptop's id.
        joins(tablet, phone)
        assert [inbox.titles(1) for inbox in inboxes] == [["Your turn"], ["Via vico"], ["Via vico"]]


def test_signing_out_or_deleting_ones_data_ends_a_subscription(client, service):
    laptop, phone, kit = client(), client(), client()
    joins(phone, laptop)
    kept, ended = subscribed(laptop, service), subscribed(phone, service)
    signs_out_the_other(laptop)
    assert not post(phone, "notices/language")["on"]
    begin(laptop, kit)
    laptop.socket.close()
    kept.titles(1)
    post(laptop, "me/delete", everything=True)
    assert (laptop.http("GET", "api/notices").json()["on"], ended.notices) == (False, [])


def away_on_their_turn(client, service, *answers):
    jo, kit = client(), client()
    inbox = subscribed(jo, service)
    inbox.answers = list(answers)
    code = begin(jo, kit)
    jo.socket.close()
    inbox.titles(1)
    return code, jo, inbox


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_is_gone_ends(client, service, status):
    _, jo, _ = away_on_their_turn(client, service, (status, {}))
    eventually(lambda: not jo.http("GET", "api/notices").json()["on"])


def test_a_busy_service_is_tried_again(client, service):
    _, _, inbox = away_on_their_turn(client, service, (429, {"retry-after": "2"}))
    inbox.titles(2)
    assert int(inbox.posts[0]["ttl"]) - int(inbox.posts[1]["ttl"]) >= 1


def test_play_goes_on_while_a_service_hangs(client, service):
    code, jo, _ = away_on_their_turn(client, service, (status := Queue(), {}))
    jo.connect(code)
    plays_a_turn(jo)
    status.put(201)


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"endpoint": "https://other.example/x"}, "notice.unknown-service"),
        ({"keys": {"p256dh": "B" * 87, "auth": "A" * 22}}, "notice.bad-keys"),
        ({"keys": {}}, "unreadable.request"),
    ],
)
def test_a_bad_subscription_is_refused(client, service, changes, code):
    jo = client()
    assert (
        jo.http("POST", "api/notices/on", json=service.inbox().subscription | changes).json()["code"] == code
    )
    assert not jo.http("GET", "api/notices").json()["on"]


def test_without_the_extra_the_server_runs_and_says_why(client, service, database):
    program = "import sys; sys.modules.update(pywebpush=None, cryptography=None, requests=None)"
    with Served(database, command=afresh_after(program)) as server:
        jo = client(server.url)
        assert jo.http("GET", "api/notices").json() == {"key": None, "on": False}
        assert (
            jo.http("POST", "api/notices/on", json=service.inbox().subscription).json()["code"]
            == "notice.no-extra"
        )
