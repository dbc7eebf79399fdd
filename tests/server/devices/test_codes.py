"""Device codes and recovery links."""

import re

import pytest

from tests.server.devices.steps import get, joins, keeps, post, signs_out_the_other
from tests.serving import Served, setting


def tries(client, code, route="join"):
    return client.http("POST", f"api/me/{route}", json={"code": code})


def test_a_code_works_once_and_looking_at_it_joins_nobody(client):
    phone, laptop, stranger = client(), client(), client()
    code = post(phone, "me/code")["code"]
    assert re.fullmatch("[A-Z]{4}(-[A-Z]{4}){3}", code)
    assert laptop.http("GET", f"me#{code}").status_code == 200
    assert post(laptop, "me/preview", code=code)["yours"] is False
    assert (len(get(phone, "me")["devices"]), get(phone, "me")["code_waiting"]) == (1, True)
    post(phone, "me/join", code=code)  # Its own maker does not use it up.
    post(laptop, "me/join", code=f" {code.lower().replace('-', ' ')} ")
    assert (len(get(phone, "me")["devices"]), get(phone, "me")["code_waiting"]) == (2, False)
    assert tries(stranger, code).json()["code"] == "device.wrong-code"


def test_a_code_ends_with_the_next_one_and_when_its_device_is_signed_out(client):
    phone, laptop, stranger = client(), client(), client()
    joins(laptop, phone)
    older, newer = (post(laptop, "me/code")["code"] for _ in range(2))
    assert [tries(stranger, code, "preview").status_code for code in (older, newer)] == [404, 200]
    signs_out_the_other(phone)
    assert tries(stranger, newer).status_code == 404


def test_a_recovery_link_works_from_any_address_until_it_is_replaced(client):
    jo, back, again, late = client(), client(), client(), client()
    pack, code = keeps(jo, "What purrs at home?"), post(jo, "me/recovery")["code"]
    for browser in back, again:
        post(browser, "me/join", code=f"https://old-name.example/clew/me#{code}")
        assert get(browser, "packs") == [pack]
    post(back, "me/recovery")
    assert tries(late, code).status_code == 404


def test_the_recovery_links_of_both_players_outlast_their_joining(client):
    phone, laptop = client(), client()
    codes = [post(each, "me/recovery")["code"] for each in (phone, laptop)]
    joins(laptop, phone)
    assert [post(phone, "me/preview", code=code)["yours"] for code in codes] == [True, True]


def test_old_codes_fail_guessing_is_limited_and_no_code_is_stored_or_logged(client, tmp_path):
    prepare = setting({"clew.club.players.joining.SECONDS_OF_A_CODE": 0})
    with Served(tmp_path / "clew.db", prepare=prepare) as server:
        jo, guesser = client(server.url), client(server.url)
        old, recovery = post(jo, "me/code")["code"], post(jo, "me/recovery")["code"]
        assert all(tries(guesser, recovery, "preview").is_success for _ in range(45))
        assert tries(guesser, old).status_code == 404
        assert {tries(guesser, f"guess {number}").status_code for number in range(45)} == {404, 429}
        stored = b"".join(file.read_bytes() for file in tmp_path.iterdir()) + server.log.encode()
    assert recovery.encode() not in stored
    assert recovery.replace("-", "").encode() not in stored


@pytest.mark.parametrize(
    ("agent", "label"),
    [
        ("Mozilla/5.0 (Linux; Android 14) Chrome/126.0 Mobile Safari/537.36", ("Chrome", "Android")),
        ("Mozilla/5.0 (Windows NT 10.0) Chrome/126.0 Safari/537.36 Edg/126.0", ("Edge", "Windows")),
        ("Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Mobile/15E148", ("", "iPhone")),
        ("<b>a program</b>", ("", "")),
    ],
)
def test_a_device_is_labelled_by_its_browser_and_system(agent, label, client):
    phone, laptop = client(), client()
    phone.cookie["user-agent"] = agent
    joins(laptop, phone)
    this, other = get(laptop, "me")["devices"]
    assert (this["this"], other["this"], (other["browser"], other["system"])) == (True, False, label)
