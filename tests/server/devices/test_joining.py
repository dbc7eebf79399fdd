"""What two browsers have once they are one player."""

from tests.server.devices.steps import get, joins, keeps, last_words, plan, plays, post, publishes, seats_of
from tests.server.parties import Party


def test_each_browser_plays_on_in_the_others_game(client):
    phone, laptop = client(), client()
    codes = plays(phone), plays(laptop)
    joins(laptop, phone)
    assert last_words(phone) == last_words(laptop) == []
    for browser, code in zip((laptop, phone), codes, strict=True):
        assert {(each["code"], each["your_turn"]) for each in get(browser, "tables")} >= {(code, True)}
        view = browser.connect(code)
        assert (view["hosting"], view["access"]["owner"]) == (True, True)
        assert browser.act()["type"] == "done"


def test_a_browser_brings_its_own_devices_packs_mazes_and_results(client):
    phone, laptop, tablet = client(), client(), client()
    packs = [keeps(phone, "What purrs?"), keeps(tablet, "What miaows?")]
    link = post(tablet, "packs/share", key=packs[1]["key"])["link"]
    post(tablet, "minotaur/kept", plan=plan(tablet))
    code = plays(tablet)
    tablet.ask("resign", seat=tablet.view["seats"][0]["id"])
    joins(tablet, laptop)
    joins(laptop, phone)
    for browser in phone, laptop, tablet:
        assert {pack["key"] for pack in get(browser, "packs")} == {pack["key"] for pack in packs}
        assert (len(get(browser, "minotaur/kept")), len(get(browser, "me")["devices"])) == (1, 3)
        [result] = get(browser, "results")
        assert (result["owner"], [seat["yours"] for seat in result["seats"]]) == (True, [True, False])
    assert len(get(client(), f"shared-packs/{link}")["cards"]) == 1
    post(phone, f"tables/{code}/delete")
    assert get(tablet, "results") == []


def test_two_seats_at_one_table_are_both_kept_and_the_game_is_listed_once(client):
    phone, laptop, kit = client(), client(), client()
    code = plays(phone, laptop, kit)
    joins(phone, laptop)
    assert seats_of(phone, code) == seats_of(laptop, code) == ["Jo", "Guest 0"]
    assert len(get(laptop, "tables")) == 1
    laptop.connect(code)
    assert laptop.ask("stop")["type"] == "done"
    assert len(get(phone, "results")) == 1


def test_at_a_party_each_device_plays_on_in_its_own_seat(client):
    party = Party(client, "enigma", 3).start()
    host, guest, _ = party.phones
    joins(host, guest)
    for number, phone in enumerate((host, guest)):
        assert last_words(phone) == []
        view = phone.connect(party.code, "?patches=all")
        assert [seat["name"] for seat in view["seats"] if seat["yours"]] == [f"Player {number}"]
    assert host.view["hosting"]
    assert party.play()
    assert len(get(guest, f"tables/{party.code}/reports")) == 1


def test_a_ban_is_not_shed_whichever_browser_shows_the_code(client):
    jo = client()
    code = jo.hosts("enigma")
    for number in range(2):
        pair = barred, fresh = client(), client()
        barred.joins(code, f"Rude {number}")
        jo.ask("ping")
        jo.ask("remove", seat=jo.view["seats"][-1]["id"])
        joins(pair[number], pair[1 - number])
        for browser in fresh, barred:
            browser.connect(code)
            assert browser.ask("sit", name="Nice")["code"] == "table.removed"


def test_a_claim_is_kept_unless_it_is_for_the_players_own_seat(client):
    jo, kit, kits_laptop, kits_tablet = client(), client(), client(), client()
    code = plays(jo, kit)
    kits_laptop.connect(code)
    kits_laptop.ask("claim", seat=kits_laptop.view["seats"][1]["id"])
    joins(kits_laptop, kits_tablet)
    assert get(kits_tablet, f"tables/{code}")["access"]["own"]["state"] == "waiting"
    joins(kits_tablet, kit)
    assert get(kits_tablet, f"tables/{code}")["access"]["own"] is None
    assert seats_of(kits_laptop, code) == ["Guest 0"]


def test_a_first_attempt_and_a_designers_challenge_are_on_both(client):
    jo, jos_laptop, kit, kits_laptop = client(), client(), client(), client()
    path = publishes(jo)
    first = post(kit, path, name="Kit")["code"]
    joins(kit, kits_laptop)
    joins(jo, jos_laptop)
    assert post(kits_laptop, path, name="Kit")["code"] == first
    kits_laptop.connect(first)
    assert kits_laptop.ask("resign", seat=0)["type"] == "done"
    assert post(kits_laptop, path, name="Kit")["code"] != first
    post(jos_laptop, path, name="Jo")
    assert [attempt["yours"] for attempt in get(kits_laptop, path)["attempts"]] == [True]
    assert (get(jos_laptop, path)["yours"], len(get(jos_laptop, "challenges"))) == (True, 1)
    assert post(jos_laptop, f"{path}/remove", table=first)["attempts"] == []


def test_a_pack_that_both_had_shared_is_listed_once_and_both_links_end_together(client):
    phone, laptop, kit = client(), client(), client()
    key = {keeps(each, "What is shared twice?")["key"] for each in (phone, laptop)}.pop()
    paths = [f"api/shared-packs/{post(each, 'packs/share', key=key)['link']}" for each in (phone, laptop)]
    joins(laptop, phone)
    assert (len(get(laptop, "packs")), [kit.http("GET", path).status_code for path in paths]) == (
        1,
        [200, 200],
    )
    post(laptop, "packs/unshare", key=key)
    post(laptop, "packs/share", key=key)
    assert [kit.http("GET", path).status_code for path in paths] == [404, 404]
